// What the game's keys are called on this keyboard. Only Chromium tells a page the layout, and only over HTTPS or on
// localhost. Elsewhere it is worked out from the keys that have been pressed.

import { t } from "../lib/i18n.ts";
import type { Rebound } from "../state/controls.ts";
import type { PadWords } from "../state/gamepads.ts";
import { type Bindable, codeFor } from "./actions.ts";

/** What keys type without Shift, by their `code`. */
export type Typed = Readonly<Record<string, string>>;

export interface KeyNames {
  walk: string;
  skill: string;
  secondSkill: string;
  potion: string;
  look: string;
  strike: string;
  /** The keyboard's key for any action. */
  of(action: Bindable): string;
  /** Given while a gamepad is in use. The names of the skills, the potion, looking and the strike are then its own. */
  pad?: PadWords;
  console: string;
  /** The layout that the letters are taken from, for as long as they are only a guess. */
  assumed: string | null;
}

/** What each types on the keys from `KeyA` to `KeyZ`. QWERTZ and most others have the game's keys as QWERTY has. */
const LAYOUTS: Readonly<Record<string, string>> = {
  QWERTY: "abcdefghijklmnopqrstuvwxyz",
  AZERTY: "qbcdefghijkl,noparstuvzxyw",
  Dvorak: "axje.uidchtnmbrl'poygk,qf;",
  Colemak: "abcsftdhuneimky;qprglvwxjz",
  ЙЦУКЕН: "фисвуапршолдьтщзйкыегмцчня",
  Greek: "αβψδεφγηιξκλμνοπ;ρστθωςχυζ",
};

/** A layout still counts as one of those if this share of its keys differ, as Ukrainian's do from Russian's. */
const MOST_MISSED = 1 / 4;

/** The walking keys, then those of the two skills, the potion and looking. */
const NAMED_ACTIONS: readonly Bindable[] = ["N", "W", "S", "E", "skill", "secondSkill", "potion", "look"];
export const LETTER_KEYS = NAMED_ACTIONS.map((action) => codeFor(action, {}));

/** French is typed on AZERTY, except in Canada and Switzerland. So is Belgium's Dutch. */
const AZERTY_LANGUAGES = /^(fr(?!-C[AH])|nl-BE)/i;

export function keyNamesOf(typed: Typed, language: string, rebound: Rebound = {}): KeyNames {
  const on = (layout: string, code: string): string => LAYOUTS[layout]?.[code.charCodeAt(3) - 65] ?? "";
  const pressed = Object.keys(typed).filter((code) => code.startsWith("Key"));
  const likeliest = AZERTY_LANGUAGES.test(language) ? "AZERTY" : "QWERTY";
  const layouts = [likeliest, ...Object.keys(LAYOUTS)];
  const misses = (layout: string): number => pressed.filter((code) => typed[code] !== on(layout, code)).length;
  const allowed = Math.min(pressed.length * MOST_MISSED, ...layouts.map(misses));
  const possible = layouts.filter((layout) => misses(layout) <= allowed);
  const guess = possible[0] ?? likeliest;
  const isKnown = (code: string): boolean => code in typed || new Set(possible.map((one) => on(one, code))).size === 1;
  const of = (action: Bindable): string => {
    const code = codeFor(action, rebound);
    if (code === "Space") return t({ message: "Space", comment: "The space bar" });
    const usual = code.startsWith("Key") ? capitalOf(on(guess, code)) : code.slice(-1);
    return code.startsWith("Key") && typed[code] ? capitalOf(typed[code]) : (rebound[action]?.name ?? usual);
  };
  const names = NAMED_ACTIONS.map(of);
  const walk = names.slice(0, 4);
  const [skill = "", secondSkill = "", potion = "", look = ""] = names.slice(4);
  return {
    walk: walk.join(walk.some((name) => name.length > 1) ? " " : ""),
    strike: of("strike"),
    of,
    skill,
    secondSkill,
    potion,
    look,
    console: [...names, typed.Digit2].includes("/") ? (typed.Slash ?? "/") : "/",
    assumed: NAMED_ACTIONS.every((action) => rebound[action] || isKnown(codeFor(action, rebound))) ? null : guess,
  };
}

/** A key that now types something else means that the layout has been switched, so the rest is forgotten. */
export function withPress(typed: Typed, code: string, key: string): Typed {
  const letter = key.toLowerCase();
  if (typed[code] === letter) return typed;
  return { ...(code in typed ? {} : typed), [code]: letter };
}

/** A key's name in a sentence. */
export function spelt(keys: KeyNames, key: "walk" | "skill" | "secondSkill" | "potion"): string {
  return keys.assumed
    ? t(
        { message: "{key} (on {layout})", comment: "As in: WASD (on QWERTY)" },
        { key: keys[key], layout: keys.assumed },
      )
    : keys[key];
}

/** A letter stays small if its capital is another letter's too: Greek has ς and σ on two of the walking keys. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.toLowerCase() === letter ? capital : letter;
}
