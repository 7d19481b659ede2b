import { readFileSync } from "node:fs";
import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import * as client from "../../client/connection/index.ts";
import * as rules from "../../shared/index.ts";
import { stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";

// Calls as a program written against the first release makes them. Results may gain fields, and the arena's
// numbers may be tuned, so exact values are taken from the classic rules alone.

const HEROES = [
  { id: 1, name: "Ash", class: "knight", bot: true },
  { id: 2, name: "Ivy", class: "wizard", bot: true },
];
const EVEN = { knight: 1, pyromancer: 1, rogue: 1, wizard: 1 };

function worldOf(mode, more = {}) {
  return rules.createWorld({ mode, seed: 7, seats: 4, heroes: HEROES, ...more });
}

test("the package keeps its three entry points and its command", () => {
  expect(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"))).toMatchObject({
    bin: { tilefray: "dist/server/cli/main.js" },
    exports: {
      "./rules": { types: "./dist/shared/index.d.ts", default: "./dist/shared/index.js" },
      "./client": { types: "./dist/client/connection/index.d.ts", default: "./dist/client/connection/index.js" },
      "./server": { types: "./dist/server/index.d.ts", default: "./dist/server/index.js" },
    },
  });
});

describe("tilefray/rules", () => {
  test("has the classic tables", () => {
    expect(rules.HERO_CLASSES).toEqual(expect.arrayContaining(Object.keys(EVEN)));
    expect(rules.TERRAINS.slice(0, 4)).toEqual(["land", "volcanic", "woods", "desert"]);
    expect(rules.HEROES.knight).toMatchObject({
      title: "Knight",
      letter: "K",
      hp: { base: 900, perLevel: 80 },
      home: "land",
      homeFactor: 1.15,
      abilities: ["execute", "slam"],
    });
    expect(rules.ABILITIES.execute).toMatchObject({
      title: "Execute",
      summary: expect.any(String),
      deals: "flat",
      power: { base: 200, perLevel: 30 },
      victimFactors: { knight: 1, pyromancer: 1.1, rogue: 1.15, wizard: 0.8 },
    });
  });

  test.each(["arena", "classic", "dungeon"])("plays a %s world that has been through JSON", (mode) => {
    const world = JSON.parse(JSON.stringify(worldOf(mode, { durationTicks: 30 })));
    expect(rules.step(world)).toBeInstanceOf(Array);
    while (!world.over) rules.step(world, rules.botCommands(rules.viewOf(world)));
    const view = rules.viewOf(world);
    expect(view).toMatchObject({ tick: world.tick, match: { mode, endsAt: 30, over: true } });
    expect(rules.standingsOf(view).map(({ name }) => name)).toEqual(expect.arrayContaining(["Ash", "Ivy"]));
  });

  test("createWorld refuses `settings`, and says that house rules take their place", () => {
    expect(() => worldOf("arena", { settings: { stepTicks: 2 } })).toThrow(/house rules/);
    const ruleset = { settings: { stepTicks: 2 }, classes: { knight: { hp: { base: 1800 } } } };
    const { match, units } = rules.viewOf(worldOf("arena", { ruleset }));
    expect([match.rules.settings.stepTicks, units[0].maxHp]).toEqual([2, 1800]);
  });

  test("forecast judges by the rules that it is given, and says so when it has none", () => {
    const { match, units } = rules.viewOf(worldOf("arena"));
    expect(rules.forecast(units[0], { ...units[1], hp: 1 }, null, match.rules)).toBe("win");
    expect(() => rules.forecast(units[0], units[1], null)).toThrow(/view.match.rules/);
  });

  test("restoreWorld opens a world that was saved as JSON", () => {
    const world = worldOf("arena");
    expect(rules.restoreWorld(JSON.parse(JSON.stringify(world)))).toEqual(world);
  });

  test("finds its way on a map", () => {
    const tiles = ["L#D", "VWL"];
    const [from, to] = [0, 2].map((col) => ({ row: 0, col }));
    expect(rules.distance(from, to)).toBe(2);
    expect([rules.terrainAt(tiles, to), rules.terrainAt(tiles, { row: 0, col: 1 })]).toEqual(["desert", null]);
    expect(rules.findRoute(tiles, from, to)).toEqual(["S", "E", "E", "N"]);
    expect(rules.findRoute(["L#D"], from, to)).toBeNull();
    expect(rules.findRoute(["LLD", "VWL"], from, to, ({ row, col }) => row === 0 && col === 1)).toHaveLength(4);
  });

  test("turns views into frames and back", () => {
    const world = worldOf("arena");
    const before = rules.viewOf(world);
    const events = rules.step(world, [{ type: "move", unit: 1, dir: "E", seq: 1 }]);
    const after = rules.viewOf(world);
    const decoder = new rules.FrameDecoder();
    const first = rules.applyFrame(null, decoder.decode(rules.encodeSnapshot(before), null));
    const diff = decoder.decode(rules.encodeDiff(before, rules.diffViews(before, after, events)), first);
    expect(rules.applyFrame(first, diff)).toEqual(after);
    expect(rules.applyFrame(before, rules.diffViews(before, after))).toEqual(after);
  });

  test("reads and writes files, given as text or as bytes", () => {
    const roster = rules.parseRoster(Buffer.from("Bilbo 10 6 Dagger 6\n")).value;
    expect(roster).toMatchObject([{ name: "Bilbo", hp: 10, xp: 6, weapon: "Dagger", damage: 6 }]);
    expect(rules.formatRoster(roster)).toBe("Bilbo 10 6 Dagger 6\n");

    const scenario = rules.parseScenario("1 2\nLL\n2\nK 0 0\nW 0 1\n1\nR_\n").value;
    const world = rules.createWorld({ mode: "classic", seed: 0, scenario });
    while (!world.over) rules.step(world);
    expect(rules.formatStandings(world.units)).toBe("K 0 0 666 0 1\nW 0 0 95 0 1\n");

    const dungeon = rules.parseDungeon("rooms: [{ id: a, name: Porch, description: Bare., exits: { E: exit } }]").value;
    expect(rules.viewOf(worldOf("dungeon", { dungeon })).rooms).toMatchObject([{ name: "Porch" }]);

    for (const parse of [rules.parseRoster, rules.parseScenario, rules.parseDungeon]) {
      expect(parse("nonsense")).toMatchObject({ ok: false, error: { line: 1, message: expect.any(String) } });
    }
    expect(rules.parseReplay(new Uint8Array(3))).toMatchObject({ ok: false, error: { message: expect.any(String) } });
  });
});

test("tilefray/client has its functions, and a connection its members", async () => {
  const { url } = await stoppedClockServer();
  const { id, hostToken } = await client.createSession(url);
  const ann = await client.join(url, id, { name: "Ann", class: "rogue", hostToken, json: true });
  const bo = await client.watch(url, id);
  expect(ann).toMatchObject({ status: "open", isHost: true, reason: null, me: { id: ann.you }, session: { id } });
  for (const method of ["on", "send", "move", "goto", "strike", "takeSeat", "leave", "close"]) {
    expect(ann[method], method).toBeTypeOf("function");
  }
  bo.takeSeat("Bo", "wizard");
  await until(() => bo.token);
  bo.close();
  const back = await client.resume(url, id, bo.token);
  for (const connection of [ann, back]) onTestFinished(() => connection.close());
  expect(back.you).toBe(bo.you);
  expect(await client.listSessions(url)).toEqual([await client.getSession(url, id)]);
  expect(await client.listMatches(url)).toEqual([]);
  await expect(client.fetchReplay(url, "none")).rejects.toBeInstanceOf(client.TilefrayError);
  expect(new client.TilefrayError("locked", "No.")).toMatchObject({ code: "locked", message: "No." });
});

test("tilefray/server takes its options", async () => {
  const logged = [];
  const { url } = await stoppedClockServer({
    host: "127.0.0.1",
    origins: ["https://friend.example"],
    trustProxy: ["loopback"],
    limits: { maxSessions: 1 },
    dozeMs: 0,
    logger: pino({}, { write: (line) => logged.push(line) }),
  });
  const { id } = await client.createSession(url);
  await expect(client.createSession(url)).rejects.toMatchObject({ code: "too-many-sessions" });
  expect(logged.join()).toContain("session created");
  expect(logged.join()).not.toContain(id);
});
