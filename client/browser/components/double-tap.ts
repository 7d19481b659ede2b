// A press often changes what is under the finger: the kicked player's row goes and the next one moves up, Mute becomes
// Unmute, a dialog closes. The second half of a double tap would then press something that nobody chose.

/** Longer than the slowest double click that Windows can be set to, which is 0.9 s. */
const DOUBLE_TAP_MS = 1000;
/** The controls that act at once. The game's own buttons are left out, since those are meant to be hammered. */
const GUARDED = ".button, .link, a";

/** For each control, how many calls of `ignorePresses` are still running. They can overlap. */
const pauses = new WeakMap<Element, number>();

/** Makes a control ignore presses for a moment. Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function ignorePresses(control: Element, ms: number): void {
  const count = (change: number): void => {
    pauses.set(control, (pauses.get(control) ?? 0) + change);
    if (pauses.get(control)) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  };
  count(1);
  setTimeout(() => count(-1), ms);
}

/** From now on, whatever takes the place of a pressed control ignores presses until a double tap would be over. */
export function ignoreDoubleTaps(): void {
  const onClick = (event: MouseEvent): void => {
    const pressed = event.target instanceof Element && event.target.closest("button, a");
    if (!pressed) return;
    if (pressed.getAttribute("aria-disabled") !== "true") {
      guardPlaceOf(pressed);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("click", onClick, { capture: true });
}

function guardPlaceOf(pressed: Element): void {
  const place = pressed.getBoundingClientRect();
  const meaning = meaningOf(pressed);
  const endsAt = performance.now() + DOUBLE_TAP_MS;
  const watcher = new MutationObserver(() => {
    for (const control of document.querySelectorAll(GUARDED)) {
      const isNew =
        control === pressed ? meaningOf(control) !== meaning : overlap(control.getBoundingClientRect(), place);
      if (isNew) ignorePresses(control, endsAt - performance.now());
    }
  });
  watcher.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-pressed", "href", "open"],
  });
  setTimeout(() => watcher.disconnect(), DOUBLE_TAP_MS);
}

/** One element can be used for two buttons in turn. */
function meaningOf(control: Element): string {
  return [control.textContent, control.getAttribute("aria-pressed"), control.getAttribute("href")].join();
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
