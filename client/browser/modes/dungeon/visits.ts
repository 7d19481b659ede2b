import { useMemo } from "preact/hooks";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { loadRecent, saveRecent } from "../../state/recent.ts";

/** For each hero, the rooms that they have entered, and the one that they are new to or have looked round. */
type Visits = Record<number, { rooms: number[]; reading: number | null }>;

/**
 * Whether a hero has come back to their room, and has not looked round it since. Only events tell that, and a snapshot
 * has none, so the browser keeps what it has seen of a session's match. A replay has no session.
 */
export function useIsBack(feed: Feed, hero: UnitView, session?: SessionInfo): boolean {
  const match = session && `${session.id} ${session.matchNumber}`;
  const known = useMemo(() => ({ visits: (match && loadRecent<Visits>("visits", match)) || {} }), [match]);
  useScenes(feed, ({ events, before }) => {
    if (!before && !match) known.visits = {};
    for (const event of events) {
      if (event.type !== "enter" && event.type !== "look") continue;
      const rooms = [...new Set(known.visits[event.unit]?.rooms).add(event.room)];
      known.visits[event.unit] = { rooms, reading: event.type === "look" || event.first ? event.room : null };
      if (match) saveRecent("visits", match, known.visits);
    }
  });
  const { rooms, reading } = known.visits[hero.id] ?? {};
  return reading !== hero.room && (rooms ?? []).includes(hero.room);
}
