import { createNanoEvents } from "nanoevents";
import { useLayoutEffect, useState } from "preact/hooks";
import { read, update } from "../state/storage.ts";
import { type KeyNames, keyNamesOf, LETTER_KEYS, type Typed, withPress } from "./layouts.ts";

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
  }
}

const layout = {
  typed: read<{ typed: Typed }>("localStorage", "keyboard").typed ?? {},
  events: createNanoEvents<{ change(): void }>(),
};

/** Learns the keyboard's layout for as long as the page is open. Typing a name is often enough to show it. */
export function watchLayout(): void {
  const note = ({ code, key, target, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
    const isPlain = !(shiftKey || ctrlKey || altKey || metaKey) && key?.length === 1;
    const isSecret = target instanceof HTMLInputElement && target.type === "password";
    if (isPlain && !isSecret && /^(Key|Slash|Digit2)/.test(code)) learn(withPress(layout.typed, code, key));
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
  const load = (): KeyNames => keyNamesOf(layout.typed, navigator.language);
  const [names, setNames] = useState(load);
  useLayoutEffect(() => layout.events.on("change", () => setNames(load)), []);
  return names;
}

function learn(typed: Typed): void {
  if (typed === layout.typed) return;
  layout.typed = typed;
  // Only the game's keys are stored, since the rest would show what has been written.
  const kept = Object.fromEntries([...LETTER_KEYS, "Slash"].map((code) => [code, typed[code]]));
  update("localStorage", "keyboard", { typed: kept });
  layout.events.emit("change");
}
