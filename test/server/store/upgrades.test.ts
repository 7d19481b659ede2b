import { expect, onTestFinished, test } from "vitest";
import { getRules } from "../../../client/connection/index.ts";
import { openStore } from "../../../server/store/open.ts";
import { RULES_V1 } from "../../../shared/formats/stored/rules-v1.ts";
import { standardRules } from "../../../shared/modes/standard-rules.ts";
import { comeBack, playToTheEnd, readKilled, unpackDatabase } from "../../released/killed-server.ts";
import { scratchFolder } from "../../support/cli.ts";
import { doorsOf, stoppedClockServer } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const SESSIONS = JSON.parse(readKilled("sessions.json").toString());

test("a match from the first release keeps its rules, and its rematch takes today's on the same kind of map", async () => {
  const stored = SESSIONS.find(({ name }) => name === "an arena of two people");
  const data = scratchFolder();
  unpackDatabase(data);
  const { url, clock } = await stoppedClockServer({ data });
  const sockets = await comeBack(doorsOf(url, stored.id), stored);
  const [player] = sockets;
  // Settings that were added since are given the values at which they change nothing.
  const shrine = { ...RULES_V1.arena.settings.shrine, bounty: 0, finalFactor: 1, finalTicks: 0, heroesEach: 0 };
  const firstRules = { ...RULES_V1.arena, settings: { ...RULES_V1.arena.settings, shrine } };
  expect(await getRules(url, stored.id)).toEqual(firstRules);
  await playToTheEnd(clock, sockets, stored);
  expect(player.view.match.rules).toEqual(firstRules);

  for (const socket of sockets) await socket.say({ type: "rematch" });
  await until(() => player.session.matchNumber === 2 && player.view.tick === 0);
  expect(player.session).toMatchObject({ map: "open", objective: "shrine" });
  expect(player.view.match.rules).toEqual(standardRules("arena"));
  expect(await getRules(url, stored.id)).toEqual(standardRules("arena"));
});

test("the first release's sessions can be found in the store before any node has recovered them", async () => {
  const data = scratchFolder();
  unpackDatabase(data);
  const store = await openStore(data, undefined);
  onTestFinished(() => store.close());
  const found = await Promise.all(SESSIONS.map(({ id }) => store.sessionSummary(id)));
  expect(found).toMatchObject(SESSIONS.map(({ id }) => ({ id })));
});
