import { quoted } from "../../../shared/formats/text.ts";
import { isInRange } from "../../../shared/rules/aim.ts";
import { distance, floorTiles, neighbour, type Tile } from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { findRoute } from "../../../shared/rules/path.ts";
import { monsterOf } from "../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Adventure } from "./adventure.ts";
import { alarmFor, capitalised, goTo, has, isTrap, marksOn, the } from "./deeds.ts";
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
  if (means?.[0]?.is === "skill") return cast(adventure, { ...command, second: [] });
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

/** One use of the skill, from as far off as it reaches. */
export function cast(adventure: Adventure, command: Command): string[] {
  const { stance, view, heroClass } = adventure;
  if (!stance) return ["You have no skill to use."];
  const { title } = stance.skill;
  const words = [command.said, ...command.thing, ...command.second];
  const other = Object.values(view.match.rules.skills ?? {}).find(
    (skill) => skill.title !== title && words.includes(skill.title.toLowerCase()),
  );
  if (other) return [`A ${heroClass.title} has no ${other.title}. Your skill is ${title}.`];
  const aimedAt = words.slice(1).filter((word) => thingsCalled(adventure, [word], "skill", "ability").length === 0);
  const { target, remarks } = targetOf(adventure, aimedAt);
  if (!target) return [`There is nothing in sight to use ${title} on.`];
  if (!isReady(adventure)) {
    const seconds = Math.ceil((adventure.hero.skillAt - view.tick) / 10);
    return [`${title} is not ready for another ${seconds} s. Attack, and you will use it as soon as it is.`];
  }
  const isAlarmed = alarmFor(adventure);
  const { lines, events } = adventure.carryOut((so, ticks) => {
    const foe = findById(adventure.foes, target.id);
    if (has(so, "skillLand") || isAlarmed() || ticks === BOUT_TICKS) return null;
    if (adventure.view.casts.length > 0) return [];
    return foe ? (skillOrder(adventure, foe) ?? [goTo(foe)]) : null;
  });
  const missed = has(events, "skillLand") && !has(events, "skillHit") ? [`Your ${title} misses.`] : [];
  return [...remarks, ...lines, ...missed];
}

/** Fights with weapon, abilities and skill, until a monster falls or the player should think again. */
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
    return [goTo(lastSeen), strike, ...(skillOrder(adventure, lastSeen) ?? [])];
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

function isReady({ hero, view }: Adventure): boolean {
  return hero.skillAt <= view.tick + 1;
}

function skillOrder(adventure: Adventure, foe: UnitView): Order[] | undefined {
  const { stance } = adventure;
  return stance && isReady(adventure) && isInRange(stance, foe)
    ? [{ type: "skill", row: foe.row, col: foe.col }]
    : undefined;
}

/** The next tile toward a goal, unless that is onto a mark from clear ground. */
function safeStep(adventure: Adventure, goal: Tile): Tile {
  const { hero, room } = adventure;
  const [dir] = findRoute(room.tiles, hero, goal, (tile) => isTrap(adventure, tile)) ?? [];
  const next = dir ? neighbour(hero, dir) : hero;
  return marksOn(adventure, next).length > marksOn(adventure, hero).length ? hero : next;
}

/** The unmarked tile that is soonest reached. Of several, the nearest to the goal. */
function safeGround(adventure: Adventure, goal: Tile): Tile {
  const { hero, room } = adventure;
  const choices = floorTiles(room.tiles)
    .filter((tile) => marksOn(adventure, tile).length === 0 && !isTrap(adventure, tile))
    .flatMap((tile) => {
      const route = findRoute(room.tiles, hero, tile, (step) => isTrap(adventure, step));
      return route ? { tile, cost: route.length + distance(tile, goal) / 100 } : [];
    });
  return choices.sort((a, b) => a.cost - b.cost)[0]?.tile ?? hero;
}
