import { signal } from "@preact/signals";
import { EMOTE_NAMES, SIGNAL_NAMES } from "../../../../shared/content/signals.ts";
import { SLOTS, type Slot } from "../../../../shared/rules/aim.ts";
import type { Direction } from "../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import type { Pad } from "../../state/gamepads.ts";
import type { LiveSession } from "../../state/session.ts";
import { monstersIn } from "../../state/threats.ts";
import { dragged, quickAim } from "../aimers.ts";
import type { Pilot } from "../pilot.ts";
import { CHOICE_BUTTONS, SKILL_BUTTONS, WHEEL } from "./buttons.ts";

/** In a dungeon the potion's button also takes a relic. A press for a potion must not, as the last monster falls. */
const READ_OFFER_MS = 600;

/** While one of these is held, each direction shows one of its four. */
export const WHEELS = { LB: SIGNAL_NAMES, RB: EMOTE_NAMES } as const;
/** How far from the hero the right stick can put a signal. */
const SIGNAL_STEPS = 8;

/** An offer with no time limit waits until the fight is over. */
export function showsOffer(view: View, hero: UnitView): boolean {
  return hero.offer.length > 0 && (hero.offerUntil > 0 || monstersIn(view, hero.room).length === 0);
}

/** Steers a hero by gamepad. It tells the pilot only of changes, so a pad that lies idle does not undo the keyboard. */
export class PadSteering {
  /** The wheel that is being held. */
  readonly wheel = signal<keyof typeof WHEELS | null>(null);
  private readonly pilot: Pilot;
  private readonly live: LiveSession;
  private readonly aimed = new Set<Slot>();
  private held: Direction | null = null;
  private tilted: Direction | null = null;
  private aim: Pad["aim"] = null;
  private isStriking = false;
  /** When there was last no offer to choose from. */
  private offerlessAt = Number.NEGATIVE_INFINITY;

  constructor(pilot: Pilot, live: LiveSession) {
    this.pilot = pilot;
    this.live = live;
  }

  follow(pad: Pad): void {
    const wheel = pad.down.has("LB") ? "LB" : pad.down.has("RB") ? "RB" : null;
    // The way that the hero was already walking chooses nothing.
    if (wheel && pad.dir && !this.tilted) this.show(WHEELS[wheel][WHEEL.findIndex(([dir]) => dir === pad.dir)], pad);
    this.tilted = pad.dir;
    this.wheel.value = wheel;
    this.hold(wheel ? null : pad.dir);
    this.strike(pad.pressed.has("A") || (this.isStriking && pad.down.has("A")));
    if (pad.pressed.has("B") && this.aimed.size > 0) this.dropAims();
    else this.choose(pad);
    this.aimAndCast(pad);
  }

  /** For a pad that was unplugged, or has turned to a card. */
  release(): void {
    this.wheel.value = null;
    this.hold(null);
    this.strike(false);
    this.dropAims();
  }

  private show(name: Parameters<Pilot["show"]>[0] | undefined, { aim }: Pad): void {
    const { place } = this.pilot;
    const away = (from: number, share: number): number => from + Math.round(share * SIGNAL_STEPS);
    if (name) this.pilot.show(name, place && aim && { row: away(place.row, aim.y), col: away(place.col, aim.x) });
  }

  private hold(dir: Direction | null): void {
    if (dir !== this.held) this.pilot.hold(dir);
    this.held = dir;
  }

  private strike(isStriking: boolean): void {
    if (isStriking && !this.isStriking) this.pilot.pressStrike("pad");
    else if (!isStriking) this.pilot.liftStrike("pad");
    this.isStriking = isStriking;
  }

  private dropAims(): void {
    for (const slot of this.aimed) this.pilot.caster.cancel(slot);
    this.aimed.clear();
  }

  private choose({ pressed }: Pad): void {
    const { pilot, live } = this;
    const { view } = live.feed.scene;
    const me = findById(view.units, live.you ?? 0);
    if (!me || !showsOffer(view, me)) this.offerlessAt = performance.now();
    if (me?.offerUntil || performance.now() - this.offerlessAt > READ_OFFER_MS) {
      pilot.takeRelic(CHOICE_BUTTONS.findIndex((button) => pressed.has(button)));
    } else if (pressed.has("X")) pilot.drink();
    else if (pressed.has("Y")) pilot.look();
  }

  /** With the right stick at rest, a skill picks its own target. */
  private aimAndCast({ down, pressed, aim }: Pad): void {
    const { caster } = this.pilot;
    const hasMoved = aim?.x !== this.aim?.x || aim?.y !== this.aim?.y;
    this.aim = aim;
    for (const slot of SLOTS) if (pressed.has(SKILL_BUTTONS[slot])) this.aimed.add(slot);
    for (const slot of this.aimed) {
      const button = SKILL_BUTTONS[slot];
      if (!down.has(button)) {
        this.aimed.delete(slot);
        caster.cast(slot);
      } else if (hasMoved || pressed.has(button)) caster.aim(slot, aim ? dragged(aim.x, aim.y) : quickAim);
    }
  }
}
