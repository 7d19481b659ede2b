import { type Aim, aimAt, READY_AT, type Slot, type Stance } from "../../../shared/rules/aim.ts";
import { type Direction, distance, neighbour, type Tile } from "../../../shared/rules/grid.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { known, t } from "../lib/i18n.ts";
import { castsWhileFallen } from "../state/threats.ts";
import { type AimContext, type Aimer, quickAim } from "./aimers.ts";

/** What the map shows of a skill that the server has not marked yet. */
export interface Preview {
  stance: Stance;
  /** Null while there is nothing to aim at. */
  aim: Aim | null;
  /** "cooling" is being aimed too soon, and "cast" is on its way to the server or waits its turn. */
  state: "ready" | "cooling" | "cast";
}

export interface CastOrder {
  slot: Slot;
  target: Tile;
}

interface CasterDeps {
  tickMs: number;
  /** Null for a hero without that skill. */
  context(slot: Slot): AimContext | null;
  /** A cast that was ordered and is not in the view yet. */
  pending(): CastOrder | null;
  order(cast: CastOrder): void;
  refuse(reason: string): void;
  changed(): void;
}

/** A cast this little too early waits for the skill to be ready, since nobody can time a press to the tick. */
const EARLY_MS = 500;
/** A mouse that has lain still for this long is not being played with. */
const POINTER_IDLE_MS = 2000;

/** Aims one of your hero's skills while a key, a button or a thumb is down, and casts it when that is let go. */
export class Caster {
  /** Where a quick cast goes while no enemy is in range, in a match that gives a skill another use. */
  aimWithoutEnemy: Aimer | undefined;
  private readonly deps: CasterDeps;
  /** Fingers roll from one key to the next, so both skills can be aimed at once. The newer is shown and steered. */
  private readonly aimers = new Map<Slot, Aimer>();
  /** Casts that wait for their skill to be ready, or for the other to land, in the order in which they were made. */
  private readonly early = new Map<Slot, Aimer>();
  private pointer: { aimer: () => Tile | null; movedAt: number } | null = null;

  constructor(deps: CasterDeps) {
    this.deps = deps;
  }

  get aiming(): boolean {
    return this.aimers.size > 0;
  }

  /** The tile under the mouse, if that is in use. */
  get pointed(): Tile | null {
    return this.mouse?.() ?? null;
  }

  get preview(): Preview | null {
    const pending = this.deps.pending();
    const shown =
      [...this.early, ...this.aimers].at(-1) ?? (pending && ([pending.slot, () => pending.target] as const));
    const context = shown && this.deps.context(shown[0]);
    if (!context || !mayCast(context)) return null;
    const { stance } = context;
    const target = targetOf(shown[1], context);
    const state = !this.aiming ? "cast" : pending || ticksToWait(context) > 0 ? "cooling" : "ready";
    return { stance, aim: target && aimAt(stance, target), state };
  }

  aim(slot: Slot, aimer: Aimer): void {
    const orElsewhere: Aimer = (context) => aimer(context) ?? this.aimWithoutEnemy?.(context) ?? null;
    this.aimers.set(slot, aimer === quickAim ? orElsewhere : aimer);
    this.early.delete(slot);
    this.deps.changed();
  }

  /** Drops the aim of one skill, or else every aim and every cast that waits. */
  cancel(slot?: Slot): void {
    if (slot) this.aimers.delete(slot);
    else for (const aims of [this.aimers, this.early]) aims.clear();
    this.deps.changed();
  }

  /** A key aims at the mouse if that is in use, and otherwise picks a target. */
  aimByKey(slot: Slot): void {
    this.aim(slot, this.mouse ?? quickAim);
  }

  /** The mouse has moved over the map, or with null has left it. */
  point(aimer: (() => Tile | null) | null): void {
    this.pointer = aimer && { aimer, movedAt: performance.now() };
    if (aimer) for (const slot of this.aimers.keys()) this.aim(slot, aimer);
  }

  /** Moves the aim by a tile, within the skill's reach. */
  nudge(dir: Direction): void {
    const [slot, aimer] = [...this.aimers].at(-1) ?? [];
    const context = slot && this.deps.context(slot);
    if (!context || !aimer) return;
    const { from, reach } = context.stance;
    const target = targetOf(aimer, context) ?? from;
    const moved = neighbour(target, dir);
    const kept = distance(from, moved) <= Math.max(reach, distance(from, target)) ? moved : target;
    this.aim(slot, () => kept);
  }

  /** Casts a skill that is being aimed, or says why not. */
  cast(slot: Slot): void {
    const aimer = this.aimers.get(slot);
    if (!aimer) return;
    this.aimers.delete(slot);
    this.attempt(slot, aimer);
    this.deps.changed();
  }

  /** Call this with each new view. */
  retry(): void {
    const waiting = [...this.early];
    this.early.clear();
    for (const [slot, aimer] of waiting) this.attempt(slot, aimer);
  }

  private get mouse(): (() => Tile | null) | null {
    const { pointer } = this;
    return pointer && performance.now() - pointer.movedAt < POINTER_IDLE_MS ? pointer.aimer : null;
  }

  private attempt(slot: Slot, aimer: Aimer): void {
    const { deps } = this;
    const context = deps.context(slot);
    const pending = deps.pending();
    if (pending?.slot === slot) return;
    if (!context) {
      deps.refuse(
        slot === 1 ? t("Your hero has no skill in this match") : t("Your hero has no second skill in this match"),
      );
      return;
    }
    const target = targetOf(aimer, context);
    const refusal = this.refusalOf(context, target);
    if (refusal) deps.refuse(refusal);
    else if (pending || ticksToWait(context) > 0) this.early.set(slot, aimer);
    else if (target) deps.order({ slot, target });
  }

  private refusalOf(context: AimContext, target: Tile | null): string | null {
    const { view, me, stance } = context;
    if (!mayCast(context)) return t("The fallen cannot cast");
    const waitMs = ticksToWait(context) * this.deps.tickMs;
    // A hero winds up one skill at a time, so the other may be cast ahead by all of that wind-up.
    const windupMs = ((findById(view.casts, me.id)?.landsAt ?? view.tick) - view.tick) * this.deps.tickMs;
    if (waitMs > windupMs + EARLY_MS) {
      if (me.shieldedUntil > me[READY_AT[stance.slot]]) return t("Not while you are shielded");
      return t("{skill} is ready in {seconds} s", {
        skill: known(stance.skill.title),
        seconds: Math.ceil(waitMs / 1000),
      });
    }
    if (!target) return t("No enemy in range");
    return aimAt(stance, target).tiles.length === 0 ? t("No ground to hit there") : null;
  }
}

/** An order can name only a tile of the map, so the preview keeps to the map too. */
function targetOf(aimer: Aimer, context: AimContext): Tile | null {
  const target = aimer(context);
  const { tiles } = context.stance;
  const within = (index: number, count = 1): number => Math.max(0, Math.min(count - 1, index));
  return target && { row: within(target.row, tiles.length), col: within(target.col, tiles[0]?.length) };
}

function mayCast({ view, me, stance }: AimContext): boolean {
  return isAlive(me) || (stance.slot === 1 && castsWhileFallen(view, me));
}

/** An order is carried out in the tick after the view's, at the soonest. */
function ticksToWait({ view, me, stance }: AimContext): number {
  return Math.max(me[READY_AT[stance.slot]], me.shieldedUntil) - (view.tick + 1);
}
