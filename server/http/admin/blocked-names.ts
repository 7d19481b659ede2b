import type { FastifyInstance } from "fastify";
import { nanoid } from "nanoid";
import { z } from "zod";
import { BOT_NAMES } from "../../../shared/content/bot-names.ts";
import { textFault, visibleForm } from "../../../shared/formats/names.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { type BlockedName, MAX_BLOCKED_LENGTH } from "../../../shared/protocol/admin.ts";
import { waitAtMost } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { jsonIn } from "../../session/options/request.ts";
import { blockedBy } from "../../session/seats/names.ts";
import { beginSweep } from "../../store/name-sweep.ts";
import type { ApiDeps } from "../api.ts";
import { bytesOf } from "../bodies.ts";
import { checked, HttpError } from "../errors.ts";

const BLOCK = z.strictObject({ name: z.string().trim() });
const isBotName = blockedBy(BOT_NAMES.map((name) => `Bot ${name}`));
/** A small store is clean by the time of the answer. A large one is cleaned afterwards. */
const SWEEP_WAIT_MS = 2000;

export function addBlockedNameRoutes(app: FastifyInstance, { clock }: Context, deps: ApiDeps): void {
  const { blockedNames, actions } = deps;

  app.get("/blocked-names", () => blockedNames.list());

  app.post("/blocked-names", async (request, reply) => {
    const { name } = checked(BLOCK, jsonIn(bytesOf(request)));
    const fault = faultIn(name);
    if (fault) throw new HttpError(400, "bad-request", `name: ${fault}`);
    const at = Math.round(clock.date());
    const row = await actions.act(
      "block-name",
      async (transaction) => {
        const query = transaction.selectFrom("blocked_names").selectAll().where("name", "=", name);
        const known = await query.executeTakeFirst();
        const row = { id: known?.id ?? nanoid(12), name, at: Number(known?.at ?? at) };
        if (!known) await transaction.insertInto("blocked_names").values(row).execute();
        await beginSweep(transaction, at);
        return row;
      },
      () => `Blocked the name ${quoted(name)}.`,
    );
    await waitAtMost(clock, SWEEP_WAIT_MS, blockedNames.sweep());
    return reply.code(201).send({ ...row, removing: await blockedNames.isRemoving() } satisfies BlockedName);
  });

  app.delete<{ Params: { id: string } }>("/blocked-names/:id", async ({ params: { id } }, reply) => {
    await actions.act(
      "unblock-name",
      async (transaction) => {
        const removal = transaction.deleteFrom("blocked_names").where("id", "=", id).returning("name");
        const removed = /^[\w-]+$/.test(id) && (await removal.executeTakeFirst());
        if (!removed) throw new HttpError(404, "unknown-name", "No blocked name has that id.");
        return removed.name;
      },
      (name) => `Unblocked the name ${quoted(name)}.`,
    );
    return reply.code(204).send();
  });
}

function faultIn(name: string): string | null {
  const fault = textFault(name, MAX_BLOCKED_LENGTH);
  if (fault) return fault;
  if (visibleForm(name) === "") return "must not be blank";
  return isBotName(name.replace(/\P{L}+$/u, "")) ? "is a built-in bot's, which no player can take" : null;
}
