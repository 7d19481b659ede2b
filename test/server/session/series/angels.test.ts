import { expect, test } from "vitest";
import { createSession, fetchReplay, listMatches } from "../../../../client/connection/index.ts";
import { formatStandings, parseReplay, parseScenario, simulateScenario } from "../../../../shared/index.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const MOVES = "1 2\nLW\n2\nK 0 0\nR 0 1\n6\n__\n_L\n__\n__\n__\n__\n";
const SCENARIO = `${MOVES}1 GoodBoy,0,0\n1 TheDoomer,0,0\n0\n1 Spawner,0,0\n0\n1 Spawner,0,0\n`;

test("a scenario with angels goes on after a restart, ends as it does in a file, and is replayed", async () => {
  const data = scratchFolder();
  const first = await table({ scenario: SCENARIO, autoStart: true }, { data });
  const early = await first.watch();
  await first.clock.pass(1100);
  await until(() => early.view.tick === 2);
  await first.close();

  const { url, clock } = await stoppedClockServer({ data });
  const late = await doorsOf(url, first.id).watch();
  await clock.pass(10_000);
  await until(() => late.session.phase === "finished");
  const standings = formatStandings(late.view.units);
  expect(simulateScenario(parseScenario(SCENARIO).value).split("~~ Results ~~\n")[1]).toBe(standings);

  await until(async () => (await listMatches(url)).length === 1);
  const [{ id }] = await listMatches(url);
  const events = [...parseReplay(await fetchReplay(url, id)).value.moments()].flatMap((moment) => moment.events);
  const angels = events.filter(({ type }) => type === "angel").map(({ angel }) => angel);
  expect(angels).toEqual(["GoodBoy", "TheDoomer", "Spawner", "Spawner"]);

  const crowded = `1 1\nL\n1\nK 0 0\n1\n_\n101${" GoodBoy,0,0".repeat(101)}`;
  await expect(createSession(url, { scenario: crowded })).rejects.toThrow("at most 100 angels in a round");
});
