import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Identity } from "../../shared/protocol/identity.ts";
import type { Context } from "../context.ts";
import type { Sharing } from "../gateway/sharing.ts";
import { jsonIn } from "../session/options/request.ts";
import type { ReturnCodes } from "../store/return-codes.ts";
import { bytesOf } from "./bodies.ts";
import { checked, HttpError } from "./errors.ts";
import { IDENTITY } from "./identity-cookie.ts";
import type { RateLimits } from "./ladder.ts";
import type { RunQuery } from "./queries.ts";

const PLAYER = IDENTITY.pick({ key: true, name: true });
const REDEMPTION = z.object({ code: z.string() });

interface Deps {
  returnCodes: ReturnCodes;
  sharing: Sharing;
  runQuery: RunQuery;
  /** Finding nothing counts as a guess. */
  guess: <T>(request: FastifyRequest, find: () => Promise<T | null>) => Promise<T | null>;
  rateLimits: RateLimits;
}

/** How an identity gets from one address of this server to the next. */
export function addReturnCodeRoutes(app: FastifyInstance, { clock }: Context, deps: Deps): void {
  const { returnCodes, sharing, runQuery, guess, rateLimits } = deps;

  app.post("/return-codes", rateLimits.writing, async (request) => {
    if (!sharing.isOn) throw new HttpError(404, "not-shared", "Return codes are given out only by a shared server.");
    const player = checked(PLAYER, jsonIn(bytesOf(request)));
    const code = await runQuery(request, () => returnCodes.keep(player, clock.date()));
    if (!code) throw new HttpError(503, "unavailable", "This server has no room for more return codes.");
    return { code };
  });

  // This works without sharing too, so that friends can follow their host to a lasting address.
  // The code comes in a body, because proxies log addresses.
  app.post("/return-codes/redeem", rateLimits.reading, async (request): Promise<Identity> => {
    const { code } = checked(REDEMPTION, jsonIn(bytesOf(request)));
    const player = await guess(request, () => returnCodes.find(code, clock.date()));
    if (player) return player;
    throw new HttpError(404, "unknown-return-code", "Nobody here has that return code. Check each letter.");
  });
}
