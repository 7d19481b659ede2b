import { expect, test } from "vitest";
import { createSession, listSessions } from "../../../../client/connection/index.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES } from "../../../../shared/modes/arena/objectives/all.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";

const objectivesOf = ({ session, view }) => [session.objective, view.match.objective];

test.each(OBJECTIVE_NAMES)("the objective %s is played and listed, also after a restart", async (objective) => {
  const data = scratchFolder();
  const { id, close } = await table({ objective }, { data });
  await close();
  const { url } = await stoppedClockServer({ data });
  expect(await listSessions(url)).toMatchObject([{ id, objective }]);
  expect(objectivesOf(await doorsOf(url, id).watch())).toEqual([objective, objective]);
});

test("only an arena has an objective, and a change of mode brings the mode's default", async () => {
  const { url, join, hostToken } = await table();
  await expect(createSession(url, { objective: "tag" })).rejects.toThrow(`objective: `);
  await expect(createSession(url, { mode: "classic", objective: DEFAULT_OBJECTIVE })).rejects.toThrow("has none");
  const host = await join("Ana", { hostToken });
  await host.say({ type: "configure", mode: "classic" });
  expect(objectivesOf(host)).toEqual([null, null]);
  expect(await host.refusalOf({ type: "configure", objective: DEFAULT_OBJECTIVE })).toBe("bad-request");
  await host.say({ type: "configure", mode: "arena" });
  expect(objectivesOf(host)).toEqual([DEFAULT_OBJECTIVE, DEFAULT_OBJECTIVE]);
});
