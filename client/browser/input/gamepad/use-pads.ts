import { useLayoutEffect, useRef } from "preact/hooks";
import type { PadUser } from "../../state/gamepads.ts";
import { useStore } from "../../state/store.ts";

/** Gives the newest `user` the first say over the pads, for as long as the component is shown. */
export function usePads(user: PadUser): void {
  const { padUser } = useStore();
  const latest = useRef(user);
  latest.current = user;
  useLayoutEffect(() => {
    const use: PadUser = (pads) => latest.current(pads);
    padUser.value = use;
    return () => {
      if (padUser.peek() === use) padUser.value = null;
    };
  }, [padUser]);
}
