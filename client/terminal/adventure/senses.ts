import type { Tactic } from "../../../shared/content/monsters.ts";
import { DOOR } from "../../../shared/content/terrain.ts";
import type { Weapon } from "../../../shared/content/weapons.ts";
import { listed } from "../../../shared/content/words.ts";
import { TRAPS, TREASURES } from "../../../shared/modes/dungeon/finds.ts";
import { SIGHT } from "../../../shared/modes/dungeon/sight.ts";
import { counted, exitsLine, itemsInSight, roomName } from "../../../shared/modes/dungeon/wording.ts";
import { DIRECTION_WORDS, type Direction, distance } from "../../../shared/rules/grid.ts";
import { groundAt } from "../../../shared/rules/ground.ts";
import { findRoute } from "../../../shared/rules/path.ts";
import { monsterOf, weaponNamed } from "../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { findById, type Item } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";
import { capitalised, goTo, isTrap, notHere, notWithFoes, the } from "./deeds.ts";
import { map } from "./map.ts";
import type { Command } from "./parser.ts";
import { status } from "./status.ts";
import { type Thing, thingsCalled } from "./things.ts";
import { EVERYTHING, isDirection, sideNamed } from "./words.ts";

const TACTICS: Readonly<Record<Tactic, string>> = {
  charge: "It comes straight at you.",
  raid: "It is faster than you: it stabs, runs off and comes back.",
  snipe: "It shoots from afar, and backs away.",
  ambush: "It waits until you are near, and then rushes.",
  guard: "It bars the way out.",
};

export function look(adventure: Adventure, command: Command): string[] {
  return command.thing.length > 0 ? examine(adventure, command) : adventure.order({ type: "look" });
}

/** It takes no time, unless it is the room that is examined. */
export function examine(adventure: Adventure, { thing: words, second }: Command): string[] {
  if (words.length === 0) return ["Examine what?"];
  const side = [...words, ...second].map(sideNamed).find(Boolean);
  if (side) return [doorLine(adventure, side)];
  const isAll = words.every((word) => EVERYTHING.has(word));
  const things = isAll ? thingsCalled(adventure, [], "foe", "item") : thingsCalled(adventure, words);
  const [first] = things;
  if (!first && isAll) return adventure.order({ type: "look" });
  if (!first) return [words.some(isDirection) ? "You see nothing of note that way." : notHere(adventure, words)];
  const alike = isAll
    ? things
    : first.is === "scenery" || first.is === "place"
      ? [first]
      : things.filter(({ is }) => is === first.is);
  return [...new Set(alike.flatMap((thing) => describe(adventure, thing)))];
}

/** Goes over the whole room, looking at every step. */
export function search(adventure: Adventure): string[] {
  if (adventure.foes.length > 0) return [notWithFoes(adventure)];
  const { tiles } = adventure.room;
  let unswept = tiles.flatMap((line, row) => [...line].flatMap((letter, col) => (letter === DOOR ? [] : { row, col })));
  const { lines } = adventure.carryOut(
    (_events, ticks) => {
      if (ticks === 0) return [{ type: "look" }];
      const { hero, foes } = adventure;
      unswept = unswept.filter((tile) => distance(hero, tile) > SIGHT.bare);
      unswept.sort((a, b) => distance(hero, a) - distance(hero, b));
      const goal = unswept.find((tile) => findRoute(adventure.tiles, hero, tile, (step) => isTrap(adventure, step)));
      return goal && foes.length === 0 ? [{ type: "look" }, goTo(goal)] : null;
    },
    (event) => event.type !== "look",
  );
  const found = itemsInSight(adventure.view.items);
  const outcome = found.length > 0 ? `You have found ${listed(found)}.` : "There is nothing more here.";
  const ending = adventure.foes.length > 0 || adventure.isOver ? [] : [outcome];
  return ["You go over the room, step by careful step.", ...lines, ...ending];
}

export function exits({ view, room }: Adventure): string[] {
  return [exitsLine(view, room)];
}

export function describe(adventure: Adventure, thing: Thing): string[] {
  const { view, hero, room, heroClass } = adventure;
  switch (thing.is) {
    case "foe":
      return [foeLine(adventure, thing.unit)];
    case "item":
      return [itemLine(adventure, thing.item)];
    case "belonging":
      return [
        thing.kind === "weapon"
          ? `Your ${hero.weapon.toLowerCase()} ${deals({ damage: hero.weaponDamage, reach: hero.reach })}.`
          : itemLine(adventure, thing),
      ];
    case "relic":
      return [summaryOf(adventure.relicNamed(thing.relic))];
    case "ability":
      return [`${summaryOf(view.match.rules.abilities[thing.ability])} You use it whenever you close with a monster.`];
    case "skill": {
      const skill = adventure.stance(thing.slot)?.skill;
      const typed = thing.slot === 1 ? "cast" : `cast ${skill?.title.toLowerCase()}`;
      return skill ? [`${summaryOf(skill)} You use it as you attack, or when you type ${typed}.`] : [];
    }
    case "door":
      return [doorLine(adventure, thing.side)];
    case "place":
      return [`You are not there now. To go back, type go to ${thing.room.name}.`];
    case "scenery":
      return [`${thing.sentence} There is no more to it than that.`];
    case "self":
      return status(adventure);
    case "room":
      return adventure.order({ type: "look" });
    case "map":
      return map(adventure);
    case "camp":
      return [
        room.camp?.rested.includes(hero.id)
          ? "The campfire has burnt low. You have had your rest."
          : "The campfire is good for one rest, which mends your wounds. Type rest.",
      ];
    case "mark":
      return view.marks.map(
        ({ name, damage }) => `The ${name} will deal ${damage} to whoever is on the marked ground.`,
      );
    case "ground":
      return [
        `You stand on ${capitalised(groundAt(view, hero) ?? "bare")} ground. A ${heroClass.title} hits hardest on ${capitalised(heroClass.home)}.`,
      ];
    case "wall":
      return [
        room.dark ? "It is too dark to see far. A search might turn up more." : "Old stone, and nothing hidden in it.",
      ];
  }
}

function summaryOf({ title, summary }: { title: string; summary: string }): string {
  return `${title}: ${summary}`;
}

function deals({ damage, reach }: Pick<Weapon, "damage" | "reach">): string {
  return `deals ${damage} damage${reach > 1 ? `, from up to ${reach} steps away` : ""}`;
}

function foeLine({ view }: Adventure, foe: UnitView): string {
  const monster = monsterOf(view.match.rules, foe);
  return [
    `${capitalised(the(foe))} has ${foe.hp} of ${foe.maxHp} HP.`,
    `With its ${foe.weapon.toLowerCase()} it ${deals({ damage: foe.weaponDamage, reach: foe.reach })}.`,
    monster && TACTICS[monster.tactic],
    monster?.snareTicks && "Its bite holds you fast.",
    monster?.regrowth && "Its wounds close by themselves.",
    monster?.mends && "It heals the others, so it had better fall first.",
    monster?.blast && `It marks the ground before its ${monster.blast.name}: dodge when it does.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function itemLine({ view, hero, rules }: Adventure, item: Pick<Item, "kind" | "name">): string {
  const weapon = weaponNamed(view.match.rules, item.name);
  const percent = (share = 0): string => `${Math.round(share * 100)}% of your full HP`;
  const facts: Record<Item["kind"], string | undefined> = {
    weapon: weapon && `${deals(weapon)}. Your ${hero.weapon.toLowerCase()} deals ${hero.weaponDamage}`,
    potion: `gives back ${percent(rules.potions.heals)} when you drink it. You have ${hero.potions}, and can carry ${rules.potions.mostCarried}`,
    torch: `lets you see ${SIGHT.withTorch} steps in the dark, and not just ${SIGHT.bare}. It never goes out`,
    treasure: `is worth ${counted("point", TREASURES[item.name])}`,
    trap: `would cost ${percent(TRAPS[item.name]?.hpShare)}. Now that you have seen it, you will walk round it`,
    key: "opens the doors that were made for it. Carry it, and walk through",
  };
  return `${capitalised(the(item))} ${facts[item.kind]}.`;
}

function doorLine({ view, room }: Adventure, side: Direction): string {
  const [to, key] = [room.exits[side], room.locks[side]];
  if (to === undefined) return `There is only wall to the ${DIRECTION_WORDS[side]}.`;
  const known = typeof to === "number" && findById(view.rooms, to);
  const leads =
    to === "exit"
      ? "is the way out"
      : known
        ? `leads to ${roomName(known.name)}`
        : "leads somewhere that you have not been";
  const lock = key
    ? ` It is locked, and needs ${the({ name: key })}${view.match.keys.includes(key) ? ", which you have" : ""}.`
    : "";
  return `The ${DIRECTION_WORDS[side]} door ${leads}.${lock}`;
}
