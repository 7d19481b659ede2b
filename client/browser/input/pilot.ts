import { createNanoEvents } from "nanoevents";
import { type EmoteName, isSignal, type SignalName } from "../../../shared/content/signals.ts";
import { type Slot, stanceOf } from "../../../shared/rules/aim.ts";
import { type Direction, distance, type Place, type Tile } from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { hasSides, isOnMap } from "../../../shared/rules/signals.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { t } from "../lib/i18n.ts";
import type { Scene } from "../state/feed.ts";
import { castsWhileFallen } from "../state/threats.ts";
import type { AimContext } from "./aimers.ts";
import { Caster } from "./caster.ts";
import { type Pace, Prediction, type Walk } from "./prediction.ts";

/** A strike is ordered at most this often, however fast the session ticks or the key is hammered. */
const STRIKE_GAP_MS = 90;
/** A press counts as held for this long, so that one just before the weapon is ready is not lost. */
const STRIKE_GRACE_MS = 400;

type Striker = "key" | "mouse" | "thumb" | "pad";

interface PilotEvents {
  /** `place` or the caster's preview may have changed between two scenes. */
  change(): void;
  refusal(reason: string): void;
}

/** Turns what the keyboard, the mouse, the thumb pad and a gamepad ask for into orders for your hero. */
export class Pilot {
  readonly events = createNanoEvents<PilotEvents>();
  readonly caster: Caster;

  private readonly you: number;
  private readonly send: (order: Order) => void;
  private readonly prediction: Prediction;
  private view: View;
  private held: Direction | null = null;
  /** What is holding the strike down. Letting go of one must not end the hold of another. */
  private readonly strikers = new Set<Striker>();
  private pressedAt = Number.NEGATIVE_INFINITY;
  private struckAt = Number.NEGATIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: View, you: number, pace: Pace, send: (order: Order) => void) {
    this.view = view;
    this.you = you;
    this.send = send;
    this.prediction = new Prediction(view, you, pace);
    this.caster = new Caster({
      tickMs: pace.tickMs,
      context: (slot) => this.contextOf(slot),
      pending: () => this.prediction.pendingCast,
      order: (cast) => {
        this.prediction.cast(cast);
        this.advance();
      },
      refuse: (reason) => this.events.emit("refusal", reason),
      changed: () => this.events.emit("change"),
    });
  }

  /** Where to show your hero, which may be a step ahead of the view. */
  get place(): Place | undefined {
    return this.prediction.place;
  }

  hold(dir: Direction | null): void {
    if (dir === this.held) return;
    this.held = dir;
    this.walk({ type: "move", dir });
  }

  /** A click or a tap on the map. It walks there, or casts there for a fallen hero who has a skill. */
  choose({ row, col }: Tile): void {
    const me = findById(this.view.units, this.you);
    if (me && castsWhileFallen(this.view, me)) {
      this.caster.aim(1, () => ({ row, col }));
      this.caster.cast(1);
    } else this.walk({ type: "goto", row, col });
  }

  pressStrike(striker: Striker): void {
    this.strikers.add(striker);
    this.pressedAt = performance.now();
    this.strike();
  }

  liftStrike(striker: Striker): void {
    this.strikers.delete(striker);
  }

  look(): void {
    if (this.view.match.rules.dungeon) this.send({ type: "look" });
  }

  drink(): void {
    const me = findById(this.view.units, this.you);
    if (!me || !isAlive(me) || !this.view.match.rules.dungeon) return;
    if (me.potions === 0) this.events.emit("refusal", t("You have no potion"));
    else if (me.hp === me.maxHp) this.events.emit("refusal", t("You are not hurt"));
    else this.send({ type: "drink" });
  }

  /** By its place in the offer, from 0. */
  takeRelic(index: number): void {
    const relic = findById(this.view.units, this.you)?.offer[index];
    if (relic) this.send({ type: "takeRelic", relic });
  }

  /** Shows an emote to all, or a signal to your team. Without a tile of the map, a signal goes where your hero is. */
  show(name: SignalName | EmoteName, tile?: Tile | null): void {
    const { view, place } = this;
    if (!isSignal(name)) this.send({ type: "emote", emote: name });
    else if (!hasSides(view)) this.events.emit("refusal", t("Signals are for teams"));
    else if (place) {
      const { row, col } = tile && isOnMap(view, place.room, tile) ? tile : place;
      this.send({ type: "signal", signal: name, row, col });
    }
  }

  /** Lets go of everything without waiting for a timer, which a hidden tab may not get for a minute. */
  release(): void {
    this.strikers.clear();
    this.caster.cancel();
    this.hold(null);
    for (const order of this.prediction.flush()) this.send(order);
  }

  observe({ view, events, before }: Scene): void {
    this.view = view;
    if (before) this.prediction.observe(view, events, performance.now());
    else this.prediction.reset(view);
    // The server forgets a held key when the hero dies or the socket drops, so it is sent again.
    const returned = !before || events.some((event) => event.type === "respawn" && event.unit === this.you);
    if (returned && this.held) this.prediction.order({ type: "move", dir: this.held });
    const me = findById(view.units, this.you);
    const wantsStrike = this.strikers.size > 0 || performance.now() - this.pressedAt < STRIKE_GRACE_MS;
    if (wantsStrike && me && canStrike(view, me)) this.strike();
    this.caster.retry();
    this.advance();
  }

  stop(): void {
    this.release();
    clearTimeout(this.timer);
  }

  private contextOf(slot: Slot): AimContext | null {
    const { view, place } = this;
    const me = findById(view.units, this.you);
    const stance = me && stanceOf(view, view.match.rules, { ...me, ...place }, slot);
    if (!me || !stance) return null;
    // A fallen hero's skill reaches anywhere. A thumb's whole drag should span this map, and not the largest one.
    if (!isAlive(me)) stance.reach = Math.min(stance.reach, stance.tiles.length + (stance.tiles[0]?.length ?? 0));
    return { view, me, stance };
  }

  private strike(): void {
    const now = performance.now();
    if (now - this.struckAt < STRIKE_GAP_MS || !findById(this.view.units, this.you)?.weapon) return;
    this.struckAt = now;
    this.send({ type: "strike" });
  }

  private walk(walk: Walk): void {
    this.prediction.order(walk);
    this.advanceAndTell();
  }

  private advanceAndTell(): void {
    this.advance();
    this.events.emit("change");
  }

  private advance(): void {
    clearTimeout(this.timer);
    for (const order of this.prediction.advance(performance.now())) this.send(order);
    const { dueAt } = this.prediction;
    if (dueAt !== null) this.timer = setTimeout(() => this.advanceAndTell(), Math.ceil(dueAt - performance.now()));
  }
}

/** The view is a little old, so an enemy one step out of reach is worth a try. */
function canStrike({ tick, units }: View, me: UnitView): boolean {
  const isNear = (unit: UnitView): boolean => unit.room === me.room && distance(me, unit) <= me.reach + 1;
  return (
    tick + 1 >= me.strikeAt &&
    units.some((unit) => unit.team !== me.team && !unit.hidden && isAlive(unit) && isNear(unit))
  );
}
