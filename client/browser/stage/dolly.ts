import { between, gap, type Point, TILE } from "./brush.ts";

/** The action may stray this far before the camera moves, so that it does not twitch at every step. */
const SLACK = { gliding: TILE, calm: 3 * TILE };
const EASE_MS = 220;
/** With reduced motion the picture stands still for at least this long between two cuts. */
const LEAST_STILL_MS = 2500;
/** In the stage's units. Nearer than this, a glide has arrived. */
const ARRIVED = 0.5;

/** Carries the camera that goes to the action. */
export class Dolly {
  point: Point;
  /** Whether it has yet to reach the action. */
  busy = false;
  private goal: Point;
  /** The camera chases this as this chases the goal, so that a glide starts as softly as it ends. */
  private pacer: Point;
  private cutAt = Number.NEGATIVE_INFINITY;

  constructor(start: Point) {
    this.point = this.goal = this.pacer = start;
  }

  glide(action: Point, elapsedMs: number): void {
    if (gap(this.goal, action) > SLACK.gliding) this.goal = action;
    const share = 1 - Math.exp(-elapsedMs / EASE_MS);
    this.pacer = between(this.pacer, this.goal, share);
    this.busy = gap(this.point, this.goal) > ARRIVED;
    if (this.busy) this.point = between(this.point, this.pacer, share);
  }

  /** In place of `glide`, for reduced motion. */
  cut(action: Point, now: number): void {
    this.busy = gap(this.point, action) > SLACK.calm;
    if (!this.busy || now < this.cutAt + LEAST_STILL_MS) return;
    this.point = this.goal = this.pacer = action;
    this.cutAt = now;
  }
}
