import type { Store } from "../../state/store.ts";

const LOOK_MS = 100;

/** Null if the browser withholds gamepads: an older one does on plain HTTP, and any may in a frame. */
export function listGamepads(): Gamepad[] | null {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
  } catch {
    return null;
  }
}

/** Waits for the first gamepad. Not every browser sends its event, so this also looks. */
export function detectGamepad({ firstPads }: Store): void {
  const look = (): void => {
    const pads = listGamepads();
    if (!pads?.length || firstPads.peek()) return;
    clearInterval(timer);
    firstPads.value = pads.filter(({ buttons }) => buttons.some(({ pressed }) => pressed)).map(({ index }) => index);
  };
  const timer = setInterval(look, LOOK_MS);
  window.addEventListener("gamepadconnected", look);
}
