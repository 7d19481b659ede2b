import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { padWordsOf } from "../../input/gamepad/buttons.ts";
import { FocusMover, type TextField } from "../../input/gamepad/focus-mover.ts";
import { isBusy, readPads } from "../../input/gamepad/reader.ts";
import { parseRoute } from "../../lib/routes.ts";
import { go } from "../../state/site.ts";
import { type Store, useStore } from "../../state/store.ts";
import { ScreenKeyboard } from "./screen-keyboard.tsx";
import "./gamepad.css";

/** Reads the gamepads for the whole page. What the screen has no use for works its controls. */
export function Gamepads(): ComponentChildren {
  const store = useStore();
  const [field, setField] = useState<TextField | null>(null);
  useLayoutEffect(() => followPads(store, new FocusMover({ write: setField, back: () => goBack(store) })), [store]);
  return field && <ScreenKeyboard field={field} onClose={() => setField(null)} />;
}

function followPads({ firstPads, padUser, padWords }: Store, mover: FocusMover): () => void {
  let inUse: string | null = null;
  let usedAt = Number.NEGATIVE_INFINITY;
  const use = (id: string | null): void => {
    usedAt = performance.now();
    if (id === inUse) return;
    inUse = id;
    padWords.value = id === null ? null : padWordsOf(id);
    document.documentElement.classList.toggle("with-pad", id !== null);
  };
  const binding = new AbortController();
  for (const type of ["keydown", "pointerdown"])
    window.addEventListener(type, ({ isTrusted }) => isTrusted && use(null), { capture: true, signal: binding.signal });

  const stop = readPads(firstPads.peek() ?? [], (pads) => {
    const used = pads.find(({ pressedAt, pressed, step }) => pressedAt > usedAt || pressed.size > 0 || step);
    if (used) use(used.id ?? "");
    else if (pads.length === 0) use(null);
    // Some browsers let a gamepad's press start the sound, as a key's does.
    if (used?.pressed.size) window.dispatchEvent(new Event("padpress"));
    const left = padUser.peek()?.(pads) ?? pads;
    const pad = left.find(({ pressed, step }) => pressed.size > 0 || step) ?? left.find(isBusy) ?? left[0];
    if (pad && inUse !== null) mover.follow(pad);
  });
  return () => {
    stop();
    binding.abort();
  };
}

/** A seat is left only through its Leave button. */
function goBack({ live }: Store): void {
  if (live.peek()?.seat || parseRoute(location.hash)?.page === "front") return;
  if (hasComeFromHere()) history.back();
  else go({ page: "front" });
}

/** A page that was opened by a link has another site, or nothing, behind it. */
function hasComeFromHere(): boolean {
  const [opened] = performance.getEntriesByType("navigation");
  return !!opened && opened.name.split("?")[0] !== location.href.split("?")[0];
}
