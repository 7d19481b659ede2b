import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { descriptionFor, exitsLine } from "../../../shared/modes/dungeon/wording.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Feed } from "../play/feed.ts";
import { useScenes } from "../play/use-session.ts";

interface Props {
  feed: Feed;
  /** The hero whose room it is, and whom its text addresses. */
  hero: UnitView;
  onLook?(): void;
}

/** The room that a hero is in. One who has been here before gets only its name, until they look. */
export function RoomText({ feed, hero, onLook }: Props): ComponentChildren {
  const { view } = feed.scene;
  const isBack = useReturns(feed).get(hero.id) === hero.room;
  const room = findById(view.rooms, hero.room);
  if (!room) return null;
  return (
    <section class="card room-text" aria-label="Room">
      <h2>{room.name}</h2>
      {!isBack && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a text that scrolls must be in reach of the keyboard.
        <p tabIndex={0}>
          {descriptionFor(room, hero.name)} <small>{exitsLine(view, room)}</small>
        </p>
      )}
      {onLook && (
        <button type="button" class="button small" title="Look for traps (L)" onClick={onLook}>
          Look
        </button>
      )}
    </section>
  );
}

/** For each hero who has come back to a room and not looked round it since, that room. */
function useReturns(feed: Feed): ReadonlyMap<number, number> {
  const [returns] = useState(() => new Map<number, number>());
  useScenes(feed, ({ events, before }) => {
    if (!before) returns.clear();
    for (const event of events) {
      if (event.type === "enter" && !event.first) returns.set(event.unit, event.room);
      else if (event.type === "enter" || event.type === "look") returns.delete(event.unit);
    }
  });
  return returns;
}
