import type { FastifyInstance } from "fastify";
import { nanoid } from "nanoid";
import { z } from "zod";
import { textFault } from "../../../shared/formats/names.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { MAX_BAN_MINUTES, MAX_REASON_LENGTH, shownEndOf } from "../../../shared/protocol/admin.ts";
import { banIn } from "../../admin/bans.ts";
import type { Context } from "../../context.ts";
import { jsonIn } from "../../session/options/request.ts";
import type { Visitor } from "../../session/seats/visitors.ts";
import { readJoinCode } from "../../session/tokens.ts";
import type { BanRow } from "../../store/schema.ts";
import type { ApiDeps } from "../api.ts";
import { bytesOf } from "../bodies.ts";
import { checked, HttpError } from "../errors.ts";
import { unknownReport } from "./reports.ts";

const BAN = z.strictObject({
  session: z.string().optional(),
  person: z.string().optional(),
  report: z.string().optional(),
  minutes: z.number().int().min(1).max(MAX_BAN_MINUTES),
  byAddress: z.boolean().optional(),
  reason: z.string().trim().default(""),
});

type Target = Pick<Visitor, "name" | "keyHash" | "browserHash" | "address"> & { person?: string };

export function addBanRoutes(app: FastifyInstance, { clock }: Context, deps: ApiDeps): void {
  const { bans, actions, overview } = deps;

  app.get("/bans", () => bans.list());

  app.post("/bans", async (request, reply) => {
    const asked = checked(BAN, jsonIn(bytesOf(request)));
    const { minutes, byAddress, reason } = asked;
    const fault = reason && textFault(reason, MAX_REASON_LENGTH);
    if (fault) throw new HttpError(400, "bad-request", `reason: ${fault}`);
    const target = await targetOf(asked, deps);
    if (byAddress === undefined) requireUnshared(await overview.sharedWith(target));
    const address = byAddress === false ? null : target.address;
    if (target.keyHash === null && address === null) {
      const cure = target.address === null ? "Try again when they are back." : "Only a ban by address would hold.";
      throw new HttpError(400, "bad-request", `This person has no key. ${cure}`);
    }
    const at = Math.round(clock.date());
    const until = at + minutes * 60_000;
    const row: BanRow = {
      id: nanoid(12),
      name: target.name,
      key_hash: target.keyHash,
      browser_hash: target.browserHash,
      address,
      reason,
      at,
      until,
    };
    await actions.act(
      "ban",
      (transaction) => transaction.insertInto("bans").values(row).execute(),
      () => describe(row),
    );
    return reply.code(201).send(banIn(row));
  });

  app.delete<{ Params: { id: string } }>("/bans/:id", async ({ params: { id } }, reply) => {
    await actions.act(
      "lift-ban",
      async (transaction) => {
        const lifting = transaction.deleteFrom("bans").where("id", "=", id).returning("name");
        const lifted = /^[\w-]+$/.test(id) && (await lifting.executeTakeFirst());
        if (!lifted) throw new HttpError(404, "unknown-ban", "There is no ban with that id. It may have run out.");
        return lifted.name;
      },
      (name) => `Lifted the ban of ${quoted(name)}.`,
    );
    return reply.code(204).send();
  });
}

async function targetOf(
  { session, person, report }: z.infer<typeof BAN>,
  { overview, reports }: ApiDeps,
): Promise<Target> {
  if (report !== undefined) {
    const found = await reports.find(report);
    if (!found) throw unknownReport();
    const { name, key_hash, browser_hash, address } = found;
    return { name, keyHash: key_hash, browserHash: browser_hash, address, person: found.person };
  }
  if (session === undefined || person === undefined) {
    throw new HttpError(
      400,
      "bad-request",
      "Give a report, or a session and a person as /api/admin/sessions lists them.",
    );
  }
  const visitor = await overview.visitorIn(readJoinCode(session) ?? "", person);
  if (!visitor)
    throw new HttpError(404, "unknown-person", "That person is not in that session, and has not just left.");
  return visitor;
}

function requireUnshared(others: number): void {
  if (others === 0) return;
  const who = others === 1 ? "1 other player" : `${others} other players`;
  const cure = "Set byAddress to true to remove them all, or to false to ban the key alone.";
  throw new HttpError(409, "shared-address", `This address is shared with ${who}. ${cure}`);
}

/** The record outlasts the ban, so it does not hold the address. */
function describe({ name, key_hash, address, until, reason }: BanRow): string {
  const by = [key_hash && "key", address && "address"].filter(Boolean).join(" and ");
  const end = new Date(shownEndOf(until)).toISOString().slice(0, 16).replace("T", " ");
  return `Banned ${quoted(name)} by ${by} until ${end} UTC.${reason && ` Reason: ${reason}`}`;
}
