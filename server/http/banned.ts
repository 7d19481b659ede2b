import type { FastifyInstance } from "fastify";
import type { Callers } from "../gateway/callers.ts";
import type { BanList } from "../session/ports.ts";
import { HttpError } from "./errors.ts";
import { keyHashIn } from "./ladder.ts";

/** A banned person keeps their identity and their own page. And an operator who shares the address can lift the ban. */
const STILL_OPEN = /^\/api\/(admin|identity|transfers|return-codes|me)(\/|$)/;

/** Those who are banned may read, but may start and send nothing. */
export function refuseBanned(api: FastifyInstance, callers: Callers, bans: BanList): void {
  api.addHook("onRequest", async (request) => {
    if (request.method !== "POST" || STILL_OPEN.test(request.routeOptions.url ?? "")) return;
    const refusal = bans.refusalFor({
      keyHash: keyHashIn(request),
      browserHash: null,
      address: callers.addressOf(request.raw),
    });
    if (refusal) throw new HttpError(403, refusal.code, refusal.message);
  });
}
