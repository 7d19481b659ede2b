import type { ComponentChildren } from "preact";
import { READY_AT } from "../../../../shared/rules/aim.ts";
import { groundUnder, relicNamed } from "../../../../shared/rules/relics.ts";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { isAlive } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { teamName } from "../../art/teams.ts";
import { Figure } from "../../components/figure.tsx";
import { Icon } from "../../components/icon.tsx";
import { Meter } from "../../components/meter.tsx";
import { Name } from "../../components/name.tsx";
import { summaryOf, titled } from "../../lib/built-in.ts";
import { known, numberText, t } from "../../lib/i18n.ts";
import { presentationOf } from "../../modes/presentation.ts";
import type { SeenBy } from "../../state/sight.ts";
import { stancesOf } from "../match/dials.tsx";
import { Conditions } from "../match/hero-plate.tsx";

interface Props {
  hero: UnitView;
  view: View;
  seenBy: SeenBy;
  tickRate: number;
  /** What the hero's bot had to say. */
  children: ComponentChildren;
}

/** The numbers of the picked hero at this tick. */
export function HeroPanel({ hero, view, seenBy, tickRate, children }: Props): ComponentChildren {
  const { rules } = view.match;
  const kinds = [hero.class && known(classOf(rules, hero.class).title), view.teams.length > 0 && teamName(hero.team)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be in reach of the keyboard.
    <section class="hero-panel" aria-label={t("Hero")} tabIndex={0}>
      <div class="hero-numbers">
        <header>
          {isAlive(hero) ? <Figure {...lookOf(rules, hero)} /> : <Figure name="grave" />}
          <p>
            <b>
              <Name {...hero} />
            </b>
            <small>{kinds.filter(Boolean).join(" · ")}</small>
          </p>
          <Meter kind="hp" label={t("HP")} value={hero.hp} max={hero.maxHp} numbered />
        </header>
        <dl>
          {rowsOf(hero, view, tickRate).map(([term, value, kind]) => (
            <div key={term} class={kind}>
              <dt>{term}</dt>
              <dd>{typeof value === "number" ? numberText(value) : value}</dd>
            </div>
          ))}
        </dl>
        <Conditions hero={hero} view={view} seenBy={seenBy} />
        <ul class="relic-names" aria-label={t("Relics")}>
          {hero.relics.map((name) => {
            const relic = relicNamed(rules, name);
            return (
              <li key={name} title={relic ? summaryOf(rules, relic.summary) : undefined}>
                <Icon name={name} /> {known(relic?.title ?? name)}
              </li>
            );
          })}
        </ul>
      </div>
      {children}
    </section>
  );
}

type Row = [term: string, value: string | number, kind?: "wide"];

function rowsOf(hero: UnitView, view: View, tickRate: number): Row[] {
  const { rules } = view.match;
  const waitFor = (readyAt: number): string => {
    const ticks = readyAt - view.tick;
    if (ticks <= 0) return t({ message: "ready", context: "a skill or a weapon" });
    const seconds = Math.round((10 * ticks) / tickRate) / 10;
    return t("{seconds, number} s ({ticks, plural, one {# tick} other {# ticks}})", { seconds, ticks });
  };
  // A hero who has just come in is shielded, and cannot attack until that ends.
  const waitToUse = (readyAt: number): string => waitFor(Math.max(readyAt, hero.shieldedUntil));
  const terrain = groundUnder(view, rules, hero);
  const isComingBack = !isAlive(hero) && rules.settings.respawn && hero.respawnAt > view.tick;
  const rows: (Row | false | null)[] = [
    presentationOf(view.match).score.field === "points" && [t("Points"), hero.points, "wide"],
    [t("Level"), hero.level],
    [t("XP"), hero.xp],
    [t("Kills"), hero.kills],
    [t("Deaths"), hero.deaths],
    [t("Row"), hero.row],
    [t("Column"), hero.col],
    !!terrain && [t({ message: "Ground", comment: "The terrain under a hero" }), titled(terrain), "wide"],
    ...stancesOf(view, hero).map(
      ({ slot, skill }): Row => [known(skill.title), waitToUse(hero[READY_AT[slot]]), "wide"],
    ),
    hero.weapon !== "" && [`${known(hero.weapon)} ${hero.weaponDamage}`, waitToUse(hero.strikeAt), "wide"],
    hero.potions > 0 && [t("Potions"), hero.potions],
    isComingBack && [
      t({ message: "Back in", comment: "Before a time: until a fallen hero returns" }),
      waitFor(hero.respawnAt),
      "wide",
    ],
  ];
  return rows.flatMap((row) => (row ? [row] : []));
}
