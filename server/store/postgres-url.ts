import { causeOf, codeOf, UserError } from "../../shared/errors.ts";

// A URL that works with psql should work here, and one that does not should be told what to change.

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

/** By a pattern in an error's code and message. The first that fits is given. */
const CURES: readonly [RegExp, string][] = [
  [
    UNTRUSTED,
    "add sslrootcert=FILE to the URL, with the certificate of its authority, or use sslmode=require to encrypt without checking",
  ],
  [/ERR_TLS_CERT_ALTNAME_INVALID/, "use a host name that is in the certificate, or sslmode=verify-ca with sslrootcert"],
  [/CERT_HAS_EXPIRED/, "renew the server's certificate"],
  [/does not support SSL/, "turn TLS on in the server, or use sslmode=disable"],
  [/no encryption|SSL off|SSL required/, "if the server asks for TLS, add sslmode=require to the URL"],
  [/unsupported startup parameter/, "PgBouncer cannot pass it on, so take it out of the URL and use ALTER ROLE … SET"],
];

/**
 * The URL as pg must be given it, for `sslmode` to mean what it does to psql. By itself pg checks the certificate in
 * every mode. A second URL is for a server that turns out to have no TLS. Of a repeated parameter, the last counts.
 */
export function urlsToTry(url: string, givenMode: string | undefined): string[] {
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  const mode = query.get("sslmode") ?? defaultModeFor(query, givenMode);
  const plus = (more: string): string => `${url}${url.includes("?") ? "&" : "?"}${more}`;
  // The last is pg's own word, which it knows only in its own way of reading.
  if (!url.includes("://") || !mode || mode === "no-verify") return [url];
  if (!MODES.includes(mode)) throw new UserError(`sslmode must be one of ${MODES.join(", ")}`);
  if (query.get("sslrootcert") === "system") return [plus("sslmode=verify-full&sslrootcert=")];
  const inMode = (name: string): string => plus(`uselibpqcompat=true&sslmode=${name}`);
  return mode === "prefer" || mode === "allow" ? [inMode("prefer"), inMode("disable")] : [inMode(mode)];
}

function defaultModeFor(query: URLSearchParams, givenMode: string | undefined): string | undefined {
  if (query.has("ssl")) return undefined;
  // For a URL that names a certificate, pg already insists on TLS, and "prefer" would weaken that.
  const asksForTls = [...query.keys()].some((name) => name.startsWith("ssl"));
  return givenMode || (asksForTls ? undefined : "prefer");
}

/** The server has no TLS, has none that Node can speak, or admits this user only without it. */
export function refusesTls(error: unknown): boolean {
  return /does not support SSL|pg_hba\.conf.*SSL (on|encryption)|^(ERR_SSL_|EPROTO)/.test(
    `${codeOf(error)} ${causeOf(error)}`,
  );
}

/** Why a connection failed, and what to change. */
export function explain(error: unknown): string {
  const cause = causeOf(error);
  // A certificate or key that the URL names.
  if (error instanceof Error && "path" in error) return `${error.path}: ${cause}`;
  const cure = CURES.find(([pattern]) => pattern.test(`${codeOf(error)} ${cause}`))?.[1];
  return cure ? `${cause}; ${cure}` : cause;
}
