import type { EmoteName, SignalName } from "../../../shared/content/signals.ts";
import { t } from "../lib/i18n.ts";
import { BLOOD, CREAM, GOLD, LEAF, SKY } from "./palette.ts";

export interface SignalLook {
  title(): string;
  colour: string;
  /** The four signals' outlines differ, so that they can be told apart without colour, even on the minimap. */
  icon: { name: string; path: string };
}

const FACE =
  "M256 26a230 230 0 0 1 0 460a230 230 0 0 1 0-460zM176 150a34 34 0 0 0 0 68a34 34 0 0 0 0-68zM336 150a34 34 0 0 0 0 68a34 34 0 0 0 0-68z";

function look(title: () => string, colour: string, path: string): SignalLook {
  return { title, colour, icon: { name: path, path } };
}

export const SIGNAL_LOOKS: Readonly<Record<SignalName | EmoteName, SignalLook>> = {
  here: look(
    () => t({ message: "Here", context: "signal", comment: "A mark on the map: come here" }),
    SKY,
    "M256 490C150 350 96 280 96 190a160 160 0 0 1 320 0c0 90-54 160-160 300zM256 135a55 55 0 0 0 0 110a55 55 0 0 0 0-110z",
  ),
  danger: look(
    () => t({ message: "Danger", context: "signal" }),
    BLOOD,
    "M256 30L496 462H16zM226 170l10 160h40l10-160zM226 360v56h60v-56z",
  ),
  help: look(
    () => t({ message: "Help", context: "signal", comment: "A cry for help" }),
    GOLD,
    "M186 36h140v150h150v140H326v150H186V326H36V186h150z",
  ),
  "on-my-way": look(
    () => t({ message: "On my way", context: "signal" }),
    LEAF,
    "M20 70h120l140 186-140 186H20l140-186zM232 70h120l140 186-140 186H232l140-186z",
  ),
  cheer: look(
    () => t({ message: "Hooray", context: "emote" }),
    GOLD,
    "M256 20l70 156 170 18-127 114 36 168-149-86-149 86 36-168L16 194l170-18z",
  ),
  laugh: look(() => t({ message: "Ha ha", context: "emote" }), GOLD, `${FACE}M126 275a130 130 0 0 0 260 0z`),
  thanks: look(
    () => t({ message: "Thanks", context: "emote" }),
    "#ff7d94",
    "M256 470C90 340 26 260 26 170a118 118 0 0 1 230-36a118 118 0 0 1 230 36c0 90-64 170-230 300z",
  ),
  oops: look(
    () => t({ message: "Oops", context: "emote" }),
    CREAM,
    `${FACE}M356 390a104 104 0 0 0-200 0q100-60 200 0z`,
  ),
};
