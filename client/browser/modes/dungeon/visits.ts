import { useLayoutEffect, useMemo } from "preact/hooks";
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
  const note = (unit: number, room: number, isReading: boolean): void => {
    const rooms = [...new Set(known.visits[unit]?.rooms).add(room)];
    known.visits[unit] = { rooms, reading: isReading ? room : null };
    if (match) saveRecent("visits", match, known.visits);
  };
  useScenes(feed, ({ events, before }) => {
    if (!before && !match) known.visits = {};
    for (const event of events) {
      if (event.type === "enter" || event.type === "look")
        note(event.unit, event.room, event.type === "look" || event.first);
    }
  });
  // The page may have missed the event, as it does for the first room. The room has been read all the same.
  useLayoutEffect(() => {
    if (!known.visits[hero.id]?.rooms.includes(hero.room)) note(hero.id, hero.room, true);
  }, [known, hero.id, hero.room]);
  const { rooms, reading } = known.visits[hero.id] ?? {};
  return reading !== hero.room && (rooms ?? []).includes(hero.room);
}
