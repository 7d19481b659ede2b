import { listed } from "../../../shared/content/words.ts";
import { isUnswept, wayOnward } from "../../../shared/modes/dungeon/bot-travel.ts";
import { hasUseFor } from "../../../shared/modes/dungeon/items.ts";
import { counted } from "../../../shared/modes/dungeon/wording.ts";
import { DIRECTION_WORDS } from "../../../shared/rules/grid.ts";
import { xpForLevel } from "../../../shared/rules/progression.ts";
import type { View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";
import { offerLines } from "./belongings.ts";
import { ALARMING_SHARE, capitalised, marksOn, the, yourSkills } from "./deeds.ts";
import { canRecover } from "./rest.ts";

/** Below this share of their HP, a hero is advised to use a camp. */
const WORTH_A_REST = 0.7;

const BAR_WIDTH = 10;

export function status(adventure: Adventure): string[] {
  const { hero, view, heroClass } = adventure;
  const carried = [
    `${counted(hero.weapon)} (${hero.weaponDamage} damage)`,
    ...(hero.potions > 0 ? [counted("potion", hero.potions)] : []),
    ...(hero.torch ? ["a torch"] : []),
    ...view.match.keys.map((name) => the({ name })),
    ...hero.relics.map((name) => `the ${adventure.relicNamed(name).title}`),
  ];
  return [
    `${hero.name}, you are a level ${hero.level} ${heroClass.title} with ${hero.hp} of ${hero.maxHp} HP and ${hero.points} points.`,
    progress(adventure),
    `You carry ${listed(carried)}. ${yourSkills(adventure)}`,
    ...offerLines(adventure),
  ];
}

/** The share is in words too, for one who hears the text. */
function progress({ hero: { level, xp }, view }: Adventure): string {
  const { settings } = view.match.rules;
  if (level === settings.maxLevel) return `Level ${level} [${"#".repeat(BAR_WIDTH)}] is the highest.`;
  const start = xpForLevel(settings, level);
  const percent = Math.min(100, Math.floor((100 * (xp - start)) / (xpForLevel(settings, level + 1) - start)));
  const bar = "#".repeat(Math.floor((percent * BAR_WIDTH) / 100)).padEnd(BAR_WIDTH, "-");
  return `Level ${level} [${bar}] ${percent}% of the way to level ${level + 1}.`;
}

export function score({ hero, view }: Adventure): string[] {
  const slain = hero.kills === 0 ? "no monsters" : counted("monster", hero.kills);
  return [`You found ${counted("room", view.rooms.length)}, slew ${slain} and scored ${hero.points} points.`];
}

/** What a player must know before the next command, after one that took time. */
export function aftermath(adventure: Adventure, before: View): string[] {
  const { hero, foes } = adventure;
  const was = findById(before.units, hero.id);
  const isFighting = foes.length > 0 && was?.room === hero.room;
  const states = isFighting ? foes.map((foe) => `${capitalised(the(foe))} has ${foe.hp} of ${foe.maxHp} HP.`) : [];
  if (isFighting || hero.hp !== was?.hp) states.push(`You have ${hero.hp} of ${hero.maxHp} HP.`);
  if (states.length > 0 && isFailing(adventure) && hero.potions > 0) states.push("You could drink a potion.");
  const isNewOffer = hero.offer.join() !== was?.offer.join();
  return [
    ...(states.length > 0 ? [states.join(" ")] : []),
    ...(isNewOffer ? offerLines(adventure) : []),
    ...warnings(adventure),
  ];
}

export function warnings(adventure: Adventure): string[] {
  return marksOn(adventure, adventure.hero).map(({ id, name }) => {
    const marker = the(findById(adventure.view.units, id) ?? { name: "dark" });
    return `${capitalised(marker)} has marked the ground under you for its ${name}. Dodge!`;
  });
}

/** What a sensible player would do next. */
export function hint(adventure: Adventure): string[] {
  return [`Try: ${advice(adventure)}`];
}

function advice(adventure: Adventure): string {
  const { view, hero, room, foes } = adventure;
  if (foes.length > 0 && isFailing(adventure) && hero.potions > 0) return "drink";
  if (marksOn(adventure, hero).length > 0) return "dodge";
  if (hero.offer.length > 0) return "choose 1";
  const healer = foes.find(({ monster }) => monster && view.match.rules.monsters?.[monster].mends);
  if (foes.length > 0) return healer ? `attack ${the(healer)}` : "attack";
  if (view.items.some((item) => hasUseFor(view.match.rules, hero, item))) return "take all";
  const hasCamp = room.camp?.rested.length === 0 && hero.hp < hero.maxHp * WORTH_A_REST;
  if (hasCamp || canRecover(adventure)) return "rest";
  if (isUnswept(room)) return "search";
  const way = wayOnward(view, hero);
  return way ? DIRECTION_WORDS[way.first] : "map";
}

function isFailing({ hero }: Adventure): boolean {
  return hero.hp <= hero.maxHp * ALARMING_SHARE;
}
