import { DOOR } from "../../../shared/content/terrain.ts";
import { holdsCaster, READY_AT, stanceOf } from "../../../shared/rules/aim.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import {
  type Direction,
  distance,
  isWalkable,
  neighbour,
  type Place,
  samePlace,
  type Tile,
} from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { stepTicksOf } from "../../../shared/rules/pace.ts";
import { findLeg, LEG_STEPS } from "../../../shared/rules/path.ts";
import { skillWithRelics } from "../../../shared/rules/relics.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf } from "../../../shared/rules/world.ts";
import type { CastOrder } from "./caster.ts";

export type Walk = Extract<Order, { type: "move" | "goto" }>;

export interface Pace extends Pick<Settings, "stepTicks" | "contact"> {
  tickMs: number;
}

/** The most steps shown ahead of the server, so that the hero stops when the connection stalls. */
const MAX_STEPS_AHEAD = 3;
/** A cast that the server has not shown after this long was refused. */
const CAST_PATIENCE_MS = 1500;

/** Shows your hero's steps before the server confirms them, and drops those it does not. Callers give the time. */
export class Prediction {
  private readonly you: number;
  private readonly pace: Pace;
  private view: View;
  private seq: number;
  private waiting: Walk[] = [];
  private heading: Direction | null = null;
  private route: Direction[] = [];
  /** Where a walk ends that is too long for `route` to hold at once. */
  private goal: Tile | null = null;
  /** A cast that the view does not show yet. `readyAt` is its skill's before it. */
  private casting: (CastOrder & { sent: { tick: number; readyAt: number } | null }) | null = null;
  /** Steps shown but not yet confirmed, each with the order that it followed and the wait expected after it. */
  private ahead: { place: Place; seq: number; shownAt: number; ticks: number }[] = [];
  /** The wait after the last step shown, and after the last one confirmed. Ground, relics and skills change it. */
  private shownTicks: number;
  private confirmedTicks: number;
  /** How long the server took to confirm the last step. */
  private lagMs = 0;
  /** When the view came. */
  private viewAt = 0;
  private steppedAt = Number.NEGATIVE_INFINITY;
  private ticksOverdue = 0;

  constructor(view: View, you: number, pace: Pace) {
    this.view = view;
    this.you = you;
    this.pace = pace;
    this.seq = this.me?.seq ?? 0;
    this.shownTicks = this.confirmedTicks = pace.stepTicks;
  }

  /** Where to show the hero. */
  get place(): Place | undefined {
    return this.ahead.at(-1)?.place ?? this.me;
  }

  get pendingCast(): CastOrder | null {
    return this.casting;
  }

  /** When `advance` next has work to do, or null if it has none. */
  get dueAt(): number | null {
    if (this.waiting.length > 0 || this.casting?.sent === null) return this.settledAt;
    return this.nextPlace() ? this.steppedAt + this.stepMs : null;
  }

  order(walk: Walk): void {
    this.waiting.push(walk);
  }

  /** A cast waits its turn like a walk, so that the server makes it from the tile that is shown. */
  cast(order: CastOrder): void {
    this.casting = { ...order, sent: null };
  }

  /** Takes a step if one is due, and returns the orders to send now. */
  advance(now: number): Order[] {
    const orders = now >= this.settledAt ? this.flush() : [];
    const place = now >= this.steppedAt + this.stepMs ? this.nextPlace() : null;
    const { me, view } = this;
    if (place && me) {
      const ticks = ticksAfterStep(view, me, place, view.tick + Math.ceil(this.lagMs / this.pace.tickMs));
      this.route.shift();
      this.ahead.push({ place, seq: this.seq, shownAt: now, ticks });
      if (this.goal && this.route.length === 0) this.planWalk(this.goal);
      // A timer that fires a little late must not slow the walk.
      const due = this.steppedAt + this.stepMs;
      this.steppedAt = now - due < this.pace.tickMs ? due : now;
      this.shownTicks = ticks;
    }
    return orders;
  }

  /** Gives every waiting order at once, and returns them to be sent. */
  flush(): Order[] {
    // Each press or click overrules all that waited before it, so a flurry of them costs two messages.
    const lastPress = this.waiting.findLastIndex((walk) => walk.type === "goto" || walk.dir !== null);
    const walks = this.waiting
      .splice(0)
      .slice(Math.max(0, lastPress))
      .map((walk) => {
        this.obey(walk);
        return { ...walk, seq: ++this.seq };
      });
    const { casting, me } = this;
    if (!casting || casting.sent || !me) return walks;
    const { slot, target } = casting;
    casting.sent = { tick: this.view.tick, readyAt: me[READY_AT[slot]] };
    return [...walks, { type: "skill", slot, ...target }];
  }

  /** Compares the server's next view with the steps shown. */
  observe(view: View, events: readonly GameEvent[], now: number): void {
    const { me: was, view: before } = this;
    const wasInContact = was !== undefined && this.meetsFoe(was);
    this.view = view;
    this.viewAt = now;
    this.settleCast();
    const { me } = this;
    if (!me || !was || !isAlive(me) || this.isHeld(me)) {
      this.forget();
      return;
    }
    const [expected] = this.ahead;
    if (events.some((event) => event.type === "barred" && event.unit === this.you)) {
      this.forget();
    } else if (events.some((event) => event.type === "displace" && event.unit === this.you)) {
      // As `displace` does in the rules: a held key still counts, and the next step comes a whole step later.
      this.dropSteps();
      this.steppedAt = now - this.lagMs;
      this.shownTicks = this.pace.stepTicks;
    } else if (expected && samePlace(me, expected.place) && !samePlace(me, was)) {
      this.ahead.shift();
      this.ticksOverdue = 0;
      this.lagMs = now - expected.shownAt;
      this.confirmedTicks = ticksAfterStep(before, was, me, view.tick);
      this.retime(this.confirmedTicks - expected.ticks);
    } else if (!samePlace(me, was)) {
      this.forget();
    } else if (expected && me.seq >= expected.seq) {
      if (++this.ticksOverdue > Math.max(this.pace.stepTicks, this.confirmedTicks)) this.forget();
    }
    if (view.rocks.length > 0) this.avoidRocks(me);
    // Contact cancels the orders that the server has so far, but none that is still on its way.
    const makesContact = this.meetsFoe(me) && !(wasInContact && samePlace(me, was));
    if (makesContact && me.seq === this.seq) this.forget();
  }

  /** Starts afresh from a snapshot. */
  reset(view: View): void {
    this.view = view;
    this.waiting = [];
    this.casting = null;
    this.forget();
  }

  private get me(): UnitView | undefined {
    return findById(this.view.units, this.you);
  }

  private get stepMs(): number {
    return this.shownTicks * this.pace.tickMs;
  }

  /** The server waits longer after a step than was expected, or less long. All that followed that step moves with it. */
  private retime(ticks: number): void {
    const ms = ticks * this.pace.tickMs;
    for (const step of this.ahead) step.shownAt += ms;
    if (this.ahead.length > 0) this.steppedAt += ms;
    else this.shownTicks += ticks;
  }

  /** A skill's rock takes back the steps shown on it, and ends a route into it. A held key goes on when it falls. */
  private avoidRocks(me: UnitView): void {
    const tiles = tilesOf(this.view, me);
    const blocked = this.ahead.findIndex(({ place }) => !isWalkable(tiles, place));
    if (blocked >= 0) this.ahead.length = blocked;
    const [dir] = this.route;
    if (blocked < 0 && (!dir || isWalkable(tiles, neighbour(this.place ?? me, dir)))) return;
    this.route = [];
    this.goal = null;
  }

  /**
   * An order waits until it will reach the server midway between two steps, which is still in time for the next.
   * Sent sooner, it could overtake a step that is already shown, and the hero would be pulled back. A slowed hero's
   * orders wait no longer than usual.
   */
  private get settledAt(): number {
    const { stepTicks, tickMs } = this.pace;
    return this.steppedAt + ((Math.min(stepTicks, this.shownTicks) + 1) * tickMs) / 2;
  }

  /** As `hold` and `walkTo` do in the rules. */
  private obey(walk: Walk): void {
    if (walk.type === "move") {
      this.heading = walk.dir;
      this.goal = null;
      this.route = walk.dir ? [walk.dir] : this.route.slice(0, 1);
    } else {
      this.heading = null;
      this.planWalk(walk);
    }
  }

  private planWalk(goal: Tile): void {
    const from = this.place;
    if (!from) return;
    const tiles = tilesOf(this.view, from);
    const traps = this.view.items.filter(({ kind }) => kind === "trap");
    const isTrap = (tile: Tile): boolean => traps.some((trap) => samePlace(trap, { ...tile, room: from.room }));
    this.route = findLeg(tiles, from, goal, isTrap) ?? findLeg(tiles, from, goal) ?? [];
    this.goal = this.route.length > 0 && distance(from, goal) > LEG_STEPS ? goal : null;
  }

  private settleCast(): void {
    const { sent, slot } = this.casting ?? {};
    if (!sent || !slot) return;
    const isOverdue = (this.view.tick - sent.tick) * this.pace.tickMs > CAST_PATIENCE_MS;
    if (isOverdue || this.me?.[READY_AT[slot]] !== sent.readyAt) this.casting = null;
  }

  private nextPlace(): Place | null {
    const { me, place: from } = this;
    const dir = this.route[0] ?? this.heading;
    if (!me || !from || !dir || !isAlive(me) || this.isHeld(me) || this.ahead.length >= MAX_STEPS_AHEAD) return null;
    if (this.standsToCast(me) || this.dashesFirst(me)) return null;
    const tiles = tilesOf(this.view, from);
    // Only the server knows where a door leads, and whether an enemy is still there to stop us.
    if (this.ahead.length > 0 && (tiles[from.row]?.[from.col] === DOOR || this.meetsFoe(from))) return null;
    const to = { room: from.room, ...neighbour(from, dir) };
    const key = tiles[to.row]?.[to.col] === DOOR && findById(this.view.rooms, from.room)?.locks[dir];
    return isWalkable(tiles, to) && (!key || this.view.match.keys.includes(key)) ? to : null;
  }

  private isHeld(me: UnitView): boolean {
    return this.view.tick + 1 < me.heldUntil;
  }

  private standsToCast(me: UnitView): boolean {
    const { view, casting } = this;
    const { rules } = view.match;
    const cast = findById(view.casts, this.you);
    const skill = casting
      ? stanceOf(view, rules, me, casting.slot)?.skill
      : cast && skillWithRelics(rules, me, cast.skill);
    return !!skill && holdsCaster(skill);
  }

  /** Whether the hero's own skill will carry it off before any view has the next step. */
  private dashesFirst(me: UnitView): boolean {
    const { view } = this;
    const cast = findById(view.casts, this.you);
    if (!cast || !skillWithRelics(view.match.rules, me, cast.skill)?.effects.some(({ dash }) => dash)) return false;
    const msToConfirm = Math.max(0, this.steppedAt + this.stepMs - this.viewAt) + this.lagMs;
    return view.tick + Math.round(msToConfirm / this.pace.tickMs) >= cast.landsAt;
  }

  private meetsFoe(place: Place): boolean {
    const { me, view } = this;
    const inPlay = (unit: UnitView): boolean => isAlive(unit) && view.tick >= unit.shieldedUntil;
    if (!this.pace.contact || !me || !inPlay(me)) return false;
    // A hidden enemy is not where its row says. It comes into sight before we can step on it.
    return view.units.some((unit) => unit.team !== me.team && !unit.hidden && inPlay(unit) && samePlace(unit, place));
  }

  private forget(): void {
    this.dropSteps();
    this.heading = null;
  }

  private dropSteps(): void {
    this.ahead = [];
    this.route = [];
    this.goal = null;
    this.ticksOverdue = 0;
  }
}

function ticksAfterStep(view: View, hero: UnitView, { room, row, col }: Place, tick: number): number {
  return stepTicksOf(view, view.match.rules, { ...hero, room, row, col }, tick);
}
