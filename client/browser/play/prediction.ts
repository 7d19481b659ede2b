import { DOOR } from "../../../shared/content/terrain.ts";
import { type Direction, isWalkable, neighbour, type Place, samePlace, type Tile } from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { findRoute } from "../../../shared/rules/path.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf } from "../../../shared/rules/world.ts";

export type Walk = Extract<Order, { type: "move" | "goto" }>;

export interface Pace extends Pick<Settings, "stepTicks" | "contact"> {
  tickMs: number;
}

/** The most steps shown ahead of the server, so that the hero stops when the connection stalls. */
const MAX_STEPS_AHEAD = 3;

/** Shows your hero's steps before the server confirms them, and drops those it does not. Callers give the time. */
export class Prediction {
  private readonly you: number;
  private readonly pace: Pace;
  private view: View;
  private seq: number;
  private waiting: Walk[] = [];
  private heading: Direction | null = null;
  private route: Direction[] = [];
  /** Steps shown but not yet confirmed, each with the order that it followed. */
  private ahead: { place: Place; seq: number }[] = [];
  private steppedAt = Number.NEGATIVE_INFINITY;
  private ticksOverdue = 0;

  constructor(view: View, you: number, pace: Pace) {
    this.view = view;
    this.you = you;
    this.pace = pace;
    this.seq = this.me?.seq ?? 0;
  }

  /** Where to show the hero. */
  get place(): Place | undefined {
    return this.ahead.at(-1)?.place ?? this.me;
  }

  /** When `advance` next has work to do, or null if it has none. */
  get dueAt(): number | null {
    if (this.waiting.length > 0) return this.settledAt;
    return this.nextPlace() ? this.steppedAt + this.stepMs : null;
  }

  order(walk: Walk): void {
    this.waiting.push(walk);
  }

  /** Takes a step if one is due, and returns the orders to send now. */
  advance(now: number): Walk[] {
    const orders = now >= this.settledAt ? this.flush() : [];
    const place = now >= this.steppedAt + this.stepMs ? this.nextPlace() : null;
    if (place) {
      this.route.shift();
      this.ahead.push({ place, seq: this.seq });
      // A timer that fires a little late must not slow the walk.
      const due = this.steppedAt + this.stepMs;
      this.steppedAt = now - due < this.pace.tickMs ? due : now;
    }
    return orders;
  }

  /** Gives every waiting order at once, and returns them to be sent. */
  flush(): Walk[] {
    // Each press or click overrules all that waited before it, so a flurry of them costs two messages.
    const lastPress = this.waiting.findLastIndex((walk) => walk.type === "goto" || walk.dir !== null);
    return this.waiting
      .splice(0)
      .slice(Math.max(0, lastPress))
      .map((walk) => {
        this.obey(walk);
        return { ...walk, seq: ++this.seq };
      });
  }

  /** Compares the server's next view with the steps shown. */
  observe(view: View): void {
    const was = this.me;
    const wasInContact = was !== undefined && this.meetsFoe(was);
    this.view = view;
    const { me } = this;
    if (!me || !was || !isAlive(me) || this.isHeld(me)) {
      this.forget();
      return;
    }
    const [expected] = this.ahead;
    if (!samePlace(me, was)) {
      this.ticksOverdue = 0;
      if (expected && samePlace(me, expected.place)) this.ahead.shift();
      else this.forget();
    } else if (expected && me.seq >= expected.seq && ++this.ticksOverdue > this.pace.stepTicks) {
      this.forget();
    }
    // Contact cancels the orders that the server has so far, but none that is still on its way.
    const makesContact = this.meetsFoe(me) && !(wasInContact && samePlace(me, was));
    if (makesContact && me.seq === this.seq) this.forget();
  }

  /** Starts afresh from a snapshot. */
  reset(view: View): void {
    this.view = view;
    this.waiting = [];
    this.forget();
  }

  private get me(): UnitView | undefined {
    return findById(this.view.units, this.you);
  }

  private get stepMs(): number {
    return this.pace.stepTicks * this.pace.tickMs;
  }

  /**
   * An order waits until it will reach the server midway between two steps, which is still in time for the next.
   * Sent sooner, it could overtake a step that is already shown, and the hero would be pulled back.
   */
  private get settledAt(): number {
    return this.steppedAt + (this.stepMs + this.pace.tickMs) / 2;
  }

  /** As `hold` and `walkTo` do in the rules. */
  private obey(walk: Walk): void {
    const from = this.place;
    if (walk.type === "move") {
      this.heading = walk.dir;
      this.route = walk.dir ? [walk.dir] : this.route.slice(0, 1);
    } else if (from) {
      this.heading = null;
      const tiles = tilesOf(this.view, from);
      const traps = this.view.items.filter(({ kind }) => kind === "trap");
      const isTrap = (tile: Tile): boolean => traps.some((trap) => samePlace(trap, { ...tile, room: from.room }));
      this.route = findRoute(tiles, from, walk, isTrap) ?? findRoute(tiles, from, walk) ?? [];
    }
  }

  private nextPlace(): Place | null {
    const { me, place: from } = this;
    const dir = this.route[0] ?? this.heading;
    if (!me || !from || !dir || !isAlive(me) || this.isHeld(me) || this.ahead.length >= MAX_STEPS_AHEAD) return null;
    const tiles = tilesOf(this.view, from);
    // Only the server knows where a door leads, and whether an enemy is still there to stop us.
    if (this.ahead.length > 0 && (tiles[from.row]?.[from.col] === DOOR || this.meetsFoe(from))) return null;
    const to = { room: from.room, ...neighbour(from, dir) };
    return isWalkable(tiles, to) ? to : null;
  }

  private isHeld(me: UnitView): boolean {
    return this.view.tick + 1 < me.heldUntil;
  }

  private meetsFoe(place: Place): boolean {
    const { me, view } = this;
    const inPlay = (unit: UnitView): boolean => isAlive(unit) && view.tick >= unit.shieldedUntil;
    if (!this.pace.contact || !me || !inPlay(me)) return false;
    return view.units.some((unit) => unit.team !== me.team && inPlay(unit) && samePlace(unit, place));
  }

  private forget(): void {
    this.ahead = [];
    this.route = [];
    this.heading = null;
    this.ticksOverdue = 0;
  }
}
