import { randomUUID } from "node:crypto";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { MAX_MAP_BYTES } from "../../shared/formats/map.ts";
import { textFault } from "../../shared/formats/names.ts";
import { MAX_TITLE_LENGTH, type SubmissionRequest, type SubmissionsInfo } from "../../shared/protocol/submissions.ts";
import { isBuiltInMapName } from "../admin/content/file-names.ts";
import type { Context } from "../context.ts";
import { findOffered, MAX_OFFERED_NAME_LENGTH, nameFrom } from "../session/options/offered.ts";
import { jsonIn } from "../session/options/request.ts";
import { addSubmission, type SubmissionFault } from "../store/submissions.ts";
import type { ApiDeps } from "./api.ts";
import { bytesOf } from "./bodies.ts";
import { checked, HttpError } from "./errors.ts";
import type { RunQuery } from "./queries.ts";
import { perMinute } from "./traffic.ts";

const SUBMISSION: z.ZodType<SubmissionRequest> = z.strictObject({ title: z.string(), map: z.string() });

const REFUSALS: Record<SubmissionFault, () => HttpError> = {
  "name-taken": () => new HttpError(409, "title-taken", "Another map here has that title. Choose another."),
  "same-map": () => new HttpError(409, "already-submitted", "That map has been submitted already."),
  "sender-full": () =>
    new HttpError(429, "too-many-submissions", "Several of your maps are waiting already. Try again later."),
  full: () => new HttpError(429, "too-many-submissions", "Too many maps are waiting. Try again later."),
};

/** What a session can be asked for by name, and how a player adds to that. */
export function addContentRoutes(
  app: FastifyInstance,
  context: Context,
  { callers, names, ownContent, pool, store }: ApiDeps,
  { runQuery, reading }: { runQuery: RunQuery; reading: ReturnType<typeof perMinute> },
): void {
  const { catalog, takesMaps } = ownContent;
  const submitting = perMinute(app, context, callers, "submissionsPerMinute", "Too many maps in a minute.");

  app.get<{ Querystring: { pictures?: string } }>("/content", reading, ({ query }, reply) =>
    reply.type("application/json; charset=utf-8").send(catalog.answer(query.pictures !== undefined)),
  );

  app.get("/submissions", reading, (): SubmissionsInfo => ({ open: takesMaps }));

  app.post("/submissions", { ...submitting, bodyLimit: MAX_MAP_BYTES }, async (request, reply) => {
    if (!takesMaps) throw new HttpError(403, "submissions-closed", "This server takes no maps from players.");
    const given = checked(SUBMISSION, jsonIn(bytesOf(request)));
    const title = given.title.normalize("NFC").replace(/\s+/g, " ").trim();
    const name = nameFrom(title);
    if (
      textFault(title, MAX_TITLE_LENGTH) ||
      /\p{M}{6}/u.test(title) ||
      name === "" ||
      name.length > MAX_OFFERED_NAME_LENGTH
    ) {
      throw new HttpError(
        400,
        "bad-title",
        `A title needs a letter or a digit, and at most ${MAX_TITLE_LENGTH} plain characters.`,
      );
    }
    if (names.blocks(title) || names.blocks(name)) {
      throw new HttpError(400, "bad-title", "That name is not allowed on this server. Choose another.");
    }
    if (isBuiltInMapName(name) || findOffered(catalog.offerings, "map", name)) throw REFUSALS["name-taken"]();
    const address = callers.addressOf(request.raw);
    const map = await pool.parseOffered(address, { kind: "map", file: given.map });
    if (!map.ok) throw new HttpError(400, "bad-map", `The map file, line ${map.error.line}: ${map.error.message}`);
    const at = Math.round(context.clock.date());
    const submission = { id: randomUUID(), name, title, tiles: map.value, at, accepted: false };
    const sender = ownContent.labelOf(address);
    const fault = await runQuery(request, () => addSubmission(store.opened.kysely, submission, sender));
    if (fault) throw REFUSALS[fault]();
    return reply.code(201).send(submission);
  });
}
