import type { Slot } from "../../../shared/rules/aim.ts";
import type { Tile } from "../../../shared/rules/grid.ts";
import type { Pilot } from "./pilot.ts";

const LEFT = 0;
/** The right button has the first skill, and the middle one the second. */
const SLOT_OF_BUTTON: Readonly<Record<number, Slot>> = { 2: 1, 1: 2 };

/**
 * A skill's button aims and casts, and the left strikes or cancels an aim, until the returned function is called.
 * These are mouse events because a pointer event reports only the first of two buttons that are down together.
 */
export function bindMouse(
  map: HTMLElement,
  pilot: Pilot,
  tileUnder: (point: { x: number; y: number }) => Tile | null,
): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  const { caster } = pilot;
  const aimerOf = ({ offsetX: x, offsetY: y }: MouseEvent) => {
    return () => tileUnder({ x, y });
  };

  const press = (event: MouseEvent): void => {
    const slot = SLOT_OF_BUTTON[event.button];
    // The middle button would start to scroll.
    if (slot === 2) event.preventDefault();
    if (slot) caster.aim(slot, aimerOf(event));
    else if (event.button === LEFT && caster.aiming) caster.cancel();
    else if (event.button === LEFT) pilot.pressStrike("mouse");
  };
  const lift = ({ button }: MouseEvent): void => {
    const slot = SLOT_OF_BUTTON[button];
    if (slot) caster.cast(slot);
    else if (button === LEFT) pilot.liftStrike("mouse");
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerType === "mouse") caster.point(aimerOf(event));
  };

  map.addEventListener("mousedown", press, { signal });
  map.addEventListener("pointermove", move, { signal });
  map.addEventListener("pointerleave", () => caster.point(null), { signal });
  window.addEventListener("mouseup", lift, { signal });
  window.addEventListener("contextmenu", (event) => opensMenu(event) || event.preventDefault(), { signal });
  return () => binding.abort();
}

/** The browser's menu stays shut over the controls. On some systems it opens on release, which may be over the death card. */
export function opensMenu({ target }: Event): boolean {
  return !(target instanceof Element && target.closest(".stage, .death, .touch-controls"));
}
