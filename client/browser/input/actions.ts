import type { EmoteName, SignalName } from "../../../shared/content/signals.ts";
import type { Slot } from "../../../shared/rules/aim.ts";
import type { Direction } from "../../../shared/rules/grid.ts";
import type { Rebound } from "../state/controls.ts";

// The one table of what the keys do in a match. A press has one action at most, so no layout can give a key two.

/** A number is a place in a list, from 0. */
export type Action =
  Direction | SkillKey | SignalName | EmoteName | Talk | "potion" | "look" | "strike" | "cancel" | number;

/** These open the chat's field. */
export const TALK = ["chat", "teamChat", "console"] as const;
type Talk = (typeof TALK)[number];

/** The key of each of a hero's skills. */
export const SKILL_KEYS = { 1: "skill", 2: "secondSkill" } as const;
type SkillKey = (typeof SKILL_KEYS)[Slot];

/** By `code`, which names a key's position, so that they lie under the same fingers on every layout. */
export const USUAL_KEYS = {
  N: "KeyW",
  W: "KeyA",
  S: "KeyS",
  E: "KeyD",
  skill: "KeyE",
  secondSkill: "KeyR",
  potion: "KeyQ",
  look: "KeyL",
  strike: "Space",
  here: "KeyZ",
  danger: "KeyX",
  help: "KeyC",
  "on-my-way": "KeyV",
  cheer: "Digit6",
  laugh: "Digit7",
  thanks: "Digit8",
  oops: "Digit9",
  teamChat: "KeyT",
} as const satisfies Partial<Record<Action, string>>;

/** The actions whose keys a player can move. */
export type Bindable = keyof typeof USUAL_KEYS;

/** By `key`, since the number pad has these too, and people move them to other keys. */
const BY_MEANING: Readonly<Record<string, Action>> = {
  ArrowUp: "N",
  ArrowLeft: "W",
  ArrowDown: "S",
  ArrowRight: "E",
  Escape: "cancel",
  Enter: "chat",
};

type Press = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "getModifierState">;

export function codeFor(action: Bindable, rebound: Rebound): string {
  return rebound[action]?.code ?? USUAL_KEYS[action];
}

export function actionOn(code: string, rebound: Rebound): Bindable | undefined {
  return (Object.keys(USUAL_KEYS) as Bindable[]).find((action) => codeFor(action, rebound) === code);
}

export function actionOf(press: Press, rebound: Rebound = {}): Action | undefined {
  const { code, key } = press;
  const isPlain = !press.shiftKey && !press.getModifierState?.("AltGraph");
  // Arabic has its slash on Shift and the key that looks. Some layouts have it on a digit, where an emote gives way.
  if (key === "/" && (!isPlain || /^Digit[6-9]/.test(code))) return "console";
  const action = BY_MEANING[key] ?? actionOn(code, rebound) ?? placeOf(press);
  // Hebrew has its slash on the potion's key, and Thai on 2. So the key that has it in English opens the console too.
  return action ?? (key === "/" || (code === "Slash" && isPlain && !/^[a-z]$/i.test(key)) ? "console" : undefined);
}

/** Which of the digits from 1 to `last` was pressed, from 0. On AZERTY they work without the Shift that types them. */
export function placeOf({ code, key }: Pick<Press, "code" | "key">, last = 5): number | undefined {
  const digit = /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const place = Number(digit) - 1;
  return place >= 0 && place < last ? place : undefined;
}

/** A press with one of these is a shortcut of the browser or the system. Windows reports AltGr as Ctrl and Alt. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
}

/** The letter of a shortcut such as Ctrl+Z. A layout that has no Latin letters uses their places on QWERTY. */
export function shortcutLetterOf({ code, key }: Pick<Press, "code" | "key">): string {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
