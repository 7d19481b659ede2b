import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LiveSession } from "../state/session.ts";
import { useStore } from "../state/store.ts";
import { bindKeyboard } from "./keyboard.ts";
import { Pilot } from "./pilot.ts";

/** A pilot for your hero, while you have a hero in a running match. */
export function usePilot({ connection, session, status, feed, you: seat }: LiveSession): Pilot | null {
  const { tickRate, phase, paused, matchNumber } = session;
  const you = status === "open" && phase === "playing" && !paused ? seat : null;
  const pilot = useMemo(() => {
    if (you === null) return null;
    const pace = { ...feed.scene.view.match.rules.settings, tickMs: 1000 / tickRate };
    return new Pilot(feed.scene.view, you, pace, (order) => connection.send(order));
  }, [connection, feed, you, tickRate, matchNumber]);

  useLayoutEffect(() => () => pilot?.stop(), [pilot]);
  return pilot;
}

export function useKeyboard(pilot: Pilot | null): void {
  const { rebound } = useStore().controls.value;
  useLayoutEffect(() => (pilot ? bindKeyboard(pilot, rebound) : undefined), [pilot, rebound]);
}
