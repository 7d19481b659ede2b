import { hasEscaped } from "../../../../shared/modes/dungeon/doors.ts";
import { RANKINGS } from "../../../../shared/modes/rankings.ts";
import type { Place } from "../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import type { ObjectiveLooks } from "../../modes/looks.ts";
import type { Scene } from "../../state/feed.ts";

/** What the camera that goes to the action is showing. Its times are the viewer's, however fast a replay runs. */
export interface Choice {
  /** The middle of the action, which need not be that of a tile. Null while there is no hero to show. */
  spot: Place | null;
  /** How long the camera has stayed with this action. */
  heldMs: number;
  /** How hard each unit has been fighting of late: about 1 for a full bar of health, dealt or lost. */
  heat: ReadonlyMap<number, number>;
}

/** Those who are within this many tiles of a spot are in its shot, even on a phone. */
const REACH = 5;
export const LEAST_HOLD_MS = 5000;
/** The search for a better fight compares every hero with every other, which is too much for every tick. */
const LOOK_ROUND_MS = 1000;
/** Another fight must be this much better to be worth the move. */
const WORTH_MOVING = 1.5;
const HEAT_HALF_LIFE_MS = 1500;
/** A fallen unit whose heat has sunk below this is no longer worth a look. */
const COLD = 0.4;
/** What multiplies the worth of a unit or of a shot. */
const WORTH = { person: 3, bot: 1, monster: 0.5, leader: 1.5, heat: 4, contested: 3, objective: 1.5 };

interface Subject {
  unit: UnitView;
  worth: number;
}

export function firstChoice(view: View, looks: ObjectiveLooks = {}): Choice {
  const heat = new Map<number, number>();
  return { spot: bestSpot(looks.interest?.(view) ?? [], subjectsOf(view, heat)), heldMs: 0, heat };
}

/** The camera drifts with the fight that it has, and leaves it for a clearly better one, or when no hero is left. */
export function nextChoice(choice: Choice, scene: Scene, tickMs: number, looks: ObjectiveLooks = {}): Choice {
  const { view } = scene;
  if (!scene.before) return firstChoice(view, looks);
  const goals = looks.interest?.(view) ?? [];
  const heat = heatAfter(choice.heat, scene, tickMs);
  const subjects = subjectsOf(view, heat);
  const shown = choice.spot ? inShot(subjects, choice.spot) : [];
  if (!shown.some(({ unit }) => unit.class)) return { spot: bestSpot(goals, subjects) ?? choice.spot, heldMs: 0, heat };

  const spot = middleOf(shown);
  const looksRound = choice.heldMs >= LEAST_HOLD_MS && choice.heldMs % LOOK_ROUND_MS < tickMs;
  const rival = looksRound && bestSpot(goals, subjects);
  const isBetter = rival && interestOf(goals, subjects, rival) > WORTH_MOVING * interestOf(goals, subjects, spot);
  return isBetter ? { spot: rival, heldMs: 0, heat } : { spot, heldMs: choice.heldMs + tickMs, heat };
}

function heatAfter(old: Choice["heat"], { view, events }: Scene, tickMs: number): Choice["heat"] {
  const cooling = 0.5 ** (tickMs / HEAT_HALF_LIFE_MS);
  const heat = new Map(view.units.map(({ id }) => [id, (old.get(id) ?? 0) * cooling]));
  const warm = (id: number, by: number): unknown => heat.set(id, (heat.get(id) ?? 0) + by);
  for (const event of events) {
    if (event.type === "death") warm(event.unit, 1);
    if (event.type === "respawn") heat.delete(event.unit);
    if (!("target" in event && "damage" in event)) continue;
    const share = Math.min(1, event.damage / (findById(view.units, event.target)?.maxHp || event.damage || 1));
    warm(event.attacker, share);
    warm(event.target, share);
  }
  return heat;
}

/** Everybody who is worth showing. */
function subjectsOf({ units, match }: View, heat: Choice["heat"]): Subject[] {
  const { score } = RANKINGS[match.mode];
  const bestScore = Math.max(1, ...units.filter((unit) => unit.class).map(score));
  return units.flatMap((unit) => {
    const ownHeat = heat.get(unit.id) ?? 0;
    if (hasEscaped(unit) || (!isAlive(unit) && ownHeat < COLD)) return [];
    const kind = !unit.class ? WORTH.monster : unit.bot ? WORTH.bot : WORTH.person;
    return { unit, worth: kind * (score(unit) === bestScore ? WORTH.leader : 1) * (1 + WORTH.heat * ownHeat) };
  });
}

function bestSpot(goals: readonly Place[], subjects: readonly Subject[]): Place | null {
  const [best] = subjects
    .filter(({ unit }) => unit.class)
    .map(({ unit }) => ({ unit, interest: interestOf(goals, subjects, unit) }))
    .sort((a, b) => b.interest - a.interest);
  return best ? middleOf(inShot(subjects, best.unit)) : null;
}

function interestOf(goals: readonly Place[], subjects: readonly Subject[], spot: Place): number {
  const shown = inShot(subjects, spot);
  const isContested = shown.some(({ unit }) => unit.team !== shown[0]?.unit.team);
  const hasObjective = goals.some((place) => isNear(place, spot));
  return sumOf(shown, () => 1) * (isContested ? WORTH.contested : 1) * (hasObjective ? WORTH.objective : 1);
}

function inShot(subjects: readonly Subject[], spot: Place): Subject[] {
  return subjects.filter(({ unit }) => isNear(unit, spot));
}

function isNear(a: Place, b: Place): boolean {
  return a.room === b.room && (a.row - b.row) ** 2 + (a.col - b.col) ** 2 <= REACH ** 2;
}

/** To half a tile, or else the spot would creep for as long as its fighters cool, and keep the stage drawing. */
function middleOf(shown: readonly Subject[]): Place {
  const mean = (axis: "row" | "col"): number =>
    Math.round((2 * sumOf(shown, (unit) => unit[axis])) / sumOf(shown, () => 1)) / 2;
  return { room: shown[0]?.unit.room ?? 0, row: mean("row"), col: mean("col") };
}

/** Each unit counts by its worth. */
function sumOf(subjects: readonly Subject[], measure: (unit: UnitView) => number): number {
  return subjects.reduce((sum, { unit, worth }) => sum + worth * measure(unit), 0);
}
