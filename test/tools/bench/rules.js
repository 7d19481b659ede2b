import { botCommands, createWorld, step, viewOf } from "../../../dist/shared/index.js";
import { nextView } from "../../../dist/shared/match/view.js";
import { OBJECTIVES } from "../../../dist/shared/modes/arena/objectives/all.js";
import { encodeTick } from "../../../dist/shared/protocol/encode.js";
import { floorTiles } from "../../../dist/shared/rules/grid.js";
import { diceFromSeed, pick } from "../../../dist/shared/rules/random.js";
import { startStopwatch } from "./child.js";
import { atMost, median, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { heroesUpTo, ordersOf } from "./players.js";
import { TICK_MS } from "./scenarios.js";

const TICKS = 300;
/** The smaller arena plays more matches, so that both sizes are timed over as many units and as much garbage. */
const ARENA_UNITS = 2000;
const DUNGEON_MATCHES = 10;
const PARTY = 4;

/** Without a script the heroes are bots. */
function arena(map, scriptOf, objective) {
  return (units) => {
    const heroes = heroesUpTo(units).map((hero) => ({ ...hero, bot: !scriptOf }));
    return {
      setup: { mode: "arena", objective, map, seats: units, heroes },
      matches: ARENA_UNITS / units,
      scriptOf,
      per: units,
    };
  };
}

function dungeon(bot) {
  return (rooms) => {
    const heroes = heroesUpTo(PARTY).map((hero) => ({ ...hero, bot }));
    return { setup: { mode: "dungeon", rooms, heroes }, matches: DUNGEON_MATCHES, per: 1 };
  };
}

const BY_UNIT = { sizes: [200, 2000], of: "units", cost: "a unit a tick", target: 1.5 };
const BY_ROOM = { sizes: [5, 400], of: "rooms", cost: "a tick" };

const CASES = {
  players: { title: "Arena of players", ...BY_UNIT, planOf: arena("open", pressing) },
  bots: { title: "Arena of bots", ...BY_UNIT, planOf: arena("open") },
  walkers: { title: "Players who walk far, among rock", ...BY_UNIT, planOf: arena("random", walking) },
  ...Object.fromEntries(
    Object.entries(OBJECTIVES).flatMap(([name, { title }]) => [
      [name, { title: `${title}, bots among rock`, ...BY_UNIT, planOf: arena("random", undefined, name) }],
      [
        `${name}-players`,
        { title: `${title}, players among rock`, ...BY_UNIT, planOf: arena("random", pressing, name) },
      ],
    ]),
  ),
  dungeon: { title: "Dungeon, four bots exploring", ...BY_ROOM, planOf: dungeon(true) },
  dungeonAtRest: { title: "Dungeon, four heroes standing", ...BY_ROOM, planOf: dungeon(false) },
};

// A script is the players' commands for each tick, worked out before the clock starts.

function pressing(seed, { units }) {
  const script = Array.from({ length: TICKS }, () => []);
  for (const { id } of units) {
    for (const { atMs, order } of ordersOf(seed, id)) {
      if (atMs >= TICKS * TICK_MS) break;
      script[Math.floor(atMs / TICK_MS)].push({ ...order, unit: id });
    }
  }
  return script;
}

/** Every 2 s each sets out for a tile anywhere on the map. */
function walking(seed, { units, rooms }) {
  const dice = diceFromSeed(seed);
  const floor = floorTiles(rooms[0].tiles);
  return Array.from({ length: TICKS }, (_, tick) =>
    units
      .filter(({ id }) => (id + tick) % 20 === 0)
      .map(({ id }) => ({ type: "goto", unit: id, ...pick(dice, floor) })),
  );
}

/** All that a server does for a tick, short of storing and sending it. */
function playMatch(world, script) {
  let view = viewOf(world);
  while (world.tick < TICKS && !world.over) {
    const before = view;
    const events = step(world, botCommands(before).concat(script[world.tick] ?? []));
    view = nextView(before, world);
    encodeTick(before, view, events);
  }
}

function microsecondsOf({ setup, matches, scriptOf, per }) {
  let spentUs = 0;
  let ticks = 0;
  for (let seed = 1; seed <= matches; seed++) {
    const world = createWorld({ ...setup, seed });
    const script = scriptOf?.(seed, world) ?? [];
    const elapsed = startStopwatch();
    playMatch(world, script);
    spentUs += elapsed().cpuUs;
    ticks += world.tick;
  }
  return spentUs / ticks / per;
}

export function measure({ runs, cases = Object.keys(CASES) }) {
  const unknown = cases.find((name) => !Object.hasOwn(CASES, name));
  if (unknown) throw new Error(`There is no case ${unknown}. Choose from ${Object.keys(CASES).join(",")}.`);
  const results = cases.map((name) => {
    const { title, sizes, planOf } = CASES[name];
    console.error(title);
    const round = () => sizes.map((size) => microsecondsOf(planOf(size)));
    // The first round only warms the compiler up.
    const rounds = Array.from({ length: runs + 1 }, round).slice(1);
    const [smallUs, largeUs] = sizes.map((_, index) => median(rounds.map((times) => times[index])));
    return [name, { ratio: largeUs / smallUs, sizes, smallUs, largeUs }];
  });
  return { ...Object.fromEntries(results), method: { runs, ticks: TICKS, machine: MACHINE } };
}

export function describe({ method: { runs, machine }, ...results }) {
  const rows = Object.entries(results).map(([name, { smallUs, largeUs, ratio }]) => {
    const { title, sizes, of, cost, target } = CASES[name];
    const cells = [smallUs, largeUs].map((us, index) => `${us.toFixed(2)} at ${sizes[index]} ${of}`);
    return [title, cost, ...cells, atMost(ratio, target)];
  });
  return [
    `CPU time of bots, step, view, diff and encoding over the first ${TICKS} ticks of seeded matches.
Medians of ${runs} after a warm-up. ${machine.cpu}, Node ${machine.node}.`,
    table([["", "µs for", "Small", "Large", "Ratio"], ...rows]),
  ].join("\n\n");
}
