import { atLevel } from "../../../../shared/content/heroes.ts";
import { RIM_SHARE } from "../../../../shared/rules/aim.ts";
import type { HitEvent } from "../../../../shared/rules/events.ts";
import { relicNamed, skillWithRelics } from "../../../../shared/rules/relics.ts";
import { classOf, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import type { IconName } from "../../art/icon-sources.ts";
import { weaponIcon } from "../../art/item-icons.ts";
import { skillIcon } from "../../art/skill-looks.ts";
import { titled, unitName } from "../../lib/built-in.ts";
import { known, numberText, t } from "../../lib/i18n.ts";
import { capitalised, isolated } from "../../lib/words.ts";
import type { Scene } from "../../state/feed.ts";
import { type Blow, blowsTo } from "../../state/threats.ts";

/** A blow, put into words when it lands. By the time of a death its attacker may have another weapon, or have left. */
export interface Wound {
  tick: number;
  /** 0 for what the map does, such as a trap. */
  attacker: number;
  icon: IconName;
  /** Whose ability, skill or weapon it was. */
  title: string;
  /** How its damage came about. */
  detail: string;
  damage: number;
}

/** All the wounds from one ability, skill or weapon of one attacker. */
export interface Cause {
  /** The last blow if that is among them, and otherwise the hardest. */
  example: Wound;
  count: number;
  damage: number;
  isLastBlow: boolean;
}

/** The wounds that account for a hero's missing HP, the oldest first. Healing mends the oldest. */
export function extendWounds(wounds: readonly Wound[], scene: Scene, you: number): readonly Wound[] {
  const me = findById(scene.view.units, you);
  const was = scene.before && findById(scene.before.units, you);
  if (!me || !was || (isAlive(me) && !isAlive(was))) return [];
  const open = [...wounds, ...blowsTo(you, scene.events).map((blow) => woundOf(blow, scene, was))];
  while (isAlive(me) && open.length > 0 && damageOf(open.slice(1)) >= me.maxHp - me.hp) open.shift();
  return open;
}

/** What a hero fell to, the most damage first. */
export function causesOf(wounds: readonly Wound[], killer: number): Cause[] {
  // The blows of a tick land together, so the last blow is the hardest that the killer dealt in the last tick.
  const final = wounds.filter(({ tick }) => tick === wounds.at(-1)?.tick).sort(byDamage);
  const lastBlow = final.find(({ attacker }) => attacker === killer) ?? final[0];
  const groups = new Map<string, Wound[]>();
  for (const wound of wounds) {
    const key = `${wound.attacker} ${wound.title}`;
    groups.set(key, [...(groups.get(key) ?? []), wound]);
  }
  return [...groups.values()]
    .map((group) => {
      const last = group.find((wound) => wound === lastBlow);
      const example = last ?? (group.toSorted(byDamage)[0] as Wound);
      return { example, count: group.length, damage: damageOf(group), isLastBlow: last !== undefined };
    })
    .sort(byDamage);
}

function byDamage(a: { damage: number }, b: { damage: number }): number {
  return b.damage - a.damage;
}

function damageOf(wounds: readonly Wound[]): number {
  return wounds.reduce((sum, { damage }) => sum + damage, 0);
}

function woundOf(blow: Blow, { view, before }: Scene, victim: UnitView): Wound {
  const { tick, match } = view;
  const { damage } = blow;
  if (blow.type === "trap") {
    return {
      tick,
      attacker: 0,
      damage,
      icon: "trap",
      title: known(blow.name),
      detail: t("{damage} from a trap", { damage }),
    };
  }
  if (!("attacker" in blow)) {
    // An objective's own danger, such as lava, goes by the name of its event.
    const detail = t({ message: "{damage} each time, for standing in it", comment: "HP lost to lava" }, { damage });
    return {
      tick,
      attacker: 0,
      damage,
      icon: "lava",
      title: titled(blow.type),
      detail,
    };
  }
  // Weapons are picked up and dropped, and levels gained, after a tick's blows. So the view before has the truth.
  const attacker = findById(before?.units ?? [], blow.attacker) ?? findById(view.units, blow.attacker);
  const { icon, name, detail } = wordsFor(blow, attacker, victim, match.rules);
  return {
    tick,
    attacker: blow.attacker,
    damage,
    icon,
    title: attacker
      ? t(
          { message: "{attacker}'s {attack}", comment: "{attack} is a skill, an ability or a weapon" },
          { attacker: isolated(unitName(attacker)), attack: name },
        )
      : capitalised(name),
    detail,
  };
}

function wordsFor(
  blow: Extract<Blow, { attacker: number }>,
  attacker: UnitView | undefined,
  victim: UnitView,
  rules: Ruleset,
): { icon: IconName; name: string; detail: string } {
  const { damage } = blow;
  if (blow.type === "strike") {
    const weapon = attacker?.weapon ?? "";
    const detail = t({ message: "{damage} a strike", comment: "HP lost to each strike" }, { damage });
    return { icon: weaponIcon(weapon), name: weapon ? known(weapon) : t("Weapon"), detail };
  }
  if (blow.type === "blastHit")
    return { icon: "meteor", name: known(blow.name), detail: t("{damage} for staying on the red stripes", { damage }) };
  if (blow.type === "relicHit") {
    return {
      icon: "treasure",
      name: known(relicNamed(rules, blow.relic)?.title ?? "") || t("Relic"),
      detail: t("{damage} from a relic", { damage }),
    };
  }
  if (blow.type === "burn")
    return {
      icon: "burn",
      name: t("burning ground"),
      detail: t(
        { message: "{damage} each time, for standing on it", comment: "HP lost to burning ground" },
        { damage },
      ),
    };
  const heroClass = attacker?.class ? classOf(rules, attacker.class) : undefined;
  const atHome = heroClass
    ? t(
        { message: "on {terrain}", comment: "After a factor of damage, as in '× 1.5 on Land'" },
        { terrain: titled(heroClass.home) },
      )
    : t({ message: "at home", comment: "After a factor of damage: on home ground" });
  if (blow.type === "skillHit") {
    const skill = skillWithRelics(rules, attacker ?? {}, blow.skill);
    const base = skill && attacker ? atLevel(skill.damage, attacker.level) : damage;
    const shares: Factor[] = [
      [
        skill?.splash ?? 1,
        t({ message: "behind the first", comment: "After a factor of damage: not the first enemy that was hit" }),
      ],
    ];
    if (Object.values(skill?.shape ?? {}).includes("diamond"))
      shares.push([
        RIM_SHARE,
        t({ message: "on the rim", comment: "After a factor of damage: at the edge of a skill's area" }),
      ]);
    const factors = skillFactors(damage / base, [heroClass?.homeFactor ?? 1, atHome], shares);
    return {
      icon: skillIcon(rules, blow.skill),
      name: skill ? known(skill.title) : t("Skill"),
      detail: sumOf([[base, ""], ...factors], damage),
    };
  }
  const detail =
    blow.type === "hit"
      ? formulaOf(blow, atHome, victim, rules)
      : t({ message: "{damage} a round, as it lasted", comment: "HP lost to poison or fire" }, { damage });
  return { icon: blow.ability, name: known(rules.abilities[blow.ability].title), detail };
}

type Factor = [value: number, meaning: string];

const away = (): Factor => [
  1,
  t({ message: "away from home", comment: "After a factor of damage: not on home ground" }),
];

/** The event of a skill's hit gives only its damage, so this finds which of the factors went into it. */
function skillFactors(product: number, home: Factor, shares: readonly Factor[]): Factor[] {
  const errorOf = (factors: Factor[]): number => Math.abs(productOf(factors) - product);
  const choices = [[away()], [home]];
  for (const share of shares) choices.push(...choices.map((factors) => [...factors, share]));
  return choices.reduce((best, next) => (errorOf(next) < errorOf(best) ? next : best));
}

function productOf(factors: readonly Factor[]): number {
  return factors.reduce((total, [value]) => total * value, 1);
}

/** Ability × ground × class. */
function formulaOf(hit: HitEvent, atHome: string, victim: UnitView, rules: Ruleset): string {
  if (hit.special === "outright") return t("{damage}: all that was left of the badly wounded", { damage: hit.damage });
  if (hit.special === "minimum") return t("{damage}: raised to the least that a battle deals", { damage: hit.damage });
  const ground = hit.terrainFactor * hit.homeBonus;
  const against = victim.class
    ? t(
        {
          message: "against {heroClass}s",
          comment: "After a factor of damage. {heroClass} is singular, such as Knight",
        },
        { heroClass: known(classOf(rules, victim.class).title) },
      )
    : t("against monsters");
  const factors: Factor[] = [
    [hit.base, hit.special === "critical" ? t({ message: "critical", comment: "After an amount of damage" }) : ""],
    ground === 1 ? away() : [ground, atHome],
    [hit.victimFactor, against],
  ];
  return sumOf(factors, hit.damage);
}

/** Two factors of two decimals make four, so none is rounded here. "≈" marks where the rules' own rounding shows. */
function sumOf(factors: readonly Factor[], damage: number): string {
  const terms = factors.map(([value, meaning]) =>
    `${numberText(value, { maximumFractionDigits: 4, useGrouping: false })} ${meaning}`.trim(),
  );
  return `${terms.join(" × ")} ${Math.round(productOf(factors)) === damage ? "=" : "≈"} ${damage}`;
}
