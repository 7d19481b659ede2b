import type { ComponentChildren } from "preact";
import { stanceOf } from "../../../../shared/rules/aim.ts";
import { xpForLevel } from "../../../../shared/rules/progression.ts";
import { groundUnder } from "../../../../shared/rules/relics.ts";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { isAlive } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { Figure } from "../../components/figure.tsx";
import { Meter } from "../../components/meter.tsx";
import { Name } from "../../components/name.tsx";
import type { Pilot } from "../../input/pilot.ts";
import { PotionButton } from "../../modes/dungeon/index.ts";
import { coverOf, type SeenBy } from "../../state/sight.ts";
import { SkillDial, WeaponDial } from "./dials.tsx";

/** Your hero, or the one that you follow. */
export function HeroPlate({
  hero,
  view,
  seenBy,
  tickRate,
  pilot,
}: {
  hero: UnitView;
  view: View;
  seenBy: SeenBy;
  tickRate: number;
  /** Given while the hero is yours to steer. */
  pilot: Pilot | null;
}): ComponentChildren {
  const { rules } = view.match;
  const { settings } = rules;
  const terrain = groundUnder(view, rules, hero);
  const stance = stanceOf(view, rules, hero);
  const levelXp = xpForLevel(settings, hero.level);
  const xpToLevel = xpForLevel(settings, hero.level + 1) - levelXp;
  const xp = hero.level === settings.maxLevel ? xpToLevel : hero.xp - levelXp;
  const cover = coverOf(view, hero, seenBy);
  const conditions = {
    Hidden: cover === "hidden",
    Spotted: cover === "spotted",
    "Home ground": hero.class && terrain === classOf(rules, hero.class).home,
    Torch: hero.torch,
    Shielded: view.tick < hero.shieldedUntil,
    Held: view.tick + 1 < hero.heldUntil,
    Burning: hero.effect === "ignite",
    Poisoned: hero.effect === "paralysis",
  };
  return (
    <section class="plate" aria-label="Hero">
      <span class={`portrait ground-${terrain ?? "volcanic"}`}>
        {isAlive(hero) ? <Figure {...lookOf(rules, hero)} /> : <Figure name="grave" />}
      </span>
      <div class="vitals">
        <p>
          <b>
            <Name name={hero.name} />
          </b>{" "}
          <small>Level {hero.level}</small>
        </p>
        <Meter kind="hp" label="HP" value={hero.hp} max={hero.maxHp} numbered />
        <Meter kind="xp" label="XP to the next level" value={xp} max={xpToLevel} />
      </div>
      {stance && (
        <div class="weapon">
          <SkillDial hero={hero} stance={stance} tick={view.tick} tickRate={tickRate} />
          <small>{stance.skill.title}</small>
        </div>
      )}
      {hero.weapon && (
        <div class="weapon">
          <WeaponDial hero={hero} view={view} />
          <small>
            {hero.weapon} {hero.weaponDamage}
          </small>
        </div>
      )}
      {rules.dungeon && (
        <div class="weapon">
          <PotionButton hero={hero} pilot={pilot} />
          <small>Potion</small>
        </div>
      )}
      <ul class="conditions">
        {Object.entries(conditions).map(
          ([name, holds]) =>
            holds &&
            isAlive(hero) && (
              <li key={name} class={`badge ${name.toLowerCase()}`}>
                {name}
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
