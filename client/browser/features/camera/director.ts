import { MODES } from "../../../../shared/modes/index.ts";
import { hasEscaped } from "../../../../shared/rules/doors.ts";
import type { Place } from "../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { objectiveLooksOf } from "../../modes/arena/looks.ts";
import type { Scene } from "../../state/feed.ts";

/** What the camera that goes to the action is showing. Its times are the viewer's, however fast a replay runs. */
export interface Take {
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
const TEMPTATION = 1.5;
const HEAT_HALF_LIFE_MS = 1500;
/** A fallen unit whose heat has sunk below this is no longer worth a look. */
const COLD = 0.4;
/** What multiplies the worth of a unit or of a shot. */
const WORTH = { person: 3, bot: 1, monster: 0.5, leader: 1.5, heat: 4, contested: 3, objective: 1.5 };

interface Player {
  unit: UnitView;
  worth: number;
}

export function firstTake(view: View): Take {
  const heat = new Map<number, number>();
  return { spot: bestSpot(view, playersOf(view, heat)), heldMs: 0, heat };
}

/** The camera drifts with the fight that it has, and leaves it for a clearly better one, or when no hero is left. */
export function nextTake(take: Take, scene: Scene, tickMs: number): Take {
  const { view } = scene;
  if (!scene.before) return firstTake(view);
  const heat = heatAfter(take.heat, scene, tickMs);
  const players = playersOf(view, heat);
  const shown = take.spot ? inShot(players, take.spot) : [];
  if (!shown.some(({ unit }) => unit.class)) return { spot: bestSpot(view, players) ?? take.spot, heldMs: 0, heat };

  const spot = middleOf(shown);
  const looksRound = take.heldMs >= LEAST_HOLD_MS && take.heldMs % LOOK_ROUND_MS < tickMs;
  const rival = looksRound && bestSpot(view, players);
  const isTempted = rival && interestOf(view, players, rival) > TEMPTATION * interestOf(view, players, spot);
  return isTempted ? { spot: rival, heldMs: 0, heat } : { spot, heldMs: take.heldMs + tickMs, heat };
}

function heatAfter(old: Take["heat"], { view, events }: Scene, tickMs: number): Take["heat"] {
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
function playersOf({ units, match }: View, heat: Take["heat"]): Player[] {
  const { score } = MODES[match.mode];
  const bestScore = Math.max(1, ...units.filter((unit) => unit.class).map(score));
  return units.flatMap((unit) => {
    const warmth = heat.get(unit.id) ?? 0;
    if (hasEscaped(unit) || (!isAlive(unit) && warmth < COLD)) return [];
    const kind = !unit.class ? WORTH.monster : unit.bot ? WORTH.bot : WORTH.person;
    return { unit, worth: kind * (score(unit) === bestScore ? WORTH.leader : 1) * (1 + WORTH.heat * warmth) };
  });
}

function bestSpot(view: View, players: readonly Player[]): Place | null {
  const [best] = players
    .filter(({ unit }) => unit.class)
    .map(({ unit }) => ({ unit, interest: interestOf(view, players, unit) }))
    .sort((a, b) => b.interest - a.interest);
  return best ? middleOf(inShot(players, best.unit)) : null;
}

function interestOf(view: View, players: readonly Player[], spot: Place): number {
  const shown = inShot(players, spot);
  const isContested = shown.some(({ unit }) => unit.team !== shown[0]?.unit.team);
  const places = objectiveLooksOf(view.match).interest?.(view) ?? [];
  const hasObjective = places.some((place) => isNear(place, spot));
  return sumOf(shown, () => 1) * (isContested ? WORTH.contested : 1) * (hasObjective ? WORTH.objective : 1);
}

function inShot(players: readonly Player[], spot: Place): Player[] {
  return players.filter(({ unit }) => isNear(unit, spot));
}

function isNear(a: Place, b: Place): boolean {
  return a.room === b.room && (a.row - b.row) ** 2 + (a.col - b.col) ** 2 <= REACH ** 2;
}

/** To half a tile, or else the spot would creep for as long as its fighters cool, and keep the stage drawing. */
function middleOf(shown: readonly Player[]): Place {
  const mean = (axis: "row" | "col"): number =>
    Math.round((2 * sumOf(shown, (unit) => unit[axis])) / sumOf(shown, () => 1)) / 2;
  return { room: shown[0]?.unit.room ?? 0, row: mean("row"), col: mean("col") };
}

/** Each unit counts by its worth. */
function sumOf(players: readonly Player[], measure: (unit: UnitView) => number): number {
  return players.reduce((sum, { unit, worth }) => sum + worth * measure(unit), 0);
}
