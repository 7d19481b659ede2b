import type { Key, Rebound } from "../state/controls.ts";
import { actionOn, type Bindable, codeFor, USUAL_KEYS } from "./actions.ts";
import { capitalOf, type KeyNames } from "./layouts.ts";

type Press = Pick<KeyboardEvent, "code" | "key">;

/** The page or the browser has its own use for these. */
const FIXED_KEYS = /^(Arrow.*|Enter|Escape|Tab|Shift|Control|Alt.*|Meta|.*Lock|F\d+|ContextMenu|\/)$/;
const FIXED_CODES = /^(Digit[1-5]|Slash|Unidentified|)$/;

export function canBeBound({ code, key }: Press): boolean {
  return !FIXED_KEYS.test(key) && !FIXED_CODES.test(code);
}

export function keyOf({ code, key }: Press): Key {
  if (code.startsWith("Digit")) return { code, name: code.slice(-1) };
  if (code.startsWith("Numpad")) return { code, name: `Num${key}` };
  // A dead key, or one that an input method has taken, types nothing that could name it.
  const isNameless = ["Dead", "Process", "Unidentified"].includes(key);
  return { code, name: isNameless ? code.replace("Key", "") : key.length === 1 ? capitalOf(key.toLowerCase()) : key };
}

/** Gives an action a key. If another action had that, the two swap, so that none is ever left without. */
export function rebind(
  rebound: Rebound,
  action: Bindable,
  key: Key,
  names: Pick<KeyNames, "of">,
): { rebound: Rebound; swapped: Bindable | undefined } {
  const holder = actionOn(key.code, rebound);
  const swapped = holder === action ? undefined : holder;
  const freed = swapped && { [swapped]: { code: codeFor(action, rebound), name: names.of(action) } };
  const moved = Object.entries({ ...rebound, ...freed, [action]: key }).filter(
    ([name, chosen]) => chosen?.code !== USUAL_KEYS[name as Bindable],
  );
  return { rebound: Object.fromEntries(moved), swapped };
}
