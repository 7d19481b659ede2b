import { isShortcut } from "./actions.ts";

/** Tells the keys that belong to the page from those that belong to the game. */
export interface Focus {
  /** Whether a key is for a field, a dialog or the browser. */
  isForThePage(event: KeyboardEvent): boolean;
  /** Whether it falls on a control that was reached with Tab. One that kept the focus from a click has no claim. */
  isOnChosenControl(event: KeyboardEvent): boolean;
}

const FIELDS = "input:not([type=radio]), select, dialog";
const CONTROLS = "a, button, summary, [type=radio]";

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Follows how the focus is moved, until the signal. */
export function watchFocus(signal: AbortSignal): Focus {
  let tabbed = false;
  const note = (event: Event): void => {
    // A dialog hands the focus back to the button that opened it, which nobody chose again.
    if (!(event instanceof KeyboardEvent) || isIn(event, "dialog")) tabbed = false;
    else if (event.key === "Tab") tabbed = true;
    // The player has gone back to steering.
    else if (/^(Key|Arrow)/.test(event.code) && !isIn(event, "[type=radio]")) tabbed = false;
  };
  for (const type of ["keydown", "pointerdown"]) window.addEventListener(type, note, { capture: true, signal });

  // Arrows move along radio buttons. On a card over the map they were meant for the hero, even while it cannot move.
  const keepClass = (event: KeyboardEvent): void => {
    if (!tabbed && isIn(event, ".overlay [type=radio]") && event.key.startsWith("Arrow")) event.preventDefault();
  };
  window.addEventListener("keydown", keepClass, { signal });

  const isOnChosenControl = (event: KeyboardEvent): boolean => tabbed && isIn(event, CONTROLS);
  return {
    isOnChosenControl,
    isForThePage(event) {
      const picksClass = tabbed && event.key.startsWith("Arrow") && isIn(event, "[type=radio]");
      return isShortcut(event) || picksClass || isIn(event, FIELDS);
    },
  };
}
