import { listed } from "../../../shared/content/words.ts";
import { quoted } from "../../../shared/formats/text.ts";
import type { Mark } from "../../../shared/modes/dungeon/fields.ts";
import { itemsInSight, roomName } from "../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { distance, type Tile } from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import type { Adventure } from "./adventure.ts";

// What the deeds in travel.ts, fight.ts, belongings.ts and senses.ts share.

/** A deed breaks off when it has cost this share of the hero's HP, or has brought them below it. */
export const ALARMING_SHARE = 0.3;

/** Makes a test for whether the player should get to think again: for wounds, or for a new mark underfoot. */
export function alarmFor(adventure: Adventure): () => boolean {
  const { hero, view } = adventure;
  const alarming = hero.maxHp * ALARMING_SHARE;
  const lowest = hero.hp > alarming ? Math.max(alarming, hero.hp - alarming) : 0;
  return () =>
    adventure.hero.hp <= lowest || marksOn(adventure, adventure.hero).some(({ markedAt }) => markedAt > view.tick);
}

export function marksOn({ view }: Adventure, { row, col }: Tile): Mark[] {
  return view.marks.filter(({ tiles }) => tiles.some((tile) => tile[0] === row && tile[1] === col));
}

export function isTrap({ view }: Adventure, tile: Tile): boolean {
  return view.items.some((item) => item.kind === "trap" && distance(item, tile) === 0);
}

export function has(events: readonly GameEvent[], ...types: GameEvent["type"][]): boolean {
  return events.some(({ type }) => types.includes(type));
}

export function goTo({ row, col }: Tile): Order {
  return { type: "goto", row, col };
}

export function the({ name }: { name: string }): string {
  return `the ${name.toLowerCase()}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function yourSkills({ stances }: Adventure): string {
  const titles = stances.map(({ skill }) => skill.title);
  if (titles.length === 0) return "You have no skill.";
  return `Your ${titles.length > 1 ? "skills are" : "skill is"} ${listed(titles)}.`;
}

export function notWithFoes({ foes }: Adventure): string {
  return `Not with ${listed([...new Set(foes.map(the))])} here. Attack, or leave.`;
}

export function notHere({ view, foes }: Adventure, words: readonly string[]): string {
  const keyRoom = words.includes("key") && view.rooms.find(({ key }) => key);
  if (keyRoom) return `It is not here. You saw ${the({ name: keyRoom.key })} in ${roomName(keyRoom.name)}.`;
  const sights = [...new Set(foes.map(the)), ...itemsInSight(view.items)];
  return `You see no ${quoted(words.join(" "))}${sights.length > 0 ? `, only ${listed(sights)}` : " here"}.`;
}
