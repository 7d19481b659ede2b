import type { ComponentChildren } from "preact";
import { READY_AT, SLOTS, type Stance, stanceOf } from "../../../../shared/rules/aim.ts";
import { weaponNamed } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import type { IconName } from "../../art/icon-sources.ts";
import { weaponIcon } from "../../art/item-icons.ts";
import { skillIcon } from "../../art/skill-looks.ts";
import { Icon } from "../../components/icon.tsx";
import { memo } from "../../components/memo.ts";
import { castsWhileFallen } from "../../state/threats.ts";

export function WeaponDial({ hero, view }: { hero: UnitView; view: View }): ComponentChildren {
  const { rules } = view.match;
  const cooldownTicks = (weaponNamed(rules, hero.weapon) ?? rules.settings.startingWeapon)?.cooldownTicks ?? 1;
  return (
    <Dial
      kind="weapon-dial"
      icon={weaponIcon(hero.weapon)}
      cooling={shareOf(hero.strikeAt - view.tick, cooldownTicks)}
    />
  );
}

/** The skills that get a dial. A fallen hero who can cast has only the one. */
export function stancesOf(view: View, hero: UnitView): Stance[] {
  const slots = castsWhileFallen(view, hero) ? SLOTS.slice(0, 1) : SLOTS;
  return slots.flatMap((slot) => stanceOf(view, view.match.rules, hero, slot) ?? []);
}

interface SkillProps {
  hero: UnitView;
  stance: Stance;
  view: View;
  tickRate: number;
}

export function SkillDial({ hero, stance: { slot, name, skill }, view, tickRate }: SkillProps): ComponentChildren {
  const readyAt = Math.max(hero[READY_AT[slot]], hero.shieldedUntil);
  // A skill that only waits for the other to land can be pressed, so it is shown as ready.
  const cast = findById(view.casts, hero.id);
  const ticksLeft = cast && cast.skill !== name && readyAt === cast.landsAt + 1 ? 0 : readyAt - view.tick;
  return (
    <Dial
      kind={`skill-dial slot-${slot}`}
      icon={skillIcon(view.match.rules, name)}
      cooling={shareOf(ticksLeft, skill.cooldownTicks)}
      seconds={Math.max(0, Math.ceil(ticksLeft / tickRate))}
    />
  );
}

interface DialProps {
  kind: string;
  icon: IconName;
  /** The share of the cooldown that is left. */
  cooling: number;
  seconds?: number;
}

const shareOf = (ticks: number, whole: number): number => Math.max(0, Math.min(1, ticks / whole));

/** An icon under a shadow that sweeps away as its cooldown passes. */
const Dial = memo(({ kind, icon, cooling, seconds = 0 }: DialProps) => (
  <span class={`dial ${kind} ${cooling > 0 ? "cooling" : "ready"}`} style={{ "--cooling": `${cooling}turn` }}>
    <Icon name={icon} />
    {seconds > 0 && <b>{seconds}</b>}
  </span>
));
