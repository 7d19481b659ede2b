import type { AbilityName } from "../../../shared/content/heroes.ts";
import type { RelicName } from "../../../shared/content/relics.ts";
import { KEY_NAMES, POTION, TORCH, TRAPS, TREASURES } from "../../../shared/modes/dungeon/finds.ts";
import { descriptionFor } from "../../../shared/modes/dungeon/wording.ts";
import type { Slot } from "../../../shared/rules/aim.ts";
import { DIRECTION_WORDS, DIRECTIONS, type Direction } from "../../../shared/rules/grid.ts";
import { monsterOf } from "../../../shared/rules/ruleset.ts";
import type { RoomView, UnitView } from "../../../shared/rules/view.ts";
import type { Item, ItemKind } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";
import { isSameWord, phrases, sideNamed, stemsOf, wordsIn } from "./words.ts";

type Referent =
  | { is: "foe"; unit: UnitView }
  | { is: "item"; item: Item }
  | { is: "belonging"; kind: ItemKind; name: string }
  | { is: "relic"; relic: RelicName }
  | { is: "ability"; ability: AbilityName }
  | { is: "skill"; slot: Slot }
  | { is: "door"; side: Direction }
  | { is: "place"; room: RoomView }
  /** Something that only the room's text speaks of, in this sentence. */
  | { is: "scenery"; sentence: string }
  | { is: "self" | "room" | "camp" | "mark" | "ground" | "wall" | "map" };

/** Something that a player can speak of, with all the words that do so. */
export type Thing = Referent & { words: readonly string[] };
export type ThingOf<Is extends Thing["is"]> = Thing & { is: Is };

const SYNONYMS = {
  foe: phrases("monster, enemy, foe, creature, beast, thing, boss"),
  weapon: phrases("weapon, blade, knife"),
  potion: phrases("potion, pot, healing, health, flask, bottle, vial, elixir, medicine"),
  torch: phrases("torch, light, lamp, lantern"),
  treasure: phrases("treasure, gold, money, coins, jewel, gem, valuables"),
  trap: phrases("trap"),
  key: phrases("key"),
  relic: phrases("relic, reward, offer, number, option"),
  ability: phrases("ability"),
  door: phrases("door, doorway, exit, way, passage, gate, arch, opening, corridor"),
  lock: phrases("lock, locked, keyhole"),
  out: phrases("out, outside, daylight"),
  self: phrases(
    "me, myself, self, yourself, hero, character, inventory, status, stats, hp, level, score, bag, backpack, pockets",
  ),
  skill: phrases("skill, spell, magic, power, special, ability"),
  room: phrases("room, here, around, surroundings, area, place, dungeon"),
  camp: phrases("camp, campfire, fire, bonfire"),
  mark: phrases("mark, marked, blast, warning"),
  ground: phrases("ground, floor, terrain"),
  wall: phrases("wall, ceiling, roof, rock, dark, darkness, shadow"),
  map: phrases("map"),
};

/** What players of such games ask after, though no dungeon has any. */
const ABSENT = phrases(
  "body, corpse, bones, water, food, chest, box, stairs, window, armour, armor, shield, scroll, sign, note, book, letter, writing, inscription",
);

const ORDINALS = [phrases("1, one, first, 1st"), phrases("2, two, second, 2nd"), phrases("3, three, third, 3rd, last")];

/** Digits are left out, since they are the numbers of rooms and of relics. */
const SLOT_WORDS = { 1: phrases("first, main"), 2: phrases("second, 2nd, other") };

/** All that can be spoken of now. Where words fit several, the earlier is the likelier to be meant. */
export function thingsAround(adventure: Adventure): Thing[] {
  const { view, hero, room, foes, stances, heroClass } = adventure;
  const { rules, keys } = view.match;
  const named = (referent: Referent, ...names: (string | readonly string[])[]): Thing => ({
    ...referent,
    words: names.flat().flatMap(wordsIn),
  });
  const belonging = (kind: ItemKind, name: string): Thing =>
    named({ is: "belonging", kind, name }, name, SYNONYMS[kind]);
  const relic = (name: RelicName, ordinals: string[] = []): Thing =>
    named({ is: "relic", relic: name }, adventure.relicNamed(name).title, SYNONYMS.relic, ordinals);
  const sentences = descriptionFor(room, hero.name).split(/(?<=[.!?])\s+/);
  return [
    ...foes.map((unit) => named({ is: "foe", unit }, unit.name, SYNONYMS.foe, monsterOf(rules, unit)?.title ?? [])),
    ...view.items.map((item) => named({ is: "item", item }, item.name, SYNONYMS[item.kind])),
    ...hero.offer.map((name, index) => relic(name, ORDINALS[index])),
    belonging("weapon", hero.weapon),
    ...(hero.potions > 0 ? [belonging("potion", POTION.name)] : []),
    ...(hero.torch ? [belonging("torch", TORCH.name)] : []),
    ...keys.map((key) => belonging("key", key)),
    ...stances.map(({ slot, skill }) => named({ is: "skill", slot }, skill.title, SYNONYMS.skill, SLOT_WORDS[slot])),
    ...hero.relics.map((name) => relic(name)),
    ...heroClass.abilities.map((ability) =>
      named({ is: "ability", ability }, rules.abilities[ability].title, SYNONYMS.ability),
    ),
    named({ is: "self" }, SYNONYMS.self, hero.name, heroClass.title),
    ...(room.camp ? [named({ is: "camp" }, SYNONYMS.camp)] : []),
    ...view.marks.map(({ name }) => named({ is: "mark" }, name, SYNONYMS.mark)),
    ...DIRECTIONS.filter((side) => room.exits[side] !== undefined).map((side) =>
      named(
        { is: "door", side },
        DIRECTION_WORDS[side],
        SYNONYMS.door,
        room.locks[side] ? SYNONYMS.lock : [],
        room.exits[side] === "exit" ? SYNONYMS.out : [],
      ),
    ),
    named({ is: "room" }, room.name, SYNONYMS.room),
    named({ is: "map" }, SYNONYMS.map),
    ...sentences.map((sentence) => named({ is: "scenery", sentence }, sentence, wordsIn(sentence).flatMap(stemsOf))),
    named({ is: "ground" }, SYNONYMS.ground),
    named({ is: "wall" }, SYNONYMS.wall),
    ...view.rooms.map((other) => named({ is: "place", room: other }, other.name, "room", `${other.id + 1}`)),
  ];
}

/** The things of these kinds, or of any, that all the words fit. The beginning of a word will do if no whole one fits. */
export function thingsCalled<Is extends Thing["is"]>(
  adventure: Adventure,
  words: readonly string[],
  ...kinds: Is[]
): ThingOf<Is>[] {
  const things = thingsAround(adventure).filter(
    (thing): thing is ThingOf<Is> => kinds.length === 0 || kinds.includes(thing.is as Is),
  );
  const whole = things.filter((thing) => words.every((word) => isCalled(thing, word)));
  // "Me" is the hero, and not the beginning of "medicine".
  if (whole.length > 0 || words.some((word) => isWordFor("self", word))) return whole;
  return things.filter((thing) => words.every((word) => isCalled(thing, word) || begins(thing, word)));
}

/** Whether a word names things of a kind, at hand or not. */
export function isWordFor(kind: keyof typeof SYNONYMS, word: string): boolean {
  return SYNONYMS[kind].some((known) => isSameWord(known, word));
}

export function isCalled(thing: Thing, word: string): boolean {
  return (
    thing.words.some((known) => isSameWord(known, word)) || (thing.is === "door" && sideNamed(word) === thing.side)
  );
}

export function begins(thing: Thing, word: string): boolean {
  return (
    (thing.is === "item" || thing.is === "foe" || word.length >= 3) &&
    thing.is !== "scenery" &&
    thing.words.some((known) => known.startsWith(word))
  );
}

/** The nouns of the game, whether or not such a thing is at hand. */
export function nounsOf({ view }: Adventure): string[] {
  const { monsters, weapons, skills, abilities, classes, settings, dungeon } = view.match.rules;
  const titled = [monsters, skills, abilities, classes, dungeon?.relics].flatMap((table) => Object.values(table ?? {}));
  return [
    ...Object.values(SYNONYMS).flat(),
    ...ABSENT,
    ...titled.map(({ title }) => title),
    ...Object.keys({ ...weapons, ...TRAPS, ...TREASURES }),
    ...KEY_NAMES,
    settings.startingWeapon?.name ?? "",
  ].flatMap(wordsIn);
}

/** The words of every room that has been found. The game must not say that it does not know a word that it has used. */
export function wordsTold({ view, hero }: Adventure): string[] {
  return view.rooms.flatMap((room) => wordsIn(descriptionFor(room, hero.name)));
}

export function isOrdinal(word: string): boolean {
  return /^\d+$/.test(word) || ORDINALS.some((words) => words.includes(word));
}
