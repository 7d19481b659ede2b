import type { ComponentChildren } from "preact";
import type { Stance } from "../../../../shared/rules/aim.ts";
import { weaponNamed } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import type { IconName } from "../../art/icon-sources.ts";
import { weaponIcon } from "../../art/item-icons.ts";
import { Icon } from "../../components/icon.tsx";

export function WeaponDial({ hero, view }: { hero: UnitView; view: View }): ComponentChildren {
  const { rules } = view.match;
  const cooldownTicks = (weaponNamed(rules, hero.weapon) ?? rules.settings.startingWeapon)?.cooldownTicks ?? 1;
  return (
    <Dial kind="weapon-dial" icon={weaponIcon(hero.weapon)} cooling={(hero.strikeAt - view.tick) / cooldownTicks} />
  );
}

interface SkillProps {
  hero: UnitView;
  stance: Stance;
  tick: number;
  tickRate: number;
}

export function SkillDial({ hero, stance: { name, skill }, tick, tickRate }: SkillProps): ComponentChildren {
  const ticksLeft = Math.max(hero.skillAt, hero.shieldedUntil) - tick;
  return (
    <Dial kind="skill-dial" icon={name} cooling={ticksLeft / skill.cooldownTicks}>
      {ticksLeft > 0 && <b>{Math.ceil(ticksLeft / tickRate)}</b>}
    </Dial>
  );
}

interface DialProps {
  kind: string;
  icon: IconName;
  /** The share of the cooldown that is left. */
  cooling: number;
  children?: ComponentChildren;
}

/** An icon under a shadow that sweeps away as its cooldown passes. */
function Dial({ kind, icon, cooling, children }: DialProps): ComponentChildren {
  const shadow = Math.max(0, Math.min(1, cooling));
  return (
    <span class={`dial ${kind} ${shadow > 0 ? "cooling" : "ready"}`} style={{ "--cooling": `${shadow}turn` }}>
      <Icon name={icon} />
      {children}
    </span>
  );
}
