import { DOOR } from "../../../shared/content/terrain.ts";
import { listed } from "../../../shared/content/words.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { exitsLine, itemsInSight, surroundings } from "../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { DIRECTION_WORDS, type Direction, distance, type Tile } from "../../../shared/rules/grid.ts";
import { hasUseFor } from "../../../shared/rules/items.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { findRoute } from "../../../shared/rules/path.ts";
import { SIGHT } from "../../../shared/rules/sight.ts";
import type { RoomView } from "../../../shared/rules/view.ts";
import { findById, type Item, isAlive } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";

// One function for each command. It gives the hero orders tick by tick, and returns the lines to print.
// All of them may assume that the hero is alive and in a room.

/** A command breaks off when it has cost this share of the hero's HP, so that the player can think again. */
const ALARMING_LOSS = 0.3;
const BOUT_TICKS = 100;

export function arrive(adventure: Adventure): string[] {
  const { lines } = adventure.carryOut((_events, ticks) => (ticks === 0 ? [] : null));
  return [...lines, ...firstImpression(adventure)];
}

export function walk(adventure: Adventure, exit: Direction): string[] {
  const room = adventure.room as RoomView;
  if (room.exits[exit] === undefined) {
    return [`There is only wall to the ${DIRECTION_WORDS[exit]}. ${exitsLine(adventure.view, room)}`];
  }
  const { lines, events } = adventure.carryOut((so) => (has(so, "enter", "barred") ? null : [{ type: "walk", exit }]));
  const { view, foe } = adventure;
  if (view.match.over) return lines;
  if (has(events, "barred")) return [...lines, "Attack it, or go back.", ...fightState(adventure)];
  const isNew = events.some((event) => event.type === "enter" && event.first);
  const stillHere = foe ? [`The ${foe.name.toLowerCase()} has been waiting for you.`] : [];
  return [...lines, ...(isNew ? firstImpression(adventure) : stillHere), ...health(adventure, events)];
}

export function look(adventure: Adventure): string[] {
  const { lines, events } = adventure.carryOut((_events, ticks) => (ticks === 0 ? [{ type: "look" }] : null));
  return [...lines, ...health(adventure, events)];
}

export function attack(adventure: Adventure): string[] {
  let lastSeen = adventure.foe;
  if (!lastSeen) return ["There is nothing in sight to attack."];
  const isAlarmed = alarmFor(adventure);
  const { lines, events } = adventure.carryOut((so, ticks) => {
    lastSeen = adventure.foe ?? lastSeen;
    if (!lastSeen || has(so, "death") || isAlarmed() || ticks === BOUT_TICKS) return null;
    return [goTo(lastSeen), { type: "strike" }];
  });
  if (has(events, "death")) return [...lines, ...health(adventure, events)];
  return [...lines, ...(adventure.foe ? [] : ["It slips away into the dark."]), ...fightState(adventure)];
}

export function take(adventure: Adventure, what = "all"): string[] {
  const words = what.toLowerCase().replace(/^(up )?(the |an? )?/, "");
  const lying = adventure.view.items.filter(({ kind }) => kind !== "trap");
  const meant = lying.filter((item) => ["all", "everything"].includes(words) || isCalled(item, words));
  if (lying.length === 0) return ["You see nothing to take."];
  if (meant.length === 0) return [`You see no ${quoted(words)}, only ${listed(itemsInSight(lying))}.`];
  const next = (): Item | undefined => {
    const { view, hero } = adventure;
    const wanted = meant.filter((item) => findById(view.items, item.id) && hasUseFor(view.match.rules, hero, item));
    return wanted.sort((a, b) => distance(hero, a) - distance(hero, b))[0];
  };
  if (!next()) return [...new Set(meant.map((item) => whyLeft(adventure, item)))];
  const isAlarmed = alarmFor(adventure);
  const { lines, events } = adventure.carryOut((so) => {
    const item = next();
    return item && !isAlarmed() && !has(so, "appear") ? [goTo(item)] : null;
  });
  const brokeOff = next() && isAlive(adventure.hero) ? ["You stop short, with more still to take."] : [];
  return [...lines, ...brokeOff, ...health(adventure, events)];
}

/** Goes over the whole room, looking at every step. */
export function search(adventure: Adventure): string[] {
  if (adventure.foe) return [notWithFoe(adventure)];
  const tiles = (adventure.room as RoomView).tiles;
  let unswept = tiles.flatMap((line, row) => [...line].flatMap((letter, col) => (letter === DOOR ? [] : { row, col })));
  const { lines, events } = adventure.carryOut(
    (_events, ticks) => {
      if (ticks === 0) return [{ type: "look" }];
      const { view, hero, room, foe } = adventure;
      unswept = unswept.filter((tile) => distance(hero, tile) > SIGHT.bare);
      unswept.sort((a, b) => distance(hero, a) - distance(hero, b));
      const isTrap = (tile: Tile): boolean =>
        view.items.some((item) => item.kind === "trap" && distance(item, tile) === 0);
      const goal = unswept.find((tile) => findRoute(room?.tiles ?? [], hero, tile, isTrap));
      return goal && !foe ? [{ type: "look" }, goTo(goal)] : null;
    },
    (event) => event.type !== "look",
  );
  const found = itemsInSight(adventure.view.items);
  const outcome = found.length > 0 ? `You have found ${listed(found)}.` : "There is nothing more here.";
  const ending = adventure.foe || adventure.view.match.over ? [] : [outcome];
  return ["You go over the room, step by careful step.", ...lines, ...ending, ...health(adventure, events)];
}

export function rest(adventure: Adventure): string[] {
  const isWhole = (): boolean => adventure.hero.hp === adventure.hero.maxHp;
  if (adventure.foe) return [notWithFoe(adventure)];
  if (isWhole()) return ["You are as rested as anyone can be down here."];
  const { lines } = adventure.carryOut(() => (isWhole() || adventure.foe ? null : []));
  const ending = adventure.foe ? "Something has found you." : "Your strength comes back.";
  return [`You sit with your back to the wall. ${ending}`, ...lines, healthLine(adventure)];
}

function firstImpression({ view, hero, room }: Adventure): string[] {
  return [...surroundings(view, hero), ...(room?.dark ? ["A search might turn up more."] : [])];
}

function has(events: readonly GameEvent[], ...types: GameEvent["type"][]): boolean {
  return events.some(({ type }) => types.includes(type));
}

function goTo({ row, col }: Tile): Order {
  return { type: "goto", row, col };
}

function alarmFor(adventure: Adventure): () => boolean {
  const { hp, maxHp } = adventure.hero;
  return () => hp - adventure.hero.hp >= maxHp * ALARMING_LOSS;
}

function isCalled({ kind, name }: Item, words: string): boolean {
  const singular = words.replace(/(?<=ch)es$|s$/, "");
  return singular === kind || ` ${name.toLowerCase()}`.includes(` ${singular || words}`);
}

function whyLeft({ hero }: Adventure, { kind, name }: Item): string {
  if (kind === "weapon") return `The ${name.toLowerCase()} is no better than your ${hero.weapon.toLowerCase()}.`;
  return kind === "potion" ? `You can carry only ${hero.potions} potions.` : "One torch is enough.";
}

function notWithFoe({ foe }: Adventure): string {
  return `Not with the ${foe?.name.toLowerCase()} here. Attack it, or leave.`;
}

function healthLine({ hero }: Adventure): string {
  return `You have ${hero.hp} of ${hero.maxHp} HP.`;
}

/** The hero's HP, if these events hurt the hero and the game goes on. */
function health(adventure: Adventure, events: readonly GameEvent[]): string[] {
  const { hero, view } = adventure;
  const wasHurt = events.some(
    (event) => event.type === "trap" || (event.type === "strike" && event.target === hero.id),
  );
  return wasHurt && hero.hp < hero.maxHp && !view.match.over ? [healthLine(adventure)] : [];
}

function fightState(adventure: Adventure): string[] {
  const { foe } = adventure;
  const its = foe ? `The ${foe.name.toLowerCase()} fights on, with ${foe.hp} of ${foe.maxHp} HP. ` : "";
  return [its + healthLine(adventure)];
}
