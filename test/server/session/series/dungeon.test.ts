import { expect, test } from "vitest";
import { RELIC_NAMES } from "../../../../shared/content/relics.ts";
import { standardRules } from "../../../../shared/modes/standard-rules.ts";
import { distance } from "../../../../shared/rules/grid.ts";
import { fileOf } from "../../../shared/modes/dungeon/delve.ts";
import { table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const SEED = 918273645;
const DUNGEON = fileOf([
  { exits: { N: 2, E: 3 } },
  { name: "Cellar", dark: true, monster: "guardian", traps: 20, exits: { S: 1, N: "exit" } },
  { name: "Secret", description: "Unvisited", weapon: "axe", exits: { W: 1 } },
]);

/** Every byte that a socket receives, from its first. */
async function tapped(open, protocol, greeting) {
  const socket = await open({ protocol });
  socket.bytes = [];
  socket.ws.on("message", (data) => socket.bytes.push(data));
  await socket.say(greeting);
  return socket;
}

/** Text in a binary frame may start at any bit. */
function atEveryBit(bytes) {
  const shifted = (by) => bytes.map((byte, index) => (byte << by) | ((bytes[index + 1] ?? 0) >> (8 - by)));
  return [0, 1, 2, 3, 4, 5, 6, 7].map((by) => shifted(by).toString("latin1")).join();
}

test("no byte to a player or a spectator tells of the seed, an unvisited room, a hidden trap or a monster in the dark", async () => {
  const { open, clock } = await table({ mode: "dungeon", dungeon: DUNGEON, seed: SEED, autoStart: true });
  const player = await tapped(open, "tilefray.v2", { type: "join", name: "Ana", class: "rogue" });
  const spectator = await tapped(open, "tilefray.v1.json", { type: "watch" });
  await clock.pass(500);
  await player.say({ type: "walk", exit: "N" });
  await clock.pass(4000);
  await player.say({ type: "strike", target: 1000 });
  await clock.pass(500);
  const latecomer = await tapped(open, "tilefray.v2", { type: "watch" });
  await clock.pass(500);

  for (const socket of [player, spectator, latecomer]) {
    await socket.say();
    const { rooms, units, items } = socket.view;
    // The mode's rules name every weapon and monster there is, and are the same whatever a dungeon holds.
    // So is the layout's list of relics.
    const wire = atEveryBit(Buffer.concat(socket.bytes))
      .replaceAll(JSON.stringify(standardRules("dungeon")), "")
      .replaceAll(JSON.stringify(RELIC_NAMES), "");
    expect(wire).toContain("Cellar");
    expect(wire).not.toMatch(new RegExp(`Secret|Unvisited|Axe|Guardian|Chain|Dart|Spiked|Iron snare|${SEED}`));
    expect({ units, items }).toMatchObject({ units: [{ name: "Ana", room: 1 }], items: [] });
    const isSeenFromAfar = (letter, row, col) => !"?+".includes(letter) && distance(units[0], { row, col }) > 2;
    expect(
      rooms[1].tiles.filter((line, row) => [...line].some((letter, col) => isSeenFromAfar(letter, row, col))),
    ).toEqual([]);
  }

  await player.say({ type: "look" });
  await clock.pass(200);
  await until(() => spectator.view.items.some(({ kind }) => kind === "trap"));
});

test("a player and a bot companion walk a dungeon to its end while a spectator watches", async () => {
  const dungeon = fileOf([{ exits: { N: 2 } }, { exits: { E: "exit" } }]);
  const { join, watch, clock } = await table({ mode: "dungeon", dungeon, bots: 2, autoStart: true });
  const [player, spectator] = [await join("Ana"), await watch()];
  await clock.pass(500);
  for (const exit of ["N", "E"]) {
    await player.say({ type: "walk", exit });
    await clock.pass(6000);
  }
  await clock.pass(6000);
  await until(() => spectator.session.result);
  expect(
    spectator
      .all("diff")
      .flatMap(({ events }) => events)
      .at(-1),
  ).toEqual({ type: "gameOver", escaped: 2 });
  expect(spectator.session.result.standings.map(({ name }) => name)).toContain("Ana");
});

test("the difficulty and a file's warnings come with a new session, and again with a change", async () => {
  const dungeon = "rooms:\n- id: 1\n  name: Gaol\n  description: Cell #3 is open\n  exits: { N: exit }\n";
  const warnings = [expect.stringMatching(/^The dungeon file, line 4: .*"Cell #3 is open"$/)];
  const created = await table({ dungeon, difficulty: "hard" });
  expect(created.warnings).toEqual(warnings);
  const host = await created.join("Ana", { hostToken: created.hostToken });
  expect([host.session.difficulty, host.view.match.difficulty]).toEqual(["hard", "hard"]);
  await host.say({ type: "configure", dungeon, difficulty: "easy" });
  await until(() => host.view.match.difficulty === "easy");
  expect(host.all("warnings")).toEqual([{ type: "warnings", warnings }]);
});
