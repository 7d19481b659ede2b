import { type BuiltInClass, HERO_CLASSES, HEROES } from "../content/heroes.ts";
import { classOf, type Ruleset } from "./ruleset.ts";
import type { Settings } from "./settings.ts";
import type { ModeName } from "./world.ts";

type ByClass = Readonly<Record<BuiltInClass, number>>;

/**
 * Settings that also scale the course's classes. Programs written for the first release hand them to `createWorld` and
 * `forecast`, and its checkpoints hold them in place of a ruleset.
 */
export interface ScaledSettings extends Omit<Settings, "shrine" | "rockStopsShots" | "assistShare"> {
  /** Whose abilities go with them. Without it they are the course's. */
  mode?: ModeName;
  hpScale: ByClass;
  homeBonus: ByClass;
}

export function scaledSettingsOf(mode: ModeName, rules: Ruleset): ScaledSettings {
  const { shrine: _shrine, rockStopsShots: _rock, assistShare: _assists, ...settings } = rules.settings;
  const byClass = (read: (name: BuiltInClass) => number): ByClass =>
    Object.fromEntries(HERO_CLASSES.map((name) => [name, read(name)])) as ByClass;
  return {
    ...settings,
    mode,
    hpScale: byClass((name) => classOf(rules, name).hp.base / HEROES[name].hp.base),
    homeBonus: byClass((name) => classOf(rules, name).homeBonus),
  };
}

export function withScaledSettings(
  rules: Ruleset,
  { mode: _mode, hpScale, homeBonus, ...settings }: Partial<ScaledSettings>,
): Ruleset {
  const classes = { ...rules.classes };
  for (const name of HERO_CLASSES) {
    const own = classOf(rules, name);
    const { base, perLevel } = HEROES[name].hp;
    // 900 × 3.8 must be 3420, whatever floats say.
    const scaled = (hp: number, scale: number): number => Number((hp * scale).toFixed(6));
    const hp = hpScale ? { base: scaled(base, hpScale[name]), perLevel: scaled(perLevel, hpScale[name]) } : own.hp;
    classes[name] = { ...own, hp, homeBonus: homeBonus?.[name] ?? own.homeBonus };
  }
  return { ...rules, settings: { ...rules.settings, ...settings }, classes };
}
