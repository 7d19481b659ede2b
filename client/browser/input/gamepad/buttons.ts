// What a pad's buttons do in a match, and what they are called.

import { t } from "../../lib/i18n.ts";
import type { PadButton, PadWords } from "../../state/gamepads.ts";

export const SKILL_BUTTONS = { 1: "RT", 2: "LT" } as const;
/** For the three relics of an offer, or the three games of a vote. They lie from left to right on the pad. */
export const CHOICE_BUTTONS = ["X", "Y", "B"] as const;

/** The directions that choose among four signals or emotes, in their order. */
export const WHEEL = [
  ["N", "↑"],
  ["E", "→"],
  ["S", "↓"],
  ["W", "←"],
] as const;

type Names = Readonly<Record<PadButton, string>>;

function namesFrom(names: string): Names {
  const [A = "", B = "", X = "", Y = "", LB = "", RB = "", LT = "", RT = "", View = "", Start = ""] = names.split(" ");
  return { A, B, X, Y, LB, RB, LT, RT, View, Start };
}

const XBOX = namesFrom("A B X Y LB RB LT RT View Start");
/** A pad's id has its name, and in most browsers its maker's USB number. */
const MAKES: readonly [RegExp, Names][] = [
  [/054c|dualsense|dualshock|playstation/i, namesFrom("✕ ○ □ △ L1 R1 L2 R2 Share Options")],
  [/057e|joy-con|nintendo|^pro controller/i, namesFrom("B A Y X L R ZL ZR − +")],
];

export function buttonNamesOf(id: string): Names {
  return MAKES.find(([pattern]) => pattern.test(id))?.[1] ?? XBOX;
}

export function padWordsOf(id: string): PadWords {
  const buttons = buttonNamesOf(id);
  const { A, B, X, Y, LT, RT } = buttons;
  const hints: Record<string, () => string> = {
    relic: () => t("A relic changes how your hero plays. Press {X}, {Y} or {B} to take one.", { X, Y, B }),
    skill: () => t("Hold {button} and aim your skill with the right stick. Let go to cast it.", { button: RT }),
    secondSkill: () => t("You have a second skill. Hold {button} to aim it, and let go.", { button: LT }),
    strike: () => t("Hold {button} to strike enemies near you.", { button: A }),
    signal: () => t("Hold {button} and press a direction to signal to your team.", { button: buttons.LB }),
    door: () => t("Walk with the left stick to pick things up, then go through a glowing door."),
  };
  return {
    buttons,
    keys: { skill: RT, secondSkill: LT, potion: X, look: Y, strike: A },
    relics: CHOICE_BUTTONS.map((button) => buttons[button]),
    signals: [buttons.LB, buttons.RB].flatMap((bumper) => WHEEL.map(([, arrow]) => `${bumper} ${arrow}`)),
    hint: (name) => hints[name]?.(),
  };
}
