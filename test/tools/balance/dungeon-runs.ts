import { botCommands, createWorld, HERO_CLASSES, step, viewOf } from "../../../shared/index.ts";
import { wayOnward } from "../../../shared/modes/dungeon/bot-travel.ts";
import { hasEscaped } from "../../../shared/modes/dungeon/doors.ts";

/** A party that is still inside after this long has lost. */
const MAX_TICKS = 30 * 60 * 10;

/** Every choice of three classes comes up in turn, with each class leading as often. */
function trioOf(seed) {
  return [0, 1, 2].map((place) => HERO_CLASSES[(seed + place) % HERO_CLASSES.length]);
}

/** Plays one run to its end. `play` gives the commands of a tick. */
export function playRun({ seed, classes = trioOf(seed), botLevel = "normal", play = botCommands, ...setup }) {
  const heroes = classes.map((name, index) => ({ id: index + 1, name, class: name, bot: true, botLevel }));
  const world = createWorld({ mode: "dungeon", seed, rooms: 12, durationTicks: MAX_TICKS, heroes, ...setup });
  while (!world.over) step(world, play(viewOf(world), world));
  return { won: world.units.some(hasEscaped), minutes: world.tick / 600, world };
}

/** A party that fights those who guard the key or the way out, as bots do, and runs past all others. */
export const fightWhatBars = hurrying(({ key, exits }) => key !== "" || Object.values(exits).includes("exit"));

/** A party that never turns to face a monster. Its abilities still fire on contact. */
export const runPastEverything = hurrying(() => false);

/** Both are told the way, and take the relics, potions and rests that they can have in peace. */
function hurrying(fightsIn) {
  return (seen, { dungeon: { plans, chambers } }) => {
    const needed = roomsOnTheWay(plans);
    const usefulExits = ({ id, exits }) =>
      Object.fromEntries(Object.entries(exits).filter(([side]) => needed.has(plans[chambers[id].plan].exits[side])));
    const view = { ...seen, rooms: seen.rooms.map((room) => ({ ...room, exits: usefulExits(room) })) };
    const isChased = ({ room }) =>
      view.units.some((unit) => unit.monster && unit.hp > 0 && unit.room === room && !fightsIn(view.rooms[room]));
    const runners = view.units.filter((unit) => unit.class && unit.hp > 0 && isChased(unit));
    const dash = (hero) => {
      const key = view.items.find(({ kind, room }) => kind === "key" && room === hero.room);
      return key
        ? { type: "goto", row: key.row, col: key.col }
        : { type: "walk", exit: wayOnward(view, hero)?.first ?? "N" };
    };
    return [
      ...botCommands(view).filter(({ unit, type }) => type === "drink" || !runners.some(({ id }) => id === unit)),
      ...runners.map((hero) => ({ ...dash(hero), unit: hero.id })),
    ];
  };
}

/** Those on the shortest ways from the start to the keys and to the way out. */
function roomsOnTheWay(plans) {
  const ways = new Map([[0, [0]]]);
  for (const [room, way] of ways) {
    for (const to of Object.values(plans[room]?.exits ?? {})) if (!ways.has(to)) ways.set(to, [...way, to]);
  }
  return new Set([...ways].flatMap(([room, way]) => (room === "exit" || plans[room].key ? way : [])));
}
