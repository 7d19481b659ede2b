// How a bot casts its skills. It knows none by name: it judges each by its effects, so it can use those of house rules.

import { atLevel } from "../content/heroes.ts";
import type { Skill } from "../content/skills.ts";
import { type Aim, aimAt, isForFriends, isInRange, READY_AT, SLOTS, type Stance, stanceOf } from "../rules/aim.ts";
import { distance, type Tile } from "../rules/grid.ts";
import type { Order } from "../rules/orders.ts";
import { classOf } from "../rules/ruleset.ts";
import type { UnitView } from "../rules/view.ts";
import type { Level } from "./levels.ts";
import { isDue, isHome, type Outlook, whim } from "./outlook.ts";

/** Where a cast that goes wide lands, in rows and columns. */
const MISSES = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/** So much damage is worth 1 in the units of a `Liking`. */
export const HP_PER_WORTH = 80;
/** What the other things that a skill does are worth, in those units. */
const WORTH = { hold: 0.6, slow: 0.2, homeUnderMe: 8, homeUnderFoe: 4, hazard: 5, hazardBeside: 1.5, wanted: 25 };
/** A cast that is worth less is kept for later. */
const WORTH_CASTING = 3;
/** A bot shapes the ground for a fight only if an enemy is this near. */
const FIGHT_STEPS = 3;

/** What a bot makes of standing on a tile. */
export type Liking = (tile: Tile) => number;

/** What a mode, an objective or a level adds to a bot's choice of where to cast. */
export interface Judgement {
  liking: Liking;
  /** The worth of landing on these tiles, whoever is there. */
  tilesWorth?(tiles: readonly Tile[]): number;
  /** Whether an enemy matters more than the others. */
  isWanted?(foe: UnitView): boolean;
  /** The tiles that are worth trying. Without it they are the enemies' and the bot's own. */
  targets?(stance: Stance): readonly Tile[];
  /** The chance that an enemy is on these tiles when the skill lands. */
  chance?(stance: Stance, tiles: readonly Tile[], foe: UnitView): number;
  /** The least worth for which it casts. */
  patience?: number;
}

/** A hero winds up one skill at a time, so this is one order at most. */
export function cast(outlook: Outlook, level: Level, judgement: Judgement): Order[] {
  const { me, view, foes } = outlook;
  const hasUse = foes.length > 0 || judgement.tilesWorth;
  if (!hasUse || !isDue(view, me.shieldedUntil) || whim(me, view.tick) >= level.eagerness) return [];
  // The second comes first, since it makes the ground on which the first hits harder.
  for (const slot of SLOTS.toReversed()) {
    const stance = isDue(view, me[READY_AT[slot]]) && stanceOf(view, view.match.rules, me, slot);
    // What makes a hero wanted, such as something that it carries, is lost when a skill moves it.
    if (stance && judgement.isWanted?.(me) && stance.skill.effects.some(({ dash, swap }) => dash || swap)) continue;
    const target = stance && (level.choosy ? bestTarget : plainTarget)(outlook, stance, judgement);
    if (!target) continue;
    const [down, across] = whim(me, -view.tick) < level.aim ? [0, 0] : (MISSES[view.tick % MISSES.length] ?? [0, 0]);
    const [row, col] = [Math.max(0, target.row + down), Math.max(0, target.col + across)];
    return [slot === 1 ? { type: "skill", row, col } : { type: "skill", slot, row, col }];
  }
  return [];
}

function plainTarget(outlook: Outlook, stance: Stance, judgement: Judgement): Tile | undefined {
  const { me, foes } = outlook;
  const foe = isForFriends(stance.skill)
    ? foes.some((one) => distance(me, one) <= FIGHT_STEPS) && me
    : foes.find((one) => isInRange(stance, one));
  return foe || (judgement.tilesWorth && bestTarget(outlook, stance, judgement));
}

function bestTarget(outlook: Outlook, stance: Stance, judgement: Judgement): Tile | undefined {
  let best: Tile | undefined;
  let bestWorth = judgement.patience ?? WORTH_CASTING;
  for (const target of judgement.targets?.(stance) ?? usualTargets(outlook, stance, judgement)) {
    const worth = worthOfAim(outlook, stance, aimAt(stance, target), judgement);
    if (worth > bestWorth) [best, bestWorth] = [target, worth];
  }
  return best;
}

export function usualTargets({ me, foes }: Outlook, { reach }: Stance, { tilesWorth }: Judgement): Tile[] {
  const afar = tilesWorth
    ? MISSES.map(([down, across]) => ({ row: me.row + down * reach, col: me.col + across * reach }))
    : [];
  const onMap = afar.map(({ row, col }) => ({ row: Math.max(0, row), col: Math.max(0, col) }));
  return [...foes.filter((foe) => distance(me, foe) <= reach + 1), me, ...onMap];
}

function worthOfAim(outlook: Outlook, stance: Stance, { at, tiles }: Aim, judgement: Judgement): number {
  const { me, foes } = outlook;
  const { skill } = stance;
  let worth = (judgement.tilesWorth?.(tiles) ?? 0) + groundWorth(outlook, skill, tiles);
  let surest = 0;
  for (const foe of foes) {
    const chance = (judgement.chance ?? usualChance(outlook))(stance, tiles, foe);
    if (chance === 0 || (surest > 0 && skill.pierces === false)) continue;
    worth += chance * hitWorth(outlook, skill, foe, judgement) * (surest > 0 ? skill.splash : 1);
    surest = Math.max(surest, chance);
  }
  for (const { dash, swap, heal } of skill.effects) {
    if (dash || swap) worth += ((dash ? 1 : surest) * (judgement.liking(at) - judgement.liking(me))) / 2;
    if (heal && me.hp < me.maxHp / 2) worth += WORTH_CASTING;
  }
  return worth;
}

/** An enemy who cannot step away is the surest. */
function usualChance({ view }: Outlook): NonNullable<Judgement["chance"]> {
  return ({ skill }, tiles, foe) => {
    if (!covers(tiles, foe)) return 0;
    return foe.heldUntil > view.tick + skill.windupTicks ? 1 : 0.5;
  };
}

export function covers(tiles: readonly Tile[], { row, col }: Tile): boolean {
  return tiles.some((tile) => tile.row === row && tile.col === col);
}

/** One who may die of it is worth the most. */
function hitWorth({ me }: Outlook, skill: Skill, foe: UnitView, { isWanted }: Judgement): number {
  const damage = atLevel(skill.damage, me.level);
  let worth = (damage / HP_PER_WORTH) * (foe.hp <= 1.5 * damage ? 3 : 1);
  for (const { hold = 0, slow = 0, push, pull, swap } of skill.effects) {
    worth += hold * WORTH.hold + slow * WORTH.slow + ((push || pull || swap) && isWanted?.(foe) ? WORTH.wanted : 0);
  }
  return worth;
}

/** Home ground is good where a fight is coming, and a hazard is good under an enemy or beside it. */
function groundWorth(outlook: Outlook, { effects }: Skill, tiles: readonly Tile[]): number {
  const { me, view, foes } = outlook;
  const home = me.class && classOf(view.match.rules, me.class).home;
  const near = foes.filter((foe) => distance(me, foe) <= FIGHT_STEPS);
  const isBehind = (tile: Tile): boolean =>
    !covers(tiles, tile) && tiles.some((one) => distance(one, tile) === 1 && distance(me, tile) < distance(me, one));
  let worth = 0;
  for (const { ground, burns, slows, behind } of effects) {
    const isGained = (tile: Tile): boolean => (behind ? isBehind(tile) : covers(tiles, tile)) && !isHome(outlook, tile);
    if (near.length > 0 && ground && (ground === "thicket" ? "woods" : ground) === home)
      worth += (isGained(me) ? WORTH.homeUnderMe : 0) + near.filter(isGained).length * WORTH.homeUnderFoe;
    if (!burns && !slows) continue;
    for (const foe of foes) {
      if (covers(tiles, foe)) worth += WORTH.hazard;
      else if (tiles.some((tile) => distance(tile, foe) === 1)) worth += WORTH.hazardBeside;
    }
  }
  return worth;
}
