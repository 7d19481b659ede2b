import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { descriptionFor, exitsLine } from "../../../shared/modes/dungeon/wording.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Pilot } from "../input/pilot.ts";
import type { Feed } from "../play/feed.ts";
import { monstersIn } from "../play/threats.ts";
import { useScenes } from "../play/use-session.ts";
import { capitalised } from "../words.ts";
import { BossBar } from "./boss-bar.tsx";
import { floorColourOf, terrainOf } from "./floors.ts";
import { Offer } from "./offer.tsx";

interface Props {
  feed: Feed;
  /** The hero whose room it is, and whom its text addresses. */
  hero: UnitView;
  /** Given while that hero is yours to steer. */
  pilot: Pilot | null;
}

/**
 * The room that a hero is in. One who has been here before gets only its name, until they look.
 * An offer of relics takes the place of the text, but only out of a fight, and the card never covers the map.
 */
export function RoomCard({ feed, hero, pilot }: Props): ComponentChildren {
  const { view } = feed.scene;
  const { rules } = view.match;
  const isBack = useReturns(feed).get(hero.id) === hero.room;
  const room = findById(view.rooms, hero.room);
  if (!room) return null;
  const monsters = monstersIn(view, room.id);
  const terrain = terrainOf(room);
  const hasOffer = hero.offer.length > 0;
  const showsOffer = hasOffer && monsters.length === 0;
  return (
    <section class="card room-text" aria-label="Room">
      <header>
        <h2>{room.name}</h2>
        {terrain && (
          <span class="badge terrain" style={{ "--floor": floorColourOf(room) }}>
            {capitalised(terrain)}
          </span>
        )}
        {hasOffer && !showsOffer && <span class="badge">A relic waits</span>}
      </header>
      {showsOffer && <Offer key={hero.offer.join()} hero={hero} rules={rules} pilot={pilot} />}
      {!isBack && !showsOffer && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a text that scrolls must be in reach of the keyboard.
        <p tabIndex={0}>
          {descriptionFor(room, hero.name)} <small>{exitsLine(view, room)}</small>
        </p>
      )}
      {pilot && (
        <button type="button" class="button small" title="Look for traps (L)" onClick={() => pilot.look()}>
          Look
        </button>
      )}
      {monsters.map((monster) => (
        <BossBar key={monster.id} monster={monster} rules={rules} />
      ))}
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
