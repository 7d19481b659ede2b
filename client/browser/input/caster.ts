import { type Aim, aimAt, type Stance } from "../../../shared/rules/aim.ts";
import { type Direction, distance, neighbour, type Tile } from "../../../shared/rules/grid.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { type AimContext, type Aimer, nearestEnemy } from "./aimers.ts";

/** What the map shows of a skill that the server has not marked yet. */
export interface Preview {
  stance: Stance;
  /** Null while there is nothing to aim at. */
  aim: Aim | null;
  /** "cooling" is being aimed too soon, and "cast" is on its way to the server. */
  state: "ready" | "cooling" | "cast";
}

interface CasterDeps {
  tickMs: number;
  /** Null for a hero without a skill. */
  context(): AimContext | null;
  /** The tile of a cast that was ordered and is not in the view yet. */
  pending(): Tile | null;
  order(target: Tile): void;
  refuse(reason: string): void;
  changed(): void;
}

/** A cast this little too early waits for the skill to be ready, since nobody can time a press to the tick. */
const EARLY_MS = 500;
/** A mouse that has lain still for this long is not being played with. */
const POINTER_IDLE_MS = 2000;

/** Aims your hero's skill while a key, a button or a thumb is down, and casts it when that is let go. */
export class Caster {
  private readonly deps: CasterDeps;
  private aimer: Aimer | null = null;
  private early: Aimer | null = null;
  private pointer: { aimer: Aimer; movedAt: number } | null = null;

  constructor(deps: CasterDeps) {
    this.deps = deps;
  }

  get aiming(): boolean {
    return this.aimer !== null;
  }

  get preview(): Preview | null {
    const context = this.deps.context();
    const pending = this.deps.pending();
    const aimer = this.aimer ?? this.early ?? (pending && (() => pending));
    if (!context || !aimer || !isAlive(context.me)) return null;
    const { stance } = context;
    const target = targetOf(aimer, context);
    const state = !this.aimer ? "cast" : pending || ticksToWait(context) > 0 ? "cooling" : "ready";
    return { stance, aim: target && aimAt(stance, target), state };
  }

  /** Null cancels. */
  aim(aimer: Aimer | null): void {
    this.aimer = aimer;
    this.early = null;
    this.deps.changed();
  }

  /** A key aims at the mouse if that is in use, and otherwise at the nearest enemy. */
  aimByKey(): void {
    const { pointer } = this;
    this.aim(pointer && performance.now() - pointer.movedAt < POINTER_IDLE_MS ? pointer.aimer : nearestEnemy);
  }

  /** The mouse has moved over the map, or with null has left it. */
  point(aimer: Aimer | null): void {
    this.pointer = aimer && { aimer, movedAt: performance.now() };
    if (aimer && this.aimer) this.aim(aimer);
  }

  /** Moves the aim by a tile, within the skill's reach. */
  nudge(dir: Direction): void {
    const context = this.deps.context();
    if (!context || !this.aimer) return;
    const { from, reach } = context.stance;
    const target = targetOf(this.aimer, context) ?? from;
    const moved = neighbour(target, dir);
    const kept = distance(from, moved) <= Math.max(reach, distance(from, target)) ? moved : target;
    this.aim(() => kept);
  }

  /** Casts what is being aimed, or says why not. */
  cast(): void {
    const { aimer } = this;
    if (!aimer) return;
    this.aimer = null;
    this.attempt(aimer);
    this.deps.changed();
  }

  /** Call this with each new view. */
  retry(): void {
    if (this.early) this.attempt(this.early);
  }

  private attempt(aimer: Aimer): void {
    const { deps } = this;
    const context = deps.context();
    this.early = null;
    if (deps.pending()) return;
    if (!context) {
      deps.refuse("Your hero has no skill in this match");
      return;
    }
    const target = targetOf(aimer, context);
    const waitMs = ticksToWait(context) * deps.tickMs;
    const refusal = refusalOf(context, target, waitMs);
    if (refusal) deps.refuse(refusal);
    else if (waitMs > 0) this.early = aimer;
    else if (target) deps.order(target);
  }
}

/** An order can name only a tile of the map, so the preview keeps to the map too. */
function targetOf(aimer: Aimer, context: AimContext): Tile | null {
  const target = aimer(context);
  const { tiles } = context.stance;
  const within = (index: number, count = 1): number => Math.max(0, Math.min(count - 1, index));
  return target && { row: within(target.row, tiles.length), col: within(target.col, tiles[0]?.length) };
}

/** An order is carried out in the tick after the view's, at the soonest. */
function ticksToWait({ view, me }: AimContext): number {
  return Math.max(me.skillAt, me.shieldedUntil) - (view.tick + 1);
}

function refusalOf({ me, stance }: AimContext, target: Tile | null, waitMs: number): string | null {
  if (!isAlive(me)) return "The fallen cannot cast";
  if (waitMs > EARLY_MS) {
    if (me.shieldedUntil > me.skillAt) return "Not while you are shielded";
    return `${stance.skill.title} is ready in ${Math.ceil(waitMs / 1000)} s`;
  }
  if (!target) return "No enemy in range";
  return aimAt(stance, target).tiles.length === 0 ? "No ground to hit there" : null;
}
