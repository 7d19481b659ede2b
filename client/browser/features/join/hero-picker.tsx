import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HeroClass } from "../../../../shared/content/heroes.ts";
import type { SessionSummary } from "../../../../shared/protocol/api.ts";
import { classOf, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import { lookOf } from "../../art/looks.ts";
import { Figure } from "../../components/figure.tsx";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { known, t } from "../../lib/i18n.ts";
import { clockTime } from "../../lib/words.ts";
import { loadNotes, saveNotes } from "../../state/session-notes.ts";
import { useSession } from "../../state/store.ts";
import "./hero-picker.css";

export interface OfferedHero {
  id: number;
  name: string;
  class: HeroClass;
  /** Missing or 0 where each plays alone. */
  team?: number;
  isTaken?: boolean;
}

interface Props {
  rules: Ruleset;
  heroes: readonly OfferedHero[];
  chosen: number | undefined;
  legend: string;
  onChoose(hero: number): void;
}

/** Chooses among the heroes of a moment. In a try it stands in for the choice of a class. */
export function HeroPicker({ rules, heroes, chosen, legend, onChoose }: Props): ComponentChildren {
  // A try with a password does not tell its heroes to those outside.
  if (heroes.length === 0) return null;
  return (
    <fieldset class="heroes">
      <legend>{legend}</legend>
      <div>
        {/* Seats change their order as they are taken. */}
        {heroes
          .toSorted((a, b) => a.id - b.id)
          .map((hero) => (
            <label key={hero.id} class="class-card">
              <input
                type="radio"
                name={legend}
                checked={hero.id === chosen}
                disabled={hero.isTaken}
                onChange={() => onChoose(hero.id)}
              />
              <Figure {...lookOf(rules, hero)} />
              <span class="grows">
                <b>
                  <Name name={hero.name} />
                </b>
                <small>
                  {!!hero.team && <TeamMark team={hero.team} />}{" "}
                  {hero.isTaken
                    ? t({ message: "Taken", comment: "Somebody else plays this hero" })
                    : known(classOf(rules, hero.class).title)}
                </small>
              </span>
            </label>
          ))}
      </div>
    </fieldset>
  );
}

/** For the join page. The choice is noted for the join, and moves on if somebody else takes that hero meanwhile. */
export function FirstHero({ session, rules }: { session: SessionSummary; rules: Ruleset }): ComponentChildren {
  const { id: code, from, tickRate } = session;
  const [picked, setPicked] = useState(() => loadNotes(code).hero ?? from?.hero);
  const heroes = from?.heroes.map((hero) => ({ ...hero, isTaken: !hero.bot })) ?? [];
  const free = heroes.filter(({ isTaken }) => !isTaken);
  const chosen = (free.find(({ id }) => id === picked) ?? free[0])?.id;
  useLayoutEffect(() => saveNotes(code, { hero: chosen }), [code, chosen]);
  return (
    <>
      <p class="about-try">{aboutTry(from?.tick ?? 0, tickRate)}</p>
      <HeroPicker rules={rules} heroes={heroes} chosen={chosen} legend={t("Choose your hero")} onChoose={setPicked} />
    </>
  );
}

/** Lets a player change over to another hero between tries. A spectator sees nothing. */
export function NextHero(): ComponentChildren {
  const { connection, session, seat, rules } = useSession();
  if (!seat) return null;
  return (
    <HeroPicker
      rules={rules}
      heroes={session.seats.map((one) => ({ ...one, isTaken: !one.bot && one !== seat }))}
      chosen={seat.id}
      legend={t("Choose your hero")}
      onChoose={(hero) => connection.send({ type: "takeHero", hero })}
    />
  );
}

export function aboutTry(tick: number, tickRate: number): string {
  return t("This match goes on from {time} of a replay, and is not rated. Bots play the heroes that nobody takes.", {
    time: clockTime(tick, tickRate),
  });
}
