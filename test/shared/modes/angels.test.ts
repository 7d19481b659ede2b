import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { restoreWorld } from "../../../shared/formats/stored/world.ts";
import {
  applyFrame,
  createWorld,
  diffViews,
  encodeDiff,
  encodeSnapshot,
  FrameDecoder,
  parseScenario,
  simulateScenario,
  step,
  viewOf,
} from "../../../shared/index.ts";

/** A game on one row. `heroes` is like "K0 W1": class and column. A round is like "R_ Dracula@1". */
function fileOf(tiles, heroes, ...rounds) {
  const placed = heroes.split(" ").map(([letter, col]) => `${letter} 0 ${col}`);
  const words = rounds.map((round) => round.split(" "));
  const angels = words.map(([, ...visits]) => [visits.length, ...visits].join(" ").replaceAll("@", ",0,"));
  const moves = words.map(([letters]) => letters);
  return [`1 ${tiles.length}`, tiles, placed.length, ...placed, rounds.length, ...moves, ...angels].join("\n");
}

const worldOf = (...game) => createWorld({ mode: "classic", seed: 0, scenario: parseScenario(fileOf(...game)).value });
const outputOf = (...game) => simulateScenario(parseScenario(fileOf(...game)).value);
const linesOf = (...game) => outputOf(...game).split("\n");
const times = (count, words) => Array(count).fill(words).join(" ");
const hitsOf = (events, attacker) => events.filter((event) => event.type === "hit" && event.attacker === attacker);

describe("an angel", () => {
  test.each([
    ["DamageAngel", "boost", [15, 20, 30, 40]],
    ["GoodBoy", "boost", [40, 50, 40, 30]],
    ["GoodBoy", "hp", [20, 30, 40, 50]],
    ["SmallAngel", "boost", [10, 15, 5, 10]],
    ["SmallAngel", "hp", [10, 15, 20, 25]],
    ["LifeGiver", "hp", [100, 80, 90, 120]],
    ["XPAngel", "xp", [45, 50, 40, 60]],
    ["LevelUpAngel", "boost", [10, 20, 15, 25]],
    ["DarkAngel", "hp", [-40, -30, -10, -20]],
    ["Dracula", "boost", [-20, -30, -10, -40]],
    ["Dracula", "hp", [-60, -40, -35, -20]],
    ["TheDoomer", "hp", [-450, -250, -300, -200]],
  ])("%s changes %s by class", (angel, what, amounts) => {
    const world = worldOf("LLLL", "K0 P1 R2 W3", `____ ${[0, 1, 2, 3].map((col) => `${angel}@${col}`).join(" ")}`);
    for (const hero of world.units) hero.hp /= 2;
    const touches = step(world).filter(({ type }) => type === "touch");
    expect(touches.map((touch) => touch[what])).toEqual(amounts);
    expect(world.units.map(({ xp }) => xp)).toEqual(touches.map(({ xp }) => xp));
  });

  test("never takes HP past the maximum", () => {
    expect(linesOf("L", "K0", "_ DarkAngel@0 LifeGiver@0")).toContain("K 0 0 900 0 0");
  });

  test("passes over the dead, and the Spawner over the living", () => {
    expect(
      outputOf("LL", "R0 P1", "__ Spawner@0 TheDoomer@0 LifeGiver@0", "RL Spawner@1 TheDoomer@0 Spawner@0"),
    ).toBe(`\
~~ Round 1 ~~
Angel Spawner was spawned at 0 0
Angel TheDoomer was spawned at 0 0
TheDoomer hit Rogue 0
Player Rogue 0 was killed by an angel
Angel LifeGiver was spawned at 0 0

~~ Round 2 ~~
Angel Spawner was spawned at 0 1
Angel TheDoomer was spawned at 0 0
TheDoomer hit Pyromancer 1
Player Pyromancer 1 was killed by an angel
Angel Spawner was spawned at 0 0
Spawner helped Rogue 0
Player Rogue 0 was brought to life by an angel
Spawner helped Pyromancer 1
Player Pyromancer 1 was brought to life by an angel

~~ Results ~~
R 0 0 180 0 0
P 0 0 150 0 0
`);
  });

  test("acts on heroes in their order, whoever came to the tile first", () => {
    expect(linesOf("LL", "W1 W0", "L_ GoodBoy@0").slice(2, 4)).toEqual([
      "GoodBoy helped Wizard 0",
      "GoodBoy helped Wizard 1",
    ]);
  });

  test("that takes the last HP kills", () => {
    expect(linesOf("L", "W0", `_ ${times(21, "Dracula@0")}`).slice(-7, -2)).toEqual([
      "Dracula hit Wizard 0",
      "Player Wizard 0 was killed by an angel",
      "Angel Dracula was spawned at 0 0",
      "",
      "~~ Results ~~",
    ]);
  });

  test("that gives XP raises a level at once, with full HP", () => {
    const lines = linesOf("L", "W0", `_ DarkAngel@0 ${times(5, "XPAngel@0")} DarkAngel@0`, "_ LevelUpAngel@0");
    expect(lines.slice(12, 15)).toEqual([
      "XPAngel helped Wizard 0",
      "Wizard 0 reached level 1",
      "Wizard 0 reached level 2",
    ]);
    expect(lines).toContain("W 3 350 490 0 0");
  });
});

describe("a strategy", () => {
  test.each([
    ["K", 450, 450, undefined],
    ["K", 449, 360, 50],
    ["K", 301, 241, 50],
    ["K", 300, 300, undefined],
    ["K", 299, 373, -20],
    ["P", 167, 167, undefined],
    ["P", 166, 125, 70],
    ["P", 125, 125, undefined],
    ["P", 124, 165, -30],
    ["R", 120, 120, undefined],
    ["R", 86, 74, 40],
    ["R", 85, 127, -10],
    ["W", 199, 180, 60],
    ["W", 100, 100, undefined],
    ["W", 99, 118, -20],
  ])("takes a %s from %i HP to %i, with a boost of %s", (letter, before, after, boost) => {
    const world = worldOf("L", `${letter}0`, "_");
    world.units[0].hp = before;
    expect([step(world)[0]?.boost, world.units[0].hp]).toEqual([boost, after]);
  });

  test("is not open to a hero who began the round held, even as the hold ends", () => {
    const world = worldOf("D", "K0 K0", "__", "__");
    step(world);
    world.units[0].hp = 400;
    expect(step(world).map(({ type }) => type)).not.toContain("strategy");
  });

  test("comes after lasting damage and before the battle", () => {
    const world = worldOf("D", "K0 P0", "__", "__");
    step(world);
    world.units[0].hp = 500;
    const events = step(world);
    expect(events.find(({ type }) => type === "strategy")).toEqual({ type: "strategy", unit: 1, hp: -88, boost: 50 });
    expect(hitsOf(events, 1).map(({ victimFactor }) => victimFactor)).toEqual([1.6, 1.4]);
  });

  test("is unknown to a scenario of the first stage", () => {
    const scenario = parseScenario("1 1\nL\n1\nK 0 0\n1\n_").value;
    const world = createWorld({ mode: "classic", seed: 0, scenario });
    world.units[0].hp = 400;
    expect(step(world)).toEqual([]);
  });
});

describe("a boost", () => {
  function battleAfter(heroes, angels, ...later) {
    const world = worldOf("DD", heroes, `__ ${angels}`, "_L", ...later);
    step(world);
    return { world, hits: hitsOf(step(world), 1).map(({ ability, damage }) => [ability, damage]) };
  }

  test("leaves alone Execute against a Knight, and Deflect against a Wizard", () => {
    expect(battleAfter("K0 K1", "GoodBoy@0").hits).toEqual([
      ["execute", 200],
      ["slam", 160],
    ]);
    expect(battleAfter("W0 W1", "GoodBoy@0").hits).toEqual([["drain", 36]]);
  });

  test("that brings a factor to nothing leaves the hold", () => {
    const { world, hits } = battleAfter("K0 R1", times(4, "Dracula@0"), "_R");
    expect(hits).toEqual([
      ["execute", 70],
      ["slam", 0],
    ]);
    step(world);
    expect(world.units[1].col).toBe(0);
  });

  test("that takes a factor below 0 heals, up to the maximum", () => {
    const { world, hits } = battleAfter("P0 R1", `${times(4, "Dracula@0")} ${times(6, "DarkAngel@1")}`, "__");
    expect(hits).toEqual([
      ["fireblast", -140],
      ["ignite", -60],
    ]);
    expect(world.units[1].hp).toBe(600);
  });

  test("does not save a victim from an Execute that kills outright", () => {
    const world = worldOf("DD", "K0 R1", `__ ${times(6, "Dracula@0")}`, "_L");
    step(world);
    world.units[1].hp = 100;
    world.units[1].maxHp = 700;
    step(world);
    expect(world.units[1].hp).toBe(0);
  });
});

describe("the dead", () => {
  test("rise in level for the kill that they died in, and stay dead", () => {
    const world = worldOf("V", "P0 P0", "__", "__ Spawner@0");
    for (const hero of world.units) hero.xp = 100;
    step(world);
    expect(world.units).toMatchObject(Array(2).fill({ level: 2, xp: 300, hp: 0, maxHp: 600 }));
  });

  test("keep a lasting effect, which goes on with its hold once they are revived", () => {
    const world = worldOf("LL", "K0 R0", "__ TheDoomer@0", "__", "__ Spawner@0", "RR", "R_", "R_", "R_");
    // The Rogue is out of the way, so that no new battle replaces the effect.
    step(world);
    world.units.pop();
    const states = [];
    while (!world.over) {
      step(world);
      states.push(`${world.units[0].hp}@${world.units[0].col}`);
    }
    expect(states).toEqual(["0@0", "200@0", "168@0", "136@0", "104@0", "130@1"]);
  });

  test("burn for only the rounds that were left", () => {
    const game = ["LL", "W0 P0", "__", "_R", "__", "__ Spawner@0", "__", "__", "__"];
    const world = worldOf(...game);
    const burns = [];
    while (!world.over)
      if (step(world).some(({ type, target }) => type === "pulse" && target === 1)) burns.push(world.tick);
    expect(burns).toEqual([5, 6]);
  });
});

describe("the chronicle", () => {
  test("tells battles by their first hero: the kills, and then the levels", () => {
    const xp = "XPAngel@0 XPAngel@1 XPAngel@2 XPAngel@3";
    expect(linesOf("VVVV", "P3 P0 P1 P2", `____ ${xp}`, "__LR").slice(11, 19)).toEqual([
      "Player Pyromancer 3 was killed by Pyromancer 0",
      "Player Pyromancer 0 was killed by Pyromancer 3",
      "Pyromancer 0 reached level 1",
      "Pyromancer 3 reached level 1",
      "Player Pyromancer 2 was killed by Pyromancer 1",
      "Player Pyromancer 1 was killed by Pyromancer 2",
      "Pyromancer 1 reached level 1",
      "Pyromancer 2 reached level 1",
    ]);
  });

  test("has no line for a death by lasting damage", () => {
    const output = outputOf("LL", "R0 P0", `__ ${times(3, "Dracula@0")}`, "R_", "__", "__");
    expect(output).toContain("P dead");
    expect(output).not.toContain("killed");
  });
});

test("a game with angels is the same after storage, and in binary frames", () => {
  const game = [
    "LW",
    "P0 R1",
    `__ ${times(4, "Dracula@0")} SmallAngel@1`,
    "_L TheDoomer@0",
    "__ Spawner@0",
    "__",
    "__",
  ];
  const [whole, decoder] = [worldOf(...game), new FrameDecoder()];
  let stored = worldOf(...game);
  let view = viewOf(whole);
  let seen = applyFrame(null, decoder.decode(encodeSnapshot(view), null));
  while (!whole.over) {
    stored = restoreWorld(JSON.parse(JSON.stringify(stored)));
    const events = step(whole);
    expect(step(stored)).toEqual(events);
    const frame = decoder.decode(encodeDiff(view, diffViews(view, viewOf(whole), events)), seen);
    expect(frame.events).toEqual(events);
    [view, seen] = [viewOf(whole), applyFrame(seen, frame)];
  }
  expect(seen).toEqual(viewOf(stored));
});

const GAMES = new URL("../../../../shared/angel-games/", import.meta.url);

test.skipIf(!existsSync(GAMES))("the course's 51 games with angels are told and end as they were there", () => {
  const names = readdirSync(GAMES).filter((name) => name.endsWith(".in"));
  expect(names).toHaveLength(51);
  for (const name of names) {
    const expected = readFileSync(new URL(name.replace(/in$/, "res"), GAMES), "utf8");
    expect(simulateScenario(parseScenario(readFileSync(new URL(name, GAMES))).value).trim(), name).toBe(
      expected.trim(),
    );
  }
});
