import { type Forecast, forecastDuel } from "../../../shared/rules/forecast.ts";
import { distance, type Place, terrainAt } from "../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf } from "../../../shared/rules/world.ts";
import { lookOf } from "../art/looks.ts";
import { TILE } from "./brush.ts";
import { type Actor, fanOut, glide, newActor, pointOf, sendTo, takeSpot } from "./motion.ts";
import type { Pose } from "./units.ts";

const FORECAST_RANGE = 5;
const HOP_HEIGHT = 7;

/** The units as they are drawn: where each is, and whether it is your friend or enemy. */
export class Cast {
  readonly actors = new Map<number, Actor>();
  private units: UnitView[] = [];
  private forecasts = new Map<number, Forecast>();

  /** `you` is shown at `predicted`, which may be ahead of the view. */
  place(view: View, you: number | null, predicted: Place | undefined): void {
    this.units = view.units.map((unit) => {
      return unit.id === you && predicted ? { ...unit, row: predicted.row, col: predicted.col } : unit;
    });
    const spots = fanOut(this.units);
    for (const id of this.actors.keys()) if (!findById(this.units, id)) this.actors.delete(id);
    for (const unit of this.units) {
      const actor = this.actors.get(unit.id) ?? newActor(unit);
      this.actors.set(unit.id, actor);
      sendTo(actor, unit);
      takeSpot(actor, spots.get(unit.id));
    }
    this.forecasts = forecastsFor(view, you);
  }

  /** Says whether anybody has further to go. */
  glide(elapsedMs: number, stepMs: number): boolean {
    let moving = false;
    for (const actor of this.actors.values()) moving = glide(actor, elapsedMs, stepMs) || moving;
    return moving;
  }

  /** Those in a room, from the back to the front. */
  poses(
    room: number,
    { tick, match }: View,
    you: number | null,
    isFlinching: (id: number) => boolean,
    calm: boolean,
  ): Pose[] {
    const me = you === null ? undefined : findById(this.units, you);
    const topPoints = Math.max(1, ...this.units.map(({ points }) => points));
    const poses: Pose[] = [];
    for (const unit of this.units) {
      const actor = this.actors.get(unit.id);
      if (!actor || unit.room !== room || (!isAlive(unit) && !unit.class)) continue;
      const stride = ((actor.position.x + actor.position.y) / TILE) * Math.PI;
      poses.push({
        unit,
        look: lookOf(match.rules, unit),
        point: pointOf(actor),
        facing: actor.facing,
        hop: calm ? 0 : HOP_HEIGHT * Math.abs(Math.sin(stride)),
        side: sideOf(unit, me),
        held: tick + 1 < unit.heldUntil,
        shielded: tick < unit.shieldedUntil,
        flinching: isFlinching(unit.id),
        leads: unit.points === topPoints,
        forecast: this.forecasts.get(unit.id) ?? null,
        nameSide: Math.sign(actor.spot.x),
      });
    }
    return poses.sort((a, b) => Number(isAlive(a.unit)) - Number(isAlive(b.unit)) || a.point.y - b.point.y);
  }
}

function sideOf(unit: UnitView, me: UnitView | undefined): Pose["side"] {
  if (!me) return unit.class ? "nobody" : "enemy";
  if (unit.id === me.id) return "you";
  return unit.team === me.team ? "friend" : "enemy";
}

/** How a duel with each nearby enemy would end, on the tile where that enemy stands. */
export function forecastsFor(view: View, you: number | null): Map<number, Forecast> {
  const forecasts = new Map<number, Forecast>();
  const me = you === null ? undefined : findById(view.units, you);
  if (!me || !isAlive(me)) return forecasts;
  for (const enemy of view.units) {
    if (enemy.team === me.team || !isAlive(enemy) || enemy.room !== me.room) continue;
    if (distance(me, enemy) > FORECAST_RANGE) continue;
    forecasts.set(enemy.id, forecastDuel(me, enemy, terrainAt(tilesOf(view, enemy), enemy), view.match.rules));
  }
  return forecasts;
}
