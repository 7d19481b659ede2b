import type { ComponentChildren } from "preact";
import { rageOf } from "../../../../shared/modes/dungeon/tactics.ts";
import { descriptionFor, exitsLine, titleOfRoom } from "../../../../shared/modes/dungeon/wording.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { monsterOf, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { Meter } from "../../components/meter.tsx";
import { Offer } from "../../components/relic-cards.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import type { Pilot } from "../../input/pilot.ts";
import { titled, unitName, wording } from "../../lib/built-in.ts";
import { rich, t } from "../../lib/i18n.ts";
import type { Feed } from "../../state/feed.ts";
import { monstersIn } from "../../state/threats.ts";
import { floorColourOf, terrainOf } from "./floors.ts";
import { useIsBack } from "./visits.ts";

interface Props {
  feed: Feed;
  /** Not given in a replay. */
  session?: SessionInfo;
  /** The hero whose room it is, and whom its text addresses. */
  hero: UnitView;
  /** Given while that hero is yours to steer. */
  pilot: Pilot | null;
}

/**
 * The room that a hero is in. One who has been here before gets only its name, until they look.
 * Relics are offered under the text, but only out of a fight, and the card never covers the map.
 */
export function RoomCard({ feed, session, hero, pilot }: Props): ComponentChildren {
  const { view } = feed.scene;
  const { rules } = view.match;
  const isBack = useIsBack(feed, hero, session);
  const keys = useKeyNames();
  const room = findById(view.rooms, hero.room);
  if (!room) return null;
  const monsters = monstersIn(view, room.id);
  const terrain = terrainOf(room);
  const hasOffer = hero.offer.length > 0;
  const showsOffer = hasOffer && monsters.length === 0;
  return (
    <section class="card room-text" aria-label={t("Room")}>
      <header>
        <h2 dir="auto">{titleOfRoom(room, wording())}</h2>
        {terrain && (
          <span class="badge terrain" style={{ "--floor": floorColourOf(room) }}>
            {titled(terrain)}
          </span>
        )}
        {hasOffer && !showsOffer && <span class="badge">{t("A relic waits")}</span>}
      </header>
      {!isBack && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a text that scrolls must be in reach of the keyboard.
        <p tabIndex={0} dir="auto">
          {descriptionFor(room, hero.name, wording())} <small dir="auto">{exitsLine(view, room, wording())}</small>
        </p>
      )}
      {showsOffer && <Offer hero={hero} rules={rules} pilot={pilot} />}
      {pilot && (
        <button
          type="button"
          class="button small"
          title={t("Look for traps ({key})", { key: keys.look })}
          onClick={() => pilot.look()}
        >
          {t({ message: "Look", comment: "A button: look round the room" })}
        </button>
      )}
      {monsters.map((monster) => (
        <BossBar key={monster.id} monster={monster} rules={rules} />
      ))}
    </section>
  );
}

/** The HP of a monster that will change its ways, with a notch where it does. Other monsters get none. */
function BossBar({ monster, rules }: { monster: UnitView; rules: Ruleset }): ComponentChildren {
  const rage = monsterOf(rules, monster)?.rage;
  if (!rage) return null;
  const name = unitName(monster);
  const isEnraged = rageOf(rules, monster) !== undefined;
  return (
    <div class={isEnraged ? "boss enraged" : "boss"} style={{ "--notch": `${100 * rage.below}%` }}>
      <b>{isEnraged ? rich("{monster}, enraged", { monster: <bdi>{name}</bdi> }) : <bdi>{name}</bdi>}</b>
      <Meter kind="hp" label={t("{name}'s HP", { name })} value={monster.hp} max={monster.maxHp} numbered />
    </div>
  );
}
