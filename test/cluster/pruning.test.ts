import { afterAll, beforeAll } from "vitest";
import { pruningSuite } from "../server/store/pruning-suite.ts";
import { startPostgres } from "./services.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

pruningSuite(async () => ({ databaseUrl: await postgres.newDatabase() }));
