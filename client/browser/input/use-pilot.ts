import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";
import type { Feed } from "../state/feed.ts";
import { bindKeyboard } from "./keyboard.ts";
import { Pilot } from "./pilot.ts";

/** A pilot for your hero, bound to the keyboard, while you have a hero in a running match. */
export function usePilot(connection: Connection, session: SessionInfo, feed: Feed): Pilot | null {
  const { tickRate, phase, paused, matchNumber } = session;
  const you = connection.status === "open" && phase === "playing" && !paused ? connection.you : null;
  const pilot = useMemo(() => {
    if (you === null) return null;
    const pace = { ...feed.scene.view.match.rules.settings, tickMs: 1000 / tickRate };
    return new Pilot(feed.scene.view, you, pace, (order) => connection.send(order));
  }, [connection, feed, you, tickRate, matchNumber]);

  useLayoutEffect(() => {
    if (!pilot) return;
    const unbind = bindKeyboard(pilot);
    return () => {
      unbind();
      pilot.stop();
    };
  }, [pilot]);
  return pilot;
}
