import { lookOfName } from "../../content/looks.ts";
import type { Pack } from "../../content/monsters.ts";
import { DOOR, UNSEEN } from "../../content/terrain.ts";
import { centreOf, DIRECTIONS, distance, floorTiles, type Tile, type Tiles } from "../../rules/grid.ts";
import { pick, shuffled } from "../../rules/random.ts";
import type { Tick } from "../../rules/tick.ts";
import { addUnit, removeUnit } from "../../rules/units.ts";
import type { RoomView } from "../../rules/view.ts";
import { type ItemKind, isAlive, putById } from "../../rules/world.ts";
import { threshold } from "./doors.ts";
import { POTION, TORCH, TRAPS, TREASURES } from "./finds.ts";
import { layFloor, repaint } from "./floor.ts";
import type { RoomPlan } from "./plan.ts";
import type { Lurker } from "./state.ts";
import {
  type Chamber,
  chamberOf,
  type DungeonTick,
  type DungeonWorld,
  heroesInside,
  monsterNamed,
  planOf,
  reviseRoom,
} from "./state.ts";

/** The id of the room with this plan, which is built if nobody has found it yet. */
export function findRoom(world: DungeonWorld, planIndex: number): number {
  const { chambers, plans } = world.dungeon;
  const known = chambers.find((chamber) => chamber.plan === planIndex);
  if (known) return known.id;
  const id = chambers.length;
  const plan = plans[planIndex] as RoomPlan;
  const ground = layFloor(world, plan);
  chambers.push({
    id,
    plan: planIndex,
    ground,
    unseenItems: scatterItems(world, plan, ground, id),
    lurkers: plan.occupied ? chooseLurkers(world, plan, ground, id) : [],
    asleep: { items: [], monsters: [] },
    visitors: [],
    enraged: [],
    isWon: false,
  });
  const { name, description, dark, look = lookOfName(name), locks = {} } = plan;
  const camp = plan.camp ? { ...centreOf(ground), rested: [] } : null;
  const tiles = dark ? repaint(ground, (letter) => (letter === DOOR ? DOOR : UNSEEN)) : ground;
  world.rooms = [
    ...world.rooms,
    { id, tiles, name, description, dark, exits: knownExits(world, id), look, locks, key: "", camp },
  ];
  for (const other of chambers) {
    if (!Object.values(planOf(world, other.id).exits).includes(planIndex)) continue;
    reviseRoom(world, other.id, { exits: knownExits(world, other.id) });
  }
  return id;
}

function knownExits(world: DungeonWorld, room: number): RoomView["exits"] {
  const exits: RoomView["exits"] = {};
  for (const side of DIRECTIONS) {
    const to = planOf(world, room).exits[side];
    if (to === undefined) continue;
    exits[side] = to === "exit" ? to : (world.dungeon.chambers.find(({ plan }) => plan === to)?.id ?? "unknown");
  }
  return exits;
}

/** Nothing lies where a unit appears, nor on the only tile that leads in from a door, where a trap could not be avoided. */
function openTiles(ground: Tiles): Tile[] {
  const floor = floorTiles(ground);
  const thresholds = DIRECTIONS.map((side) => threshold(ground, side));
  const waysIn = thresholds.map((at) => floor.filter((tile) => distance(at, tile) === 1));
  const keptClear = [centreOf(ground), ...thresholds, ...waysIn.filter((ways) => ways.length === 1).flat()];
  return floor.filter((tile) => keptClear.every((at) => distance(at, tile) > 0));
}

function scatterItems(world: DungeonWorld, plan: RoomPlan, ground: Tiles, room: number): Chamber["unseenItems"] {
  const spots = shuffled(world, openTiles(ground));
  const some = (count: number, kind: ItemKind, names: readonly string[]): { kind: ItemKind; name: string }[] =>
    Array.from({ length: count }, () => ({ kind, name: pick(world, names) }));
  const things = [
    ...some(plan.traps, "trap", Object.keys(TRAPS)),
    ...some(plan.treasure, "treasure", Object.keys(TREASURES)),
    ...some(plan.potions, "potion", [POTION.name]),
    ...some(plan.torches, "torch", [TORCH.name]),
    ...(plan.weapon && !world.rules.settings.onlyWeapon ? some(1, "weapon", [plan.weapon]) : []),
  ];
  const items = things.map((thing, index) => ({
    ...thing,
    room,
    ...(spots[index % spots.length] ?? centreOf(ground)),
  }));
  return plan.key ? [...items, { kind: "key", name: plan.key, room, ...centreOf(ground) }] : items;
}

/** Where the monsters of a pack stand, from the room's middle. Those tiles are never rock, and all are seen from there. */
const POSTS = [
  [0, 0],
  [0, -2],
  [0, 2],
  [0, -1],
  [0, 1],
  [-1, 0],
] as const;

function chooseLurkers(world: DungeonWorld, plan: RoomPlan, ground: Tiles, room: number): Lurker[] {
  const pack = plan.monsters ?? (plan.monster ? [plan.monster] : pick(world, packsFor(world, plan)));
  const wayOut = DIRECTIONS.find((side) => plan.exits[side] === "exit");
  const { row, col } = centreOf(ground);
  return pack.map((kind, index) => {
    if (wayOut && monsterNamed(world, kind).tactic === "guard") return { kind, room, ...threshold(ground, wayOut) };
    const [down, across] = POSTS[index] ?? POSTS[0];
    return { kind, room, row: row + down, col: col + across };
  });
}

function packsFor({ rules }: DungeonWorld, { danger = 0 }: RoomPlan): readonly Pack[] {
  const { packs, danger: limits } = rules.dungeon;
  if (danger >= limits.deepFrom) return packs.deep;
  return danger >= limits.middleFrom ? packs.middle : packs.shallow;
}

/** Keeps in the world's lists only the monsters and items of rooms that hold a hero. */
export function wakeAndSleep(tick: DungeonTick): void {
  const { world } = tick;
  const before = world.dungeon.awake;
  const now = [...new Set(heroesInside(world).map(({ room }) => room))];
  for (const room of before) if (!now.includes(room)) putToSleep(tick, chamberOf(world, room));
  for (const room of now) if (!before.includes(room)) wake(tick, chamberOf(world, room));
  world.dungeon.awake = now;
}

function putToSleep(tick: Tick, chamber: Chamber): void {
  const { world } = tick;
  const monsters = world.units.filter((unit) => unit.monster && unit.room === chamber.id);
  for (const monster of monsters) removeUnit(tick, monster);
  chamber.asleep = { items: world.items.filter(({ room }) => room === chamber.id), monsters: monsters.filter(isAlive) };
  world.items = world.items.filter(({ room }) => room !== chamber.id);
}

function wake(tick: Tick, chamber: Chamber): void {
  for (const item of chamber.asleep.items) putById(tick.world.items, item);
  // Heroes heal a little out of combat. If monsters did not, stepping out and in again would win every fight.
  for (const monster of chamber.asleep.monsters)
    addUnit(tick, { ...monster, hp: monster.maxHp, effect: null }, monster);
  chamber.asleep = { items: [], monsters: [] };
}
