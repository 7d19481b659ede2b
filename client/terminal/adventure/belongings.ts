import { quoted } from "../../../shared/formats/text.ts";
import { TREASURES } from "../../../shared/modes/dungeon/finds.ts";
import { hasUseFor } from "../../../shared/modes/dungeon/items.ts";
import { distance } from "../../../shared/rules/grid.ts";
import { findById, type Item } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";
import { alarmFor, capitalised, goTo, has, notHere, the } from "./deeds.ts";
import type { Command } from "./parser.ts";
import { isCalled, isOrdinal, isWordFor, type Thing, type ThingOf, thingsCalled } from "./things.ts";
import { EVERYTHING, wordsIn } from "./words.ts";

const TREASURE_WORDS = Object.keys(TREASURES).flatMap(wordsIn);

export function take(adventure: Adventure, command: Command): string[] {
  const words = namesIn(command);
  const items = meantBy(adventure, command, "item").map(({ item }) => item);
  const lying = items.filter(({ kind }) => kind !== "trap");
  const isOffered = thingsCalled(adventure, withoutOne(words), "relic").some(({ relic }) =>
    adventure.hero.offer.includes(relic),
  );
  if (lying.length > 0) return gather(adventure, lying);
  if (isOffered) return choose(adventure, { ...command, thing: words });
  if (words.length === 0) return ["You see nothing to take."];
  const [thing] = thingsCalled(adventure, words).filter(({ is }) => is !== "place");
  return [thing ? whyFixed(thing) : notHere(adventure, words)];
}

export function drop(adventure: Adventure, command: Command): string[] {
  if (command.thing.length === 0) return ["Drop what?"];
  const words = namesIn(command);
  const held = meantBy(adventure, command, "belonging");
  const loose = held.flatMap(({ kind, name }) => {
    const isOwn = name === adventure.view.match.rules.settings.startingWeapon?.name;
    return kind === "potion" || kind === "torch" || (kind === "weapon" && !isOwn) ? kind : [];
  });
  if (loose.length === 0)
    return [words.length === 0 ? "You carry nothing that you can part with." : whyKept(adventure, words)];
  const dropsAll =
    words.length === 0 || words.includes("potions") || command.thing.some((word) => EVERYTHING.has(word));
  const kinds = loose.flatMap((kind) =>
    Array<typeof kind>(kind === "potion" && dropsAll ? adventure.hero.potions : 1).fill(kind),
  );
  const lines = adventure.order(...kinds.map((kind) => ({ type: "drop", kind }) as const));
  return lines.length > 0 ? lines : ["There is no room to put it down here."];
}

export function drink(adventure: Adventure, command: Command): string[] {
  const words = namesIn(command);
  const [potion] = thingsCalled(adventure, ["potion"], "item");
  const isPotion = words.every((word) => word === "one" || isWordFor("potion", word) || isWordFor("self", word));
  if (!isPotion) return [`The only thing down here that is fit to drink is a potion, not ${quoted(words.join(" "))}.`];
  if (adventure.hero.potions === 0 && !potion) return ["You have no potion."];
  if (adventure.hero.hp === adventure.hero.maxHp) return ["You are unhurt, so you save the potion."];
  const fetching = adventure.hero.potions === 0 && potion ? gather(adventure, [potion.item]) : [];
  return adventure.hero.potions > 0 ? [...fetching, ...adventure.order({ type: "drink" })] : fetching;
}

export function choose(adventure: Adventure, command: Command): string[] {
  const { offer } = adventure.hero;
  if (offer.length === 0) return ["No relic is on offer. Some rooms give one when their last monster falls."];
  const words = withoutOne(command.thing);
  const [meant, another] = thingsCalled(adventure, words, "relic").filter(({ relic }) => offer.includes(relic));
  return meant && !another ? adventure.order({ type: "takeRelic", relic: meant.relic }) : offerLines(adventure);
}

export function offerLines(adventure: Adventure): string[] {
  const relics = adventure.hero.offer.map((name) => adventure.relicNamed(name));
  if (relics.length === 0) return [];
  return [
    `You may take one relic. Type its number or its name.`,
    ...relics.map(({ title, summary }, index) => `${index + 1}. ${title}: ${summary}`),
  ];
}

/** In "the second one", "one" is no number. */
function withoutOne(words: readonly string[]): readonly string[] {
  return words.length > 1 && words.at(-1) === "one" && words.slice(0, -1).some(isOrdinal) ? words.slice(0, -1) : words;
}

/** The words that name a thing, which "all" does not, nor the count in "2 potions". */
function namesIn({ thing }: Command): string[] {
  const isCounted =
    thing.length > 1 &&
    isOrdinal(thing[0] ?? "") &&
    !thing.slice(1).some((word) => word === "one" || isWordFor("relic", word));
  return thing.slice(isCounted ? 1 : 0).filter((word) => !EVERYTHING.has(word));
}

function meantBy<Is extends Thing["is"]>(adventure: Adventure, command: Command, kind: Is): ThingOf<Is>[] {
  const called = thingsCalled(adventure, namesIn(command), kind);
  return called.filter((thing) => !command.except.some((word) => isCalled(thing, word)));
}

/** Walks to each item that is of use, the nearest first. */
function gather(adventure: Adventure, items: readonly Item[]): string[] {
  const isLying = (item: Item): boolean => findById(adventure.view.items, item.id) !== undefined;
  const next = (): Item | undefined => {
    const { hero } = adventure;
    const wanted = items.filter((item) => isLying(item) && !whyLeft(adventure, item));
    return wanted.sort((a, b) => distance(hero, a) - distance(hero, b))[0];
  };
  const isAlarmed = alarmFor(adventure);
  const { lines } = adventure.carryOut((so) => {
    const item = next();
    return item && !isAlarmed() && !has(so, "appear") ? [goTo(item)] : null;
  });
  if (adventure.isOver) return lines;
  const reasons = items
    .filter(isLying)
    .map((item) => whyLeft(adventure, item) ?? "You stop short, with more still to take.");
  return [...lines, ...new Set(reasons)];
}

function whyLeft({ view, hero, foes }: Adventure, item: Item): string | undefined {
  if (item.kind === "key" && foes.length > 0) return `You cannot take ${the(item)} while it is guarded.`;
  if (hasUseFor(view.match.rules, hero, item)) return undefined;
  if (item.kind === "weapon") return `${capitalised(the(item))} is no better than your ${hero.weapon.toLowerCase()}.`;
  return item.kind === "potion" ? `You can carry only ${hero.potions} potions.` : "One torch is enough.";
}

function whyFixed(thing: Thing): string {
  if (thing.is === "foe") return `${capitalised(the(thing.unit))} would rather not come along.`;
  if (thing.is === "item") return `${capitalised(the(thing.item))} is best left alone. You will walk round it.`;
  return ["belonging", "relic", "skill", "ability", "self", "map"].includes(thing.is)
    ? "You have that already."
    : "That is part of the place, and stays where it is.";
}

function whyKept(adventure: Adventure, words: readonly string[]): string {
  const [thing] = thingsCalled(adventure, words, "belonging", "relic");
  if (thing?.is === "belonging") {
    return thing.kind === "key"
      ? "A key weighs nothing, and you may need it."
      : `You had better keep ${the(thing)}: it is your last resort.`;
  }
  if (thing && adventure.hero.relics.includes(thing.relic)) return "A relic stays with you to the end.";
  const isTreasure = words.some((word) => isWordFor("treasure", word) || TREASURE_WORDS.includes(word));
  return `You carry no ${quoted(words.join(" "))}.${isTreasure ? " Treasure turns into points as you take it." : ""}`;
}
