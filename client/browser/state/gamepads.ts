// What the store holds of gamepads. The code that reads them is fetched only once one has been seen.

import type { Direction } from "../../../shared/rules/grid.ts";

/** By their places on an Xbox pad. Other pads have other names for the same places. */
export type PadButton = "A" | "B" | "X" | "Y" | "LB" | "RB" | "LT" | "RT" | "View" | "Start";

/** One gamepad at one moment. */
export interface Pad {
  index: number;
  /** Its make and model. A browser gives nothing that tells two of a kind apart. */
  id: string;
  pluggedAt: number;
  down: ReadonlySet<PadButton>;
  /** The buttons that have gone down since the moment before. */
  pressed: ReadonlySet<PadButton>;
  /** When a button other than B last went down. */
  pressedAt: number;
  /** Where the d-pad or the left stick is held. */
  dir: Direction | null;
  /** The same, but only as it begins and then at intervals, as a held key repeats. */
  step: Direction | null;
  /** The right stick, from 0 at the edge of its dead zone to 1 at its rim. */
  aim: { x: number; y: number } | null;
}

/** A screen's own use of the pads. It returns those that it leaves to work the page's controls. */
export type PadUser = (pads: readonly Pad[]) => readonly Pad[];

/** What the page says in place of keys, while a pad is in use. */
export interface PadWords {
  buttons: Readonly<Record<PadButton, string>>;
  /** The buttons of the actions that a text names. */
  keys: { skill: string; secondSkill: string; potion: string; look: string; strike: string };
  relics: readonly string[];
  /** The gesture of each signal, and then of each emote. */
  signals: readonly string[];
  /** The text that replaces a hint's, if that names a key. */
  hint(name: string): string | undefined;
}
