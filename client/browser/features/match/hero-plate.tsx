import type { ComponentChildren } from "preact";
import { hazardAt } from "../../../../shared/rules/ground.ts";
import { xpForLevel } from "../../../../shared/rules/progression.ts";
import { groundUnder } from "../../../../shared/rules/relics.ts";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { isAlive } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { Figure } from "../../components/figure.tsx";
import { Meter } from "../../components/meter.tsx";
import { Name } from "../../components/name.tsx";
import { SKILL_KEYS } from "../../input/actions.ts";
import { useKeyNames } from "../../input/key-names.ts";
import type { Pilot } from "../../input/pilot.ts";
import { summaryOf } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { cardsOf } from "../../modes/cards.ts";
import { coverOf, type SeenBy } from "../../state/sight.ts";
import { SkillDial, stancesOf, WeaponDial } from "./dials.tsx";

/** Your hero, or the one that you follow. */
export function HeroPlate({
  hero,
  view,
  seenBy,
  tickRate,
  pilot,
  children,
}: {
  hero: UnitView;
  view: View;
  seenBy: SeenBy;
  tickRate: number;
  /** Given while the hero is yours to steer. */
  pilot: Pilot | null;
  /** What the top bar has no room for. */
  children: ComponentChildren;
}): ComponentChildren {
  const { rules } = view.match;
  const { settings } = rules;
  const terrain = groundUnder(view, rules, hero);
  const keys = useKeyNames();
  const { action } = cardsOf(view.match);
  const levelXp = xpForLevel(settings, hero.level);
  const xpToLevel = xpForLevel(settings, hero.level + 1) - levelXp;
  const xp = hero.level === settings.maxLevel ? xpToLevel : hero.xp - levelXp;
  return (
    <section class="plate" aria-label={t("Hero")}>
      <span class={`portrait ground-${terrain ?? "volcanic"}`}>
        {isAlive(hero) ? <Figure {...lookOf(rules, hero)} /> : <Figure name="grave" />}
      </span>
      <div class="vitals">
        <p>
          <b>
            <Name {...hero} />
          </b>{" "}
          <small>{t("Level {level}", { level: hero.level })}</small>
        </p>
        <Meter
          kind="hp"
          label={t({ message: "HP", comment: "Hit points, as games abbreviate them" })}
          value={hero.hp}
          max={hero.maxHp}
          numbered
        />
        <Meter kind="xp" label={t("The way to the next level")} value={xp} max={xpToLevel} />
      </div>
      {children}
      {stancesOf(view, hero).map((stance) => (
        <div key={stance.slot} class="weapon" title={summaryOf(rules, stance.skill.summary)}>
          <SkillDial hero={hero} stance={stance} view={view} tickRate={tickRate} />
          {pilot && <kbd>{keys[SKILL_KEYS[stance.slot]]}</kbd>}
          <small>{known(stance.skill.title)}</small>
        </div>
      ))}
      {hero.weapon && (
        <div class="weapon">
          <WeaponDial hero={hero} view={view} />
          <small>
            {known(hero.weapon)} {hero.weaponDamage}
          </small>
        </div>
      )}
      {action && (
        <div class="weapon">
          <action.Button hero={hero} pilot={pilot} />
          <small>{action.label}</small>
        </div>
      )}
      <Conditions hero={hero} view={view} seenBy={seenBy} />
    </section>
  );
}

/** What helps or hinders a hero just now, as badges. */
export function Conditions({ hero, view, seenBy }: { hero: UnitView; view: View; seenBy: SeenBy }): ComponentChildren {
  const { rules } = view.match;
  const hazard = hazardAt(view, hero, hero.team);
  const cover = coverOf(view, hero, seenBy);
  const conditions: [kind: string, title: string, holds: unknown][] = [
    ["hidden", t({ message: "Hidden", context: "hero's state" }), cover === "hidden"],
    [
      "spotted",
      t({ message: "Spotted", context: "hero's state", comment: "Seen, although in a thicket" }),
      cover === "spotted",
    ],
    [
      "home ground",
      t({ message: "Home ground", comment: "The terrain on which a class is strongest" }),
      hero.class && groundUnder(view, rules, hero) === classOf(rules, hero.class).home,
    ],
    ["torch", known("Torch"), hero.torch],
    ["shielded", t({ message: "Shielded", context: "hero's state" }), view.tick < hero.shieldedUntil],
    [
      "held",
      t({ message: "Held", context: "hero's state", comment: "It cannot move" }),
      view.tick + 1 < hero.heldUntil,
    ],
    ["slowed", t({ message: "Slowed", context: "hero's state" }), view.tick < hero.slowedUntil || hazard?.slows],
    ["burning", t({ message: "Burning", context: "hero's state" }), hero.effect === "ignite" || hazard?.burns],
    ["poisoned", t({ message: "Poisoned", context: "hero's state" }), hero.effect === "paralysis"],
  ];
  return (
    <ul class="conditions">
      {conditions.map(
        ([kind, title, holds]) =>
          Boolean(holds) &&
          isAlive(hero) && (
            <li key={kind} class={`badge ${kind}`}>
              {title}
            </li>
          ),
      )}
    </ul>
  );
}
