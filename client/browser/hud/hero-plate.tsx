import type { ComponentChildren } from "preact";
import { terrainAt } from "../../../shared/rules/grid.ts";
import { xpForLevel } from "../../../shared/rules/progression.ts";
import { classOf, weaponNamed } from "../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { isAlive, tilesOf } from "../../../shared/rules/world.ts";
import { weaponIcon } from "../art/item-icons.ts";
import { lookOf } from "../art/looks.ts";
import { Figure } from "../parts/figure.tsx";
import { Icon } from "../parts/icon.tsx";
import { Meter } from "../parts/meter.tsx";
import { counted } from "../words.ts";

/** Your hero, or the one that you follow. */
export function HeroPlate({ hero, view }: { hero: UnitView; view: View }): ComponentChildren {
  const { rules } = view.match;
  const { settings } = rules;
  const terrain = terrainAt(tilesOf(view, hero), hero);
  const levelXp = xpForLevel(settings, hero.level);
  const xpToLevel = xpForLevel(settings, hero.level + 1) - levelXp;
  const xp = hero.level === settings.maxLevel ? xpToLevel : hero.xp - levelXp;
  const conditions = {
    "Home ground": hero.class && terrain === classOf(rules, hero.class).home,
    Torch: hero.torch,
    [counted(hero.potions, "potion")]: hero.potions > 0,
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
          <b>{hero.name}</b> <small>Level {hero.level}</small>
        </p>
        <Meter kind="hp" label="HP" value={hero.hp} max={hero.maxHp} numbered />
        <Meter kind="xp" label="XP to the next level" value={xp} max={xpToLevel} />
      </div>
      {hero.weapon && (
        <div class="weapon">
          <WeaponDial hero={hero} view={view} />
          <small>
            {hero.weapon} {hero.weaponDamage}
          </small>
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

/** The weapon, under a shadow that sweeps away as its cooldown passes. */
export function WeaponDial({ hero, view }: { hero: UnitView; view: View }): ComponentChildren {
  const { rules } = view.match;
  const cooldownTicks = (weaponNamed(rules, hero.weapon) ?? rules.settings.startingWeapon)?.cooldownTicks ?? 1;
  const cooling = Math.max(0, Math.min(1, (hero.strikeAt - view.tick) / cooldownTicks));
  return (
    <span class="dial" style={{ "--cooling": `${cooling}turn` }}>
      <Icon name={weaponIcon(hero.weapon)} />
    </span>
  );
}
