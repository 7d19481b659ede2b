import { existsSync } from "node:fs";
import staticFiles from "@fastify/static";
import fastify from "fastify";
import { UserError } from "../../shared/errors.ts";
import { COOKIE_ROUTE } from "../../shared/protocol/identity.ts";
import { DEFAULTS } from "../defaults.ts";
import { BROWSER_FOLDER } from "../package.ts";
import { keepIdentityCookie } from "./identity-cookie.ts";

const MATCH_ID = "file";

/** Serves the page and one replay, to this machine alone, for as long as the process lasts. Resolves to its address. */
export async function serveReplay(file: Uint8Array, port: number): Promise<string> {
  if (!existsSync(BROWSER_FOLDER)) throw new UserError("the browser client is not built; run: npm run build");
  const app = fastify();
  app.get(`/api/matches/${MATCH_ID}/replay`, (_request, reply) => reply.type("application/octet-stream").send(file));
  // The page asks this at every visit. A server may use this port another day, and must find the same player.
  app.addContentTypeParser("text/plain", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.post(`/api/${COOKIE_ROUTE}`, keepIdentityCookie);
  app.all("/api/*", (_request, reply) =>
    reply.code(404).send({ code: "not-found", message: "This only shows a replay. To play, run: tilefray serve" }),
  );
  await app.register(staticFiles, { root: BROWSER_FOLDER });
  return `${await app.listen({ host: DEFAULTS.host, port })}/#/replay/${MATCH_ID}`;
}
