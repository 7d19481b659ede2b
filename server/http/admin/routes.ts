import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Context } from "../../context.ts";
import type { ApiDeps } from "../api.ts";
import { hideBlockedNames } from "../blocked-names.ts";
import { checked, notFound } from "../errors.ts";
import { addAnnouncementRoutes } from "./announcements.ts";
import { addBanRoutes } from "./bans.ts";
import { addBlockedNameRoutes } from "./blocked-names.ts";
import { addOwnContentRoutes } from "./content.ts";
import { requireToken } from "./guard.ts";
import { addReportRoutes } from "./reports.ts";
import { addResultRoutes } from "./results.ts";
import { addSessionRoutes } from "./sessions.ts";

const HIGHEST_ID = 2 ** 31 - 1;
const RECORD = z.object({ before: z.coerce.number().int().min(1).max(HIGHEST_ID).default(HIGHEST_ID) });

/** The routes under `/api/admin`. Whatever is added to `app` here needs the token. */
export function addAdminRoutes(app: FastifyInstance, context: Context, deps: ApiDeps): void {
  requireToken(app, context, deps.callers, deps.adminToken);
  // Without the token, a route that does not exist looks like one that does.
  app.all("/*", notFound);
  hideBlockedNames(app, deps.names);
  addBlockedNameRoutes(app, context, deps);
  addSessionRoutes(app, deps);
  addReportRoutes(app, deps);
  addAnnouncementRoutes(app, context, deps);
  addBanRoutes(app, context, deps);
  addResultRoutes(app, context, deps);
  addOwnContentRoutes(app, deps);
  app.get("/health", () => deps.healthHistory.ofEveryNode());
  app.get("/actions", (request) => deps.actions.list(checked(RECORD, request.query).before));
}
