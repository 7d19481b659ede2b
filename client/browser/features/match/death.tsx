import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { skillNamed } from "../../../../shared/rules/ruleset.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { Icon } from "../../components/icon.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import { unitName } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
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
      setFall({ killer: killer && unitName(killer), causes });
      setToggled(false);
      // The card is gone in a few seconds, so the log keeps what it said.
      if (causes.length > 0) chat.note("recap", summaryOf(causes));
    }
  });

  const me = findById(view.units, you);
  const { rules } = view.match;
  const { respawn, fallenSkill, onlyClass } = rules.settings;
  const skill = skillNamed(rules, fallenSkill);
  if (!me || isAlive(me) || (toggled && !skill)) return null;
  const ticksLeft = Math.max(0, me.respawnAt - view.tick);
  // A wait that an objective has drawn out may end sooner, as when a round is won early.
  const seconds = Math.ceil(ticksLeft / session.tickRate);
  const back =
    respawn &&
    (ticksLeft > respawn.afterTicks
      ? t("Back within {seconds} s", { seconds })
      : t({ message: "Back in {seconds} s", comment: "Until your fallen hero returns" }, { seconds }));
  const unblamed = me.deaths
    ? t({ message: "You fell", comment: "To fall is to be defeated" })
    : t("You wait to enter");
  const heading = fall?.killer ? t("{name} defeated you", { name: isolated(fall.killer) }) : unblamed;
  const toggle = (): void => setToggled(!toggled);
  if (skill && !toggled) {
    return (
      <div class="hints fallen">
        <p>
          <span>
            {heading}.{" "}
            <span class="for-keyboard">
              {keys.pad?.hint("skill") ??
                t("Click the map or press {key} to cast {skill}.", { key: keys.skill, skill: known(skill.title) })}
            </span>
            <span class="for-touch">{t("Tap the map to cast {skill}.", { skill: known(skill.title) })}</span>{" "}
            {back && `${back}. `}
            <button type="button" class="link" onClick={toggle}>
              {t("More")}
            </button>
          </span>
        </p>
      </div>
    );
  }
  const { Rescue } = cardsOf(view.match);
  const hasLevelsToLose = respawn?.switchCostsLevels && me.level > 0;
  const legend = hasLevelsToLose
    ? t("Return as (a new class starts at level 0)")
    : t({ message: "Return as", comment: "Above a choice of classes" });
  return (
    <div class="overlay">
      <section class="card death" aria-label={t("Why you fell")}>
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
            {respawn.randomClass && !onlyClass
              ? t({ message: "{back}, in a class drawn by lot", comment: "{back} is such as 'Back in 3 s'" }, { back })
              : back}
          </p>
        )}
        {(skill || !respawn) && (
          <div class="actions">
            {Rescue && <Rescue view={view} hero={me} tickRate={session.tickRate} />}
            <button type="button" class="button" onClick={toggle}>
              {skill ? t("Back to the map") : t({ message: "Watch on", comment: "A button: go on watching the match" })}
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
  return (
    <small>
      {t(
        {
          message: "And {damage} from {count, plural, one {# other cause} other {# other causes}}.",
          comment: "{damage} is in HP",
        },
        { damage, count: others.length },
      )}
    </small>
  );
}

function summaryOf(causes: readonly Cause[]): string {
  const [main] = causes;
  const last = causes.find(({ isLastBlow }) => isLastBlow);
  const mostly = t("You fell mostly to {cause} ({damage}).", {
    cause: main?.example.title ?? "",
    damage: main?.damage ?? 0,
  });
  return last === main ? mostly : `${mostly} ${t("Last blow: {cause}.", { cause: last?.example.title ?? "" })}`;
}

function CauseRow({ cause, isMain }: { cause: Cause; isMain: boolean }): ComponentChildren {
  const { example, count, damage, isLastBlow } = cause;
  const { detail } = example;
  const ofMany = isLastBlow
    ? t({ message: "The last: {detail}", comment: "Of several blows" }, { detail })
    : t({ message: "The hardest: {detail}", comment: "Of several blows" }, { detail });
  return (
    <li>
      <Icon name={example.icon} />
      <span class="grows">
        <b>
          {count > 1
            ? t("{cause}, {count, plural, one {# time} other {# times}}", { cause: example.title, count })
            : example.title}{" "}
          {isMain && <span class="badge">{t("Main cause")}</span>}{" "}
          {isLastBlow && <span class="badge last-blow">{t("Last blow")}</span>}
        </b>
        <small>{count > 1 ? ofMany : detail}</small>
      </span>
      <span class="score">{damage}</span>
    </li>
  );
}
