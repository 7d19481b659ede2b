import { quoted } from "../../../shared/formats/text.ts";
import { secondSkillAim } from "../../../shared/modes/dungeon/second-skill.ts";
import { isForFriends, isInRange, READY_AT, type Slot, type Stance } from "../../../shared/rules/aim.ts";
import { distance, floorTiles, neighbour, type Tile } from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { findRoute } from "../../../shared/rules/path.ts";
import { monsterOf } from "../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";
import { alarmFor, capitalised, goTo, has, isTrap, marksOn, the, yourSkills } from "./deeds.ts";
import type { Command } from "./parser.ts";
import { thingsCalled } from "./things.ts";
import { EVERYTHING } from "./words.ts";

const BOUT_TICKS = 100;

export function attack(adventure: Adventure, command: Command): string[] {
  const { hero } = adventure;
  if (command.thing.length > 0 && thingsCalled(adventure, command.thing)[0]?.is === "self") {
    return ["The dungeon needs no help with that."];
  }
  const { target, remarks } = targetOf(adventure, command.thing);
  if (!target) return ["There is nothing in sight to attack."];
  const means =
    command.second.length > 0
      ? thingsCalled(adventure, command.second, "belonging", "skill", "ability", "foe")
      : undefined;
  if (means?.[0]?.is === "skill") return cast(adventure, { ...command, second: [] }, means[0].slot);
  if (means?.length === 0 || (means?.[0]?.is === "belonging" && means[0].kind !== "weapon")) {
    remarks.push(`(What you have to fight with is your ${hero.weapon.toLowerCase()}.)`);
  }
  return [...remarks, ...bout(adventure, target, false)];
}

/** Steps off marked ground, and goes on with the fight. */
export function dodge(adventure: Adventure): string[] {
  const { hero } = adventure;
  const { target } = targetOf(adventure, []);
  if (marksOn(adventure, hero).length === 0)
    return ["No blast is aimed at where you stand. Other blows cannot be dodged."];
  const isHeld = hero.heldUntil > adventure.view.tick + 1;
  const opening = isHeld ? "You struggle to get clear." : "You spring aside.";
  return [opening, ...bout(adventure, target, true)];
}

/** One use of a skill, from as far off as it reaches. It is the one that the command names, or else the first. */
export function cast(adventure: Adventure, command: Command, asked?: Slot): string[] {
  const { view, hero, heroClass, stances } = adventure;
  const words = [...command.said.split(" "), ...command.thing, ...command.second];
  const lacked = Object.entries(view.match.rules.skills ?? {}).find(
    ([name, { title }]) => words.includes(title.toLowerCase()) && !stances.some((own) => own.name === name),
  );
  if (lacked) return [`A ${heroClass.title} has no ${lacked[1].title}. ${yourSkills(adventure)}`];
  const stance = adventure.stance(asked ?? slotNamed(adventure, words));
  if (!stance) return [yourSkills(adventure)];
  const { slot, skill } = stance;
  const isSkill = (word: string): boolean =>
    word === "2" || thingsCalled(adventure, [word], "skill", "ability").length > 0;
  const { target, remarks } = targetOf(
    adventure,
    [...command.thing, ...command.second].filter((word) => !isSkill(word)),
  );
  const isOnSelf = isForFriends(skill);
  if (!target && !isOnSelf) return [`There is nothing in sight to use ${skill.title} on.`];
  if (!isReady(adventure, slot)) {
    const seconds = Math.ceil((hero[READY_AT[slot]] - view.tick) / 10);
    return [`${skill.title} is not ready for another ${seconds} s. Attack, and you will use it as soon as it is.`];
  }
  const isAlarmed = alarmFor(adventure);
  const { lines, events } = adventure.carryOut((so, ticks) => {
    if (has(so, "skillLand") || isAlarmed() || ticks === BOUT_TICKS) return null;
    if (adventure.view.casts.length > 0) return [];
    if (isOnSelf) return [{ type: "skill", slot }];
    const foe = findById(adventure.foes, target?.id ?? 0);
    const aim = foe && aimOn(adventure, adventure.stance(slot) as Stance, foe);
    return foe ? [aim ? skillAt(slot, aim) : goTo(foe)] : null;
  });
  const isMiss = skill.damage.base > 0 && slot === 1 && has(events, "skillLand") && !has(events, "skillHit");
  return [...(isOnSelf ? [] : remarks), ...lines, ...(isMiss ? [`Your ${skill.title} misses.`] : [])];
}

function slotNamed(adventure: Adventure, words: readonly string[]): Slot {
  const isSecond = (word: string): boolean =>
    word === "2" || word === "second" || thingsCalled(adventure, [word], "skill")[0]?.slot === 2;
  return words.some(isSecond) ? 2 : 1;
}

/** Undefined while the monster is out of range. */
function aimOn({ foes }: Adventure, stance: Stance, foe: UnitView): Tile | undefined {
  return (stance.slot === 2 && secondSkillAim(stance, foe, foes)) || (isInRange(stance, foe) ? foe : undefined);
}

/** Fights with weapon, abilities and skills, until a monster falls or the player should think again. */
function bout(adventure: Adventure, target: UnitView | undefined, dodges: boolean): string[] {
  let lastSeen = target;
  adventure.game.quarry = target?.id ?? 0;
  const isAlarmed = alarmFor(adventure);
  const { lines, events } = adventure.carryOut((so, ticks) => {
    const { hero, view, foes } = adventure;
    const isMarked = marksOn(adventure, hero).length > 0;
    lastSeen = findById(foes, lastSeen?.id ?? 0) ?? lastSeen;
    if (dodges && isMarked && !isAlarmed()) return [goTo(safeGround(adventure, lastSeen ?? hero)), { type: "strike" }];
    if (!lastSeen || has(so, "death") || isAlarmed() || ticks >= BOUT_TICKS) return null;
    const isInReach = distance(hero, lastSeen) <= hero.reach && findById(foes, lastSeen.id);
    const strike: Order = isInReach ? { type: "strike", target: lastSeen.id } : { type: "strike" };
    // A skill may root its caster, or carry them onto a mark.
    if (view.marks.length > 0) return [goTo(safeStep(adventure, lastSeen)), strike];
    return [goTo(lastSeen), strike, ...skillOrders(adventure, lastSeen)];
  });
  const isLost = target && !adventure.isOver && !has(events, "death") && !findById(adventure.foes, target.id);
  if (isLost) return [...lines, `${capitalised(the(target))} slips away into the dark.`];
  return lines.length > 0 || !target ? lines : [`You go for ${the(target)}.`];
}

/** Whatever the words say, there is a target while any monster is in sight. */
function targetOf(adventure: Adventure, words: readonly string[]): { target?: UnitView; remarks: string[] } {
  const named = thingsCalled(adventure, words, "foe").map(({ unit }) => unit);
  const [target] = (named.length > 0 ? named : adventure.foes).toSorted(
    (a, b) => costOf(adventure, a) - costOf(adventure, b),
  );
  const isMeant = named.length > 0 || words.some((word) => EVERYTHING.has(word));
  return {
    target,
    remarks:
      target && !isMeant ? [`(No ${quoted(words.join(" "))} is fighting you, so you turn on ${the(target)}.)`] : [],
  };
}

/** The one that you were fighting, or else the nearest. One that outruns a hero is left for last. */
function costOf({ hero, view, game }: Adventure, foe: UnitView): number {
  if (foe.id === game.quarry) return -1;
  return monsterOf(view.match.rules, foe)?.tactic === "raid" ? 1000 + foe.hp : distance(hero, foe);
}

function isReady({ hero, view }: Adventure, slot: Slot): boolean {
  return hero[READY_AT[slot]] <= view.tick + 1;
}

/** Of two that are ready, only the first is cast. */
function skillOrders(adventure: Adventure, foe: UnitView): Order[] {
  return adventure.stances.flatMap((stance) => {
    if (!isReady(adventure, stance.slot)) return [];
    const aim = stance.slot === 2 ? secondSkillAim(stance, foe, adventure.foes) : isInRange(stance, foe) && foe;
    return aim ? [skillAt(stance.slot, aim)] : [];
  });
}

function skillAt(slot: Slot, { row, col }: Tile): Order {
  return { type: "skill", slot, row, col };
}

/** The next tile toward a goal, unless that is onto a mark from clear ground. */
function safeStep(adventure: Adventure, goal: Tile): Tile {
  const { hero, tiles } = adventure;
  const [dir] = findRoute(tiles, hero, goal, (tile) => isTrap(adventure, tile)) ?? [];
  const next = dir ? neighbour(hero, dir) : hero;
  return marksOn(adventure, next).length > marksOn(adventure, hero).length ? hero : next;
}

/** The unmarked tile that is soonest reached. Of several, the nearest to the goal. */
function safeGround(adventure: Adventure, goal: Tile): Tile {
  const { hero, tiles } = adventure;
  const choices = floorTiles(tiles)
    .filter((tile) => marksOn(adventure, tile).length === 0 && !isTrap(adventure, tile))
    .flatMap((tile) => {
      const route = findRoute(tiles, hero, tile, (step) => isTrap(adventure, step));
      return route ? { tile, cost: route.length + distance(tile, goal) / 100 } : [];
    });
  return choices.sort((a, b) => a.cost - b.cost)[0]?.tile ?? hero;
}
