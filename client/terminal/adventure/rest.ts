import { distance } from "../../../shared/rules/grid.ts";
import type { Adventure } from "./adventure.ts";
import { alarmFor, goTo, has, notWithFoes } from "./deeds.ts";

const WAIT_TICKS = 10;

/** At a camp's fire if that has a rest left in it, and otherwise against the wall. */
export function rest(adventure: Adventure): string[] {
  const { hero, room, foes } = adventure;
  const { camp } = room;
  if (foes.length > 0) return [notWithFoes(adventure)];
  if (hero.hp === hero.maxHp) return ["You are as rested as anyone can be down here."];
  if (!camp || camp.rested.includes(hero.id)) return recover(adventure);
  const { lines } = adventure.carryOut((so) => {
    if (has(so, "rest") || adventure.foes.length > 0) return null;
    return distance(adventure.hero, camp) > 0 ? [goTo(camp)] : [];
  });
  return lines;
}

export function wait(adventure: Adventure): string[] {
  if (adventure.foes.length === 0 && canRecover(adventure)) return recover(adventure);
  const isAlarmed = alarmFor(adventure);
  return [
    "Time passes.",
    ...adventure.carryOut((_events, ticks) => (ticks < WAIT_TICKS && !isAlarmed() ? [] : null)).lines,
  ];
}

function recover(adventure: Adventure): string[] {
  const limit = "Without a potion or a campfire you will get no stronger than this.";
  if (!canRecover(adventure)) return [limit];
  const { lines } = adventure.carryOut(() => (canRecover(adventure) && adventure.foes.length === 0 ? [] : null));
  const isSpent = !canRecover(adventure) && adventure.hero.hp < adventure.hero.maxHp;
  const ending = adventure.foes.length > 0 ? "Something has found you." : "Some of your strength comes back.";
  return [`You sit with your back to the wall. ${ending}`, ...lines, ...(isSpent ? [limit] : [])];
}

export function canRecover({ view, hero }: Adventure): boolean {
  const { healing } = view.match.rules.settings;
  return healing !== null && hero.hp < Math.floor(hero.maxHp * (healing.upTo ?? 1));
}
