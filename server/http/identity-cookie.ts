import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { CookieIdentity, CookieRequest } from "../../shared/protocol/identity.ts";
import { KEY_LENGTH } from "../../shared/protocol/messages.ts";
import { parseUrl } from "../gateway/callers.ts";
import { jsonIn } from "../session/options/request.ts";
import { hashToken } from "../session/tokens.ts";
import { bytesOf } from "./bodies.ts";
import { checked, HttpError } from "./errors.ts";

// Safari clears what a script has stored after seven days, but not a cookie that a server has set. The cookie holds the
// identity itself, so the server stores nothing and any node can answer. It signs no request in: it is only handed back.

/** The longest that browsers allow. Each visit begins it again. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;
/** A name is kept as it is being typed, so it may be too long to play under. A cookie has room for 4 KB. */
const MAX_NAME_LENGTH = 200;

const SECRET = z.string().min(KEY_LENGTH.least).max(KEY_LENGTH.most);
export const IDENTITY = z.object({
  key: SECRET,
  name: z.string().transform((name) => name.slice(0, MAX_NAME_LENGTH)),
  browser: SECRET,
});
const REQUEST: z.ZodType<CookieRequest> = IDENTITY.extend({ isNew: z.boolean().optional() });

/** Sets or renews a browser's cookie, and answers with who is in it now. */
export function keepIdentityCookie(request: FastifyRequest, reply: FastifyReply): CookieIdentity {
  const origin = ownOriginOf(request);
  const isSecure = origin.startsWith("https:");
  // Browsers give a cookie to every port of its host. With the origin in its name, each server finds only its own.
  const cookieName = `${isSecure ? "__Secure-" : ""}tilefray-${hashToken(origin).slice(0, 12)}`;
  const { isNew, ...given } = checked(REQUEST, jsonIn(bytesOf(request)));
  const held = isNew ? identityIn(request, cookieName) : null;
  const identity = held && held.key !== given.key ? held : given;

  const value = Buffer.from(JSON.stringify(identity)).toString("base64url");
  const attributes = `Max-Age=${LIFE_SECONDS}; HttpOnly; SameSite=Strict${isSecure ? "; Secure" : ""}`;
  reply.header("set-cookie", `${cookieName}=${value}; ${attributes}`).header("cache-control", "no-store");
  return identity;
}

/** The page's origin tells its scheme and port, which a proxy may hide from the server. */
function ownOriginOf({ headers }: FastifyRequest): string {
  const origin = parseUrl(headers.origin ?? "")?.origin ?? "null";
  const isForeign = (headers["sec-fetch-site"] ?? "same-origin") !== "same-origin";
  if (origin === "null" || isForeign) throw new HttpError(403, "bad-origin", "Only this server's own page may ask.");
  return origin;
}

/** Null if the cookie is missing or damaged. */
function identityIn({ headers }: FastifyRequest, cookieName: string): CookieIdentity | null {
  const cookie = headers.cookie?.split(/;\s*/).find((pair) => pair.startsWith(`${cookieName}=`)) ?? "";
  try {
    return IDENTITY.parse(JSON.parse(Buffer.from(cookie.slice(cookieName.length + 1), "base64url").toString()));
  } catch {
    return null;
  }
}
