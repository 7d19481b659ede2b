import type { ComponentChildren } from "preact";
import { descriptionFor, exitsLine } from "../../../shared/modes/dungeon/wording.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";

interface Props {
  view: View;
  /** The hero whose room it is, and whom its text addresses. */
  hero: UnitView;
  onLook?(): void;
}

export function RoomText({ view, hero, onLook }: Props): ComponentChildren {
  const room = findById(view.rooms, hero.room);
  if (!room) return null;
  return (
    <section class="card room-text" aria-label="Room">
      <h2>{room.name}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a text that scrolls must be in reach of the keyboard. */}
      <p tabIndex={0}>
        {descriptionFor(room, hero.name)} <small>{exitsLine(view, room)}</small>
      </p>
      {onLook && (
        <button type="button" class="button small" title="Look for traps (L)" onClick={onLook}>
          Look
        </button>
      )}
    </section>
  );
}
