import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { topCard } from "../../input/gamepad/controls.ts";
import { isBusy } from "../../input/gamepad/reader.ts";
import { PadSteering } from "../../input/gamepad/steering.ts";
import { usePads } from "../../input/gamepad/use-pads.ts";
import type { Pilot } from "../../input/pilot.ts";
import { useSession } from "../../state/store.ts";
import { Wheel } from "../help/pad-keys.tsx";

/** Gives your hero to whichever pad is in your hands, for as long as no card needs that. */
export function MatchPad({ pilot }: { pilot: Pilot | null }): ComponentChildren {
  const live = useSession();
  const steering = useMemo(() => pilot && new PadSteering(pilot, live), [pilot, live]);
  useLayoutEffect(() => () => steering?.release(), [steering]);
  const index = useRef(0);
  /** Whether the player has turned the pad to the buttons around the map. */
  const isBrowsing = useRef(false);

  usePads((pads) => {
    if (!steering) return pads;
    const held = pads.find((one) => one.index === index.current);
    const pad = held && isBusy(held) ? held : (pads.find(isBusy) ?? held);
    if (pad !== held) steering.release();
    if (!pad) return pads;
    index.current = pad.index;
    const { pressed } = pad;
    if (topCard() || pressed.has("Start")) isBrowsing.current = false;
    else if (isBrowsing.current) isBrowsing.current = !pressed.has("View") && !pressed.has("B");
    else if (pressed.has("View")) isBrowsing.current = true;
    else {
      if (isBusy(pad) && document.activeElement instanceof HTMLElement) document.activeElement.blur();
      steering.follow(pad);
      return [];
    }
    steering.release();
    return pads;
  });
  return steering && <Wheel steering={steering} />;
}
