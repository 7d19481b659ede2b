import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { skillNamed } from "../../../../shared/rules/ruleset.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { Icon } from "../../components/icon.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import { counted, isolated } from "../../lib/words.ts";
import { cardsOf } from "../../modes/cards.ts";
import { useScenes } from "../../state/feed.ts";
import { useSession } from "../../state/store.ts";
import { NextClass } from "../join/class-picker.tsx";
import { type Cause, causesOf, extendWounds, type Wound } from "./recap.ts";

/**
 * Why you fell, in the server's own numbers, and what happens next. Where the fallen have a skill they need the map, so
 * the card starts as a line beside it.
 */
export function Death({ you }: { you: number }): ComponentChildren {
  const { session, feed, chat } = useSession();
  const { view } = feed.scene;
  const wounds = useRef<readonly Wound[]>([]);
  const [fall, setFall] = useState<{ killer?: string; causes: Cause[] } | null>(null);
  /** Whether the player has put the card away, or opened it from its line. */
  const [toggled, setToggled] = useState(false);
  const keys = useKeyNames();
  useScenes(feed, (scene) => {
    wounds.current = extendWounds(wounds.current, scene, you);
    // After a snapshot nothing is known of a fall, and an older one must not stand in for it.
    if (!scene.before) setFall(null);
    for (const event of scene.events) {
      if (event.type !== "death" || event.unit !== you) continue;
      const causes = causesOf(wounds.current, event.killer);
      const killer = findById(scene.view.units, event.killer) ?? findById(scene.before?.units ?? [], event.killer);
      setFall({ killer: killer?.name, causes });
      setToggled(false);
      // The card is gone in a few seconds, so the log keeps what it said.
      if (causes.length > 0) chat.note("reply", summaryOf(causes));
    }
  });

  const me = findById(view.units, you);
  const { rules } = view.match;
  const { respawn, fallenSkill, onlyClass } = rules.settings;
  const skill = skillNamed(rules, fallenSkill);
  if (!me || isAlive(me) || (toggled && !skill)) return null;
  const ticksLeft = Math.max(0, me.respawnAt - view.tick);
  // A wait that an objective has drawn out may end sooner, as when a round is won early.
  const back =
    respawn && `Back ${ticksLeft > respawn.afterTicks ? "within" : "in"} ${Math.ceil(ticksLeft / session.tickRate)} s`;
  const heading = fall?.killer ? `${isolated(fall.killer)} defeated you` : me.deaths ? "You fell" : "You wait to enter";
  const toggle = (): void => setToggled(!toggled);
  if (skill && !toggled) {
    return (
      <div class="hints fallen">
        <p>
          <span>
            {heading}. <span class="for-keyboard">{`Click the map or press ${keys.skill}`}</span>
            <span class="for-touch">Tap the map</span> to cast {skill.title}. {back && `${back}. `}
            <button type="button" class="link" onClick={toggle}>
              More
            </button>
          </span>
        </p>
      </div>
    );
  }
  const { Rescue } = cardsOf(view.match);
  const hasLevelsToLose = respawn?.switchCostsLevels && me.level > 0;
  const legend = hasLevelsToLose ? "Return as (a new class starts at level 0)" : "Return as";
  return (
    <div class="overlay">
      <section class="card death" aria-label="Why you fell">
        <h2>{heading}</h2>
        <ul class="rows">
          {listed(fall?.causes ?? []).map((cause, index) => (
            <CauseRow key={`${cause.example.attacker} ${cause.example.title}`} cause={cause} isMain={index === 0} />
          ))}
        </ul>
        <OtherCauses causes={fall?.causes ?? []} />
        {respawn && !respawn.randomClass && !onlyClass && <NextClass legend={legend} />}
        {back && (
          <p class="comeback">
            {back}
            {respawn.randomClass && !onlyClass && ", in a class drawn by lot"}
          </p>
        )}
        {(skill || !respawn) && (
          <div class="actions">
            {Rescue && <Rescue view={view} hero={me} tickRate={session.tickRate} />}
            <button type="button" class="button" onClick={toggle}>
              {skill ? "Back to the map" : "Watch on"}
            </button>
          </div>
        )}
      </section>
    </div>
  );
}

/** The main cause and the last blow, which may be one. The card is gone too soon for more to be read. */
function listed(causes: readonly Cause[]): Cause[] {
  return causes.filter(({ isLastBlow }, index) => index === 0 || isLastBlow);
}

/** So that the numbers on the card add up to the HP that was lost. */
function OtherCauses({ causes }: { causes: readonly Cause[] }): ComponentChildren {
  const others = causes.filter((cause) => !listed(causes).includes(cause));
  if (others.length === 0) return null;
  const damage = others.reduce((sum, cause) => sum + cause.damage, 0);
  return <small>{`And ${damage} from ${counted(others.length, "other cause")}.`}</small>;
}

function summaryOf(causes: readonly Cause[]): string {
  const [main] = causes;
  const last = causes.find(({ isLastBlow }) => isLastBlow);
  const ending = last === main ? "" : ` Last blow: ${last?.example.title}.`;
  return `You fell mostly to ${main?.example.title} (${main?.damage}).${ending}`;
}

function CauseRow({ cause, isMain }: { cause: Cause; isMain: boolean }): ComponentChildren {
  const { example, count, damage, isLastBlow } = cause;
  return (
    <li>
      <Icon name={example.icon} />
      <span class="grows">
        <b>
          {count > 1 ? `${example.title}, ${count} times` : example.title}{" "}
          {isMain && <span class="badge">Main cause</span>}{" "}
          {isLastBlow && <span class="badge last-blow">Last blow</span>}
        </b>
        <small>
          {count > 1 && (isLastBlow ? "The last: " : "The hardest: ")}
          {example.detail}
        </small>
      </span>
      <span class="score">{damage}</span>
    </li>
  );
}
