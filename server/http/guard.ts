import { unescape as decode } from "node:querystring";
import type { FastifyRequest } from "fastify";
import { PASSWORD_HEADER } from "../../shared/protocol/api.ts";
import type { Entrance } from "../gateway/gateway.ts";
import { NO_PASSWORD, opens, WRONG_PASSWORD } from "../session/guard.ts";
import type { Store } from "../store/store.ts";
import { HttpError } from "./errors.ts";
import type { Ask } from "./queries.ts";

/** Throws unless the request may see that session's matches. */
export type GuardCheck = (request: FastifyRequest, sessionId: string) => Promise<void>;

/** A password comes in a header, because proxies log addresses. An invitation is made to be put in a link. */
export function guardCheck(ask: Ask, store: Store, { callers, passwords }: Entrance): GuardCheck {
  return async (request, sessionId) => {
    const { raw, headers, query } = request;
    const guard = await ask(request, () => store.guardOf(sessionId));
    if (opens(guard, { invitation: String((query as { invitation?: unknown }).invitation) })) return;
    const password = headers[PASSWORD_HEADER];
    if (!password) throw new HttpError(403, NO_PASSWORD.code, NO_PASSWORD.message);
    const address = callers.addressOf(raw);
    const proof = await passwords.prove(address, sessionId, decode(String(password)));
    if (!proof) throw new HttpError(429, "too-many-guesses", passwords.guesses.refusal);
    if (opens(guard, { proof })) return;
    passwords.guesses.missed(address);
    throw new HttpError(403, WRONG_PASSWORD.code, WRONG_PASSWORD.message);
  };
}
