import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fetchReplay, listMatches } from "../../client/connection/index.ts";
import { createWorld, parseReplay, viewOf } from "../../shared/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { ManualClock } from "../support/clock.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";

// The first release wrote these files, and was killed in mid-match. Every later release must open them as they are.
const fixture = (name) => new URL(`../fixtures/v1/${name}`, import.meta.url);
const contents = JSON.parse(readFileSync(fixture("contents.json"), "utf8"));

function expectTheMatch(file) {
  const replay = parseReplay(file).value;
  expect(replay.match).toMatchObject(contents.match);
  expect(replay.ticks).toHaveLength(contents.match.ticks + 1);
  expect(replay.at(contents.match.ticks).view.units).toMatchObject(contents.lastUnits);
}

function serveFixture() {
  const data = scratchFolder();
  copyFileSync(fixture("tilefray.db"), join(data, "tilefray.db"));
  // On today's date its match would have expired.
  const clock = Object.assign(new ManualClock(), { startDate: contents.match.finishedAt });
  return stoppedClockServer({ data, clock });
}

test("a replay of format 1 plays to its end", () => {
  expectTheMatch(readFileSync(fixture("match.tilefray")));
});

test("its views have all that today's have, with the rules that it was played by", () => {
  const { view } = parseReplay(readFileSync(fixture("match.tilefray"))).value.at(5);
  const today = viewOf(createWorld({ mode: "arena", seed: 1, heroes: [{ id: 1, name: "Ana", class: "knight" }] }));
  expect(Object.keys(view).sort()).toEqual(Object.keys(today).sort());
  expect(Object.keys(view.units[0]).sort()).toEqual(Object.keys(today.units[0]).sort());
  expect(view.match.rules).toMatchObject({ skills: null, classes: { knight: { hp: { base: 3420 } } } });
});

test("a database of the first release has its finished match", async () => {
  const { url } = await serveFixture();
  expect(await listMatches(url, contents.finishedSession)).toMatchObject([contents.match]);
  expectTheMatch(await fetchReplay(url, contents.match.id));
});

test.each(contents.sessions)(
  "its $mode session in phase $phase comes back, and plays to a whole replay",
  async (stored) => {
    const { url, clock } = await serveFixture();
    const player = await doorsOf(url, stored.id).resume(stored.token);
    expect(player.session).toMatchObject({ mode: stored.mode, phase: stored.phase });
    expect(player.me).toMatchObject({ id: stored.you, name: "Zoë 🧙‍♀️", class: "wizard" });
    // Which of the two depends on whether the rules have changed since.
    expect([stored.storedTick, stored.checkpointTick]).toContain(player.view.tick);
    await until(async () => {
      if (player.all("host").length > 0 && player.session.phase === "lobby") await player.say({ type: "start" });
      await clock.pass(5000);
      return player.session.result?.final;
    });
    const replay = parseReplay(await fetchReplay(url, player.session.result.matchId)).value;
    expect(replay.ticks).toHaveLength(player.view.tick + 1);
    expect(replay.at(player.view.tick).view).toEqual(player.view);
  },
);
