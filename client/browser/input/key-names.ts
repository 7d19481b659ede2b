import { createNanoEvents } from "nanoevents";
import { useLayoutEffect, useState } from "preact/hooks";
import { read, update } from "../storage.ts";
import { type KeyNames, keyNamesOf, type Typed, withPress } from "./layouts.ts";

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
  }
}

const layout = createNanoEvents<{ change(): void }>();

/** Learns the keyboard's layout for as long as the page is open. Typing a name is enough to show it. */
export function watchLayout(): void {
  const save = (typed: Typed): void => {
    update("localStorage", "keyboard", { typed });
    layout.emit("change");
  };
  const note = ({ code, key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
    if (shiftKey || ctrlKey || altKey || metaKey || key?.length !== 1 || !/^(Key|Slash|Digit2)/.test(code)) return;
    const typed = loadTyped();
    const learnt = withPress(typed, code, key);
    if (learnt !== typed) save(learnt);
  };
  const ask = (): void => {
    navigator.keyboard?.getLayoutMap?.().then(
      (map) => {
        const typed = Object.fromEntries(map);
        if (typed.KeyW) save(typed);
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
  const load = (): KeyNames => keyNamesOf(loadTyped(), navigator.language);
  const [names, setNames] = useState(load);
  useLayoutEffect(() => layout.on("change", () => setNames(load)), []);
  return names;
}

function loadTyped(): Typed {
  return read<{ typed: Typed }>("localStorage", "keyboard").typed ?? {};
}
