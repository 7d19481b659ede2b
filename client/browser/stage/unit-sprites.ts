import { standingsOf } from "../../../shared/modes/standings.ts";
import { type Forecast, forecastDuel } from "../../../shared/rules/forecast.ts";
import { distance, type Place, samePlace } from "../../../shared/rules/grid.ts";
import { hazardAt } from "../../../shared/rules/ground.ts";
import { stepTicksOf } from "../../../shared/rules/pace.ts";
import { groundUnder } from "../../../shared/rules/relics.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { lookOf } from "../art/looks.ts";
import { landedCasts, lookOfCast } from "../art/skill-looks.ts";
import { teamStyle } from "../art/teams.ts";
import type { Scene } from "../state/feed.ts";
import { centreOf, TILE } from "./brush.ts";
import { arcOf } from "./impacts.ts";
import { fanOut, fling, glide, liftOf, type Motion, newMotion, pointOf, sendTo, takeSpot } from "./motion.ts";
import { holds, holdsTile, type Rect, square } from "./rect.ts";
import { heightOf, type Pose, type Side } from "./units.ts";

const FORECAST_RANGE = 5;
const HOP_HEIGHT = 7;
/** A unit that is slower still waits on each tile. Otherwise it would be drawn far from where it can be hit. */
const SLOWEST_PACE = 2;

/** By the heroes' ids. */
export type Places = ReadonlyMap<unknown, Place | undefined>;

/** A unit on the minimap. */
export type Dot = Pick<Pose, "point" | "side" | "team" | "leads">;

/** The units as they are drawn: where each is, and whether it is your friend or enemy. */
export class UnitSprites {
  readonly motions = new Map<number, Motion>();
  /** Only those in here are placed, since most of a crowd are far from the camera. */
  area = square(Number.POSITIVE_INFINITY);
  private units: UnitView[] = [];
  /** Those on stage. They are listed for the first frame after they were placed. */
  private actors: { unit: UnitView; motion: Motion; isNeeded: boolean; pose: Pose | null }[] | null = null;
  private me: UnitView | undefined;
  private leaders = new Set<number>();
  private earners = new Set<number>();
  private forecasts = new Map<number, Forecast>();

  /** Puts those who have just come into view on their tiles, and moves nobody. */
  admit({ units }: View): void {
    for (const unit of units)
      if (holdsTile(this.area, unit) && !this.motions.has(unit.id)) this.motions.set(unit.id, newMotion(unit));
  }

  /** Starts the flights of those whom skills or a crowd have moved in a scene. Call it before `place`. */
  displace({ view, events, before }: Scene): void {
    const landed = landedCasts(before, events);
    for (const event of events) {
      if (event.type !== "displace") continue;
      const motion = this.motions.get(event.unit);
      const unit = findById(view.units, event.unit);
      const cast = landed.find(({ id }) => id === event.by);
      if (motion && unit) fling(motion, unit, arcOf(cast && lookOfCast(view, cast), event.by === unit.id));
    }
  }

  /** `you` is shown at `predicted`, which may be ahead of the view. So are a shared screen's heroes, at their `places`. */
  place(view: View, you: number | null, predicted: Place | undefined, places?: Places): void {
    const matters = (unit: UnitView): boolean => {
      if (unit.id === you || holdsTile(this.area, unit)) return true;
      const cast = findById(view.casts, unit.id);
      return !!cast && holdsTile(this.area, cast);
    };
    this.units = view.units.filter(matters).map((unit) => {
      const ahead = unit.id === you ? predicted : places?.get(unit.id);
      return ahead?.room === unit.room ? { ...unit, row: ahead.row, col: ahead.col } : unit;
    });
    this.actors = null;
    const spots = fanOut(this.units);
    for (const id of this.motions.keys()) if (!findById(this.units, id)) this.motions.delete(id);
    for (const unit of this.units) {
      const motion = this.motions.get(unit.id) ?? newMotion(unit);
      this.motions.set(unit.id, motion);
      if (!samePlace(motion.place, unit)) motion.pace = paceOf(view, unit);
      sendTo(motion, unit);
      takeSpot(motion, spots.get(unit.id));
    }
    this.me = you === null ? undefined : findById(this.units, you);
    this.forecasts = forecastsFor(view, you);
  }

  /** Those who lead wear a crown, and the `earners` get a gold rim. */
  showScoring(view: View, earners: readonly { id: number }[]): void {
    this.leaders = new Set(leadersOf(view));
    this.earners = new Set(earners.map(({ id }) => id));
  }

  /** Says whether anybody has further to go. */
  glide(elapsedMs: number, stepMs: number): boolean {
    let moving = false;
    for (const motion of this.motions.values()) moving = glide(motion, elapsedMs, stepMs) || moving;
    return moving;
  }

  /**
   * Those in a room who are within `shot`, from the back to the front. So are your hero and those who cast near it, wherever
   * they are. A unit keeps its pose until it is placed again, and until then only what moves is set anew.
   */
  poses(room: number, view: View, shot: Rect, isFlinching: (id: number) => boolean, calm: boolean): Pose[] {
    this.actors ??= this.units
      .filter((unit) => unit.room === room && (isAlive(unit) || unit.class))
      .map((unit) => ({
        unit,
        motion: this.motions.get(unit.id) as Motion,
        isNeeded: unit === this.me || !!findById(view.casts, unit.id),
        pose: null,
      }));
    const poses: Pose[] = [];
    for (const actor of this.actors) {
      const { unit, motion } = actor;
      if (!actor.isNeeded && !holds(shot, motion.position)) continue;
      actor.pose ??= this.poseOf(view, unit, motion);
      const { pose } = actor;
      const stride = ((motion.position.x + motion.position.y) / TILE) * Math.PI;
      pose.point = pointOf(motion);
      pose.lift = calm ? 0 : liftOf(motion);
      pose.hop = calm || motion.flight ? 0 : HOP_HEIGHT * Math.abs(Math.sin(stride));
      pose.flinching = isFlinching(unit.id);
      poses.push(pose);
    }
    return poses.sort((a, b) => layerOf(a) - layerOf(b) || a.point.y - b.point.y);
  }

  private poseOf(view: View, unit: UnitView, motion: Motion): Pose {
    const { tick, match, teams } = view;
    return {
      unit,
      look: lookOf(match.rules, unit),
      point: motion.position,
      height: heightOf(unit, match.rules.settings.heroSize),
      facing: motion.facing,
      lift: 0,
      hop: 0,
      side: sideOf(unit, this.me),
      held: tick + 1 < unit.heldUntil,
      slowed: tick < unit.slowedUntil || !!hazardAt(view, unit, unit.team)?.slows,
      shielded: tick < unit.shieldedUntil,
      flinching: false,
      leads: this.leaders.has(unit.id),
      earns: this.earners.has(unit.id),
      lean: Math.sign(motion.spot.x),
      forecast: this.forecasts.get(unit.id) ?? null,
      team: teams.length > 0 ? teamStyle(unit.team) : undefined,
    };
  }

  /** The living in a room, but for your hero. */
  dots(room: number, { teams, units }: View): Dot[] {
    const { me } = this;
    return units
      .filter((unit) => unit.room === room && isAlive(unit) && unit.id !== me?.id)
      .map((unit) => ({
        point: this.motions.get(unit.id)?.position ?? centreOf(unit),
        side: sideOf(unit, me),
        team: teams.length > 0 ? teamStyle(unit.team) : undefined,
        leads: this.leaders.has(unit.id),
      }));
  }
}

/** The heroes who rank first. Nobody leads before anybody has scored, or while all are level. */
export function leadersOf(view: View): number[] {
  const standings = standingsOf(view);
  const first = standings.filter(({ rank }) => rank === 1);
  const leads = first.length < standings.length && first.some(({ points, wins }) => points > 0 || wins);
  return leads ? first.map(({ id }) => id) : [];
}

function paceOf(view: View, unit: UnitView): number {
  const { rules } = view.match;
  return Math.min(SLOWEST_PACE, stepTicksOf(view, rules, unit, view.tick) / rules.settings.stepTicks);
}

/** Graves lie under the living, and nobody stands in front of your own hero. */
function layerOf({ unit, side }: Pose): number {
  return isAlive(unit) ? (side === "you" ? 2 : 1) : 0;
}

function sideOf(unit: UnitView, me: UnitView | undefined): Side {
  if (!me) return unit.class ? "nobody" : "enemy";
  if (unit.id === me.id) return "you";
  return unit.team === me.team ? "friend" : "enemy";
}

/** How a duel with each nearby enemy would end, on the tile where that enemy stands. */
export function forecastsFor(view: View, you: number | null): Map<number, Forecast> {
  const forecasts = new Map<number, Forecast>();
  const me = you === null ? undefined : findById(view.units, you);
  if (!me || !isAlive(me)) return forecasts;
  const { rules } = view.match;
  for (const enemy of view.units) {
    if (enemy.team === me.team || !isAlive(enemy) || enemy.room !== me.room) continue;
    if (distance(me, enemy) > FORECAST_RANGE) continue;
    const ground = groundUnder(view, rules, { ...enemy, class: me.class, relics: me.relics });
    forecasts.set(enemy.id, forecastDuel(me, enemy, ground, rules));
  }
  return forecasts;
}
