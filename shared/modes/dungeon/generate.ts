import type { Terrain } from "../../content/terrain.ts";
import { WEAPON_NAMES } from "../../content/weapons.ts";
import { type Dice, diceFromSeed, pick, roll, rollBelow, shuffled } from "../../rules/random.ts";
import type { Cell } from "./dig.ts";
import { digRooms } from "./dig.ts";
import { KEY_NAMES } from "./finds.ts";
import { type Dungeon, emptyRoom, MAX_ROOMS, MIN_GENERATED_ROOMS, type RoomPlan } from "./plan.ts";
import { DUNGEON_NAMES, ROOM_TEXTS } from "./room-texts.ts";

/** Each is a chance for one room. */
const CHANCES = { dark: 0.2, traps: 0.3, treasure: 0.5, torch: 0.12 } as const;

/** From the start onward, every so many rooms get each of these, beginning with the `first`. Luck would make runs too uneven. */
const DEALS = {
  relics: { every: 3, first: 0 },
  potions: { every: 3, first: 1 },
  weapon: { every: 2, first: 1 },
  camp: { every: 7, first: 4 },
} as const;

const ROOMS_PER_LOCK = 40;

/** The same seed and size always give the same dungeon. dig.ts says why it can be won. */
export function generateDungeon(seed: number, size: number): Dungeon {
  if (!Number.isInteger(size) || size < MIN_GENERATED_ROOMS || size > MAX_ROOMS) {
    throw new RangeError(`A generated dungeon has from ${MIN_GENERATED_ROOMS} to ${MAX_ROOMS} rooms, not ${size}.`);
  }
  const dice = diceFromSeed(seed);
  const cells = digRooms(dice, size, Math.min(Math.ceil(size / ROOMS_PER_LOCK), KEY_NAMES.length));
  const ordinary = cells
    .filter((cell) => cell.depth > 0 && !cell.holds && !cell.lock)
    .sort((a, b) => a.depth - b.depth);
  const nextText = textDealer(dice);
  const rooms = cells.map((cell) => ({
    ...emptyRoom(...nextText(cell.terrain)),
    terrain: cell.terrain,
    exits: cell.exits,
    ...(landmarkOf(cell) ?? furnishings(dice, ordinary.indexOf(cell))),
  }));
  return { name: `The ${pick(dice, DUNGEON_NAMES.moods)} ${pick(dice, DUNGEON_NAMES.places)}`, start: 0, rooms };
}

function landmarkOf({ depth, zone, lock, holds }: Cell): Partial<RoomPlan> | undefined {
  const key = KEY_NAMES[zone];
  if (depth === 0) return { torches: 1, potions: 1 };
  if (lock) return { locks: { [lock]: key }, camp: true };
  if (holds === "guardian") return { occupied: true, monster: "guardian", treasure: 3 };
  if (holds === "key") return { occupied: true, monsters: ["warden", "skeleton"], key, relics: true, potions: 1 };
  return undefined;
}

function furnishings(dice: Dice, place: number): Partial<RoomPlan> {
  const has = (what: keyof typeof CHANCES): boolean => roll(dice) < CHANCES[what];
  const isDealt = (what: keyof typeof DEALS): boolean => place % DEALS[what].every === DEALS[what].first;
  return {
    occupied: true,
    dark: has("dark"),
    traps: has("traps") ? 1 + rollBelow(dice, 3) : 0,
    treasure: has("treasure") ? 1 + rollBelow(dice, 3) : 0,
    torches: Number(has("torch")),
    potions: Number(isDealt("potions")),
    weapon: isDealt("weapon") ? pick(dice, WEAPON_NAMES) : null,
    relics: isDealt("relics"),
    camp: isDealt("camp"),
  };
}

/** Deals a name and a description. Each list is dealt out like a deck, so nothing comes again before it must. */
function textDealer(dice: Dice): (terrain: Terrain) => [name: string, description: string] {
  const decks = new Map<readonly unknown[], unknown[]>();
  const deal = <T>(cards: readonly T[]): T => {
    if (!decks.get(cards)?.length) decks.set(cards, shuffled(dice, cards));
    return decks.get(cards)?.pop() as T;
  };
  return (terrain) => {
    const [place, sight] = deal(ROOM_TEXTS.places);
    const [mood, feel] = deal(ROOM_TEXTS.moods[terrain]);
    return [`${mood} ${place}`, `${sight} ${feel} ${deal(ROOM_TEXTS.details)}`];
  };
}
