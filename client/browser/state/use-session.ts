import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { View } from "../../../shared/rules/view.ts";
import type { Connection } from "../../connection/connection.ts";
import { Feed, type Scene } from "./feed.ts";

/** Follows an open connection: the component is drawn again for everything but a tick. */
export function useSession(connection: Connection): { session: SessionInfo | null; feed: Feed } {
  const [, redraw] = useState({});
  const feed = useMemo(() => new Feed(connection.view as View), [connection]);
  useLayoutEffect(() => {
    const stops = [
      connection.on("view", (view, events, { type }) => {
        if (type === "diff") return feed.advance(view, events);
        // A snapshot may be of another match, with other rules and another map.
        feed.cut(view);
        redraw({});
      }),
      ...(["session", "welcome", "host", "status"] as const).map((event) => connection.on(event, () => redraw({}))),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [connection, feed]);
  return { session: connection.session, feed };
}

/** Calls the newest `listener` with every scene from now on. */
export function useScenes(feed: Feed, listener: (scene: Scene) => void): void {
  const [latest] = useState({ listener });
  latest.listener = listener;
  useLayoutEffect(() => feed.listen((scene) => latest.listener(scene)), [feed, latest]);
}

/** The current view. The component is drawn again for each. */
export function useView(feed: Feed): View {
  const [, redraw] = useState<Scene>();
  useScenes(feed, redraw);
  return feed.scene.view;
}
