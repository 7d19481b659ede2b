import { useMemo } from "preact/hooks";
import { language } from "../lib/i18n.ts";
import { update } from "../state/storage.ts";
import type { Store } from "../state/store.ts";
import { useStore } from "../state/store.ts";
import { type KeyNames, keyNamesOf, LETTER_KEYS, type Typed, withPress } from "./layouts.ts";

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
  }
}

/** Learns the keyboard's layout for as long as the page is open. Typing a name is often enough to show it. */
export function watchLayout({ keyboard }: Store): void {
  const learn = (typed: Typed): void => {
    if (typed === keyboard.value) return;
    keyboard.value = typed;
    // Only the game's keys are stored, since the rest would show what has been written.
    const kept = Object.fromEntries([...LETTER_KEYS, "Slash"].map((code) => [code, typed[code]]));
    update("localStorage", "keyboard", { typed: kept });
  };
  const note = ({ code, key, target, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
    const isPlain = !(shiftKey || ctrlKey || altKey || metaKey) && key?.length === 1;
    const isSecret = target instanceof HTMLInputElement && target.type === "password";
    if (isPlain && !isSecret && /^(Key|Slash|Digit2)/.test(code)) learn(withPress(keyboard.value, code, key));
  };
  const ask = (): void => {
    navigator.keyboard?.getLayoutMap?.().then(
      (map) => {
        const typed = Object.fromEntries(map);
        if (typed.KeyW) learn(typed);
      },
      // A page in a frame is refused, and learns from the presses alone.
      () => {},
    );
  };
  window.addEventListener("keydown", note, { capture: true });
  window.addEventListener("focus", ask);
  ask();
}

export function useKeyNames(): KeyNames {
  const { keyboard, controls, padWords } = useStore();
  const [typed, { rebound }, pad] = [keyboard.value, controls.value, padWords.value];
  return useMemo(
    () => ({ ...keyNamesOf(typed, navigator.language, rebound), ...(pad && { ...pad.keys, pad, assumed: null }) }),
    [typed, rebound, pad, language()],
  );
}
