import type { FastifyInstance } from "fastify";
import type { NameFilter } from "../session/name-filter.ts";

/** In these answers a `name` is what a program asks for something by, or is the blocked name itself. */
const LEFT_ALONE = /\/(content|rules|blocked-names)(\/|$)/;

/** Removing a name from the store takes a while. This keeps it out of the answers of these routes from the start. */
export function hideBlockedNames(app: FastifyInstance, names: NameFilter): void {
  app.addHook("preSerialization", (request, _reply, answer, done) => {
    done(null, LEFT_ALONE.test(request.routeOptions.url ?? "") ? answer : names.clean(answer));
  });
}
