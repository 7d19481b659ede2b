import { stanceOf } from "../../../../shared/rules/aim.ts";
import { distance } from "../../../../shared/rules/grid.ts";
import { groundUnder } from "../../../../shared/rules/relics.ts";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { weaponIcon } from "../../art/item-icons.ts";
import { skillIcon } from "../../art/skill-looks.ts";
import { type KeyNames, spelt } from "../../input/layouts.ts";
import { titled } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import type { Advice, Hint, MatchLooks } from "../../modes/looks.ts";
import { hitsHarderAtHome } from "../../modes/presentation.ts";
import { coverOf, isUnseen } from "../../state/sight.ts";
import { threatens } from "../../state/threats.ts";

/** An enemy who hides further off than this may have been off the screen. */
const NOTICED_STEPS = 6;

/** The hint on the skill comes when an enemy is this near to its reach, so that it is read in time. */
const WARNING_STEPS = 3;

/**
 * These come before a match's own hints. Of those that have an occasion, the first is given. An urgent one also
 * interrupts an urgent one that is listed after it.
 */
const FIRST_HINTS: Readonly<Record<string, Hint>> = {
  dodge: {
    advise(view, me) {
      if (!view.casts.some((cast) => threatens(view, cast, me))) return null;
      return { icon: "meteor", text: t("Red stripes mark where an enemy's skill will land. Step off them!") };
    },
    isFollowed: () => false,
    longestSeconds: 5,
    urgent: true,
  },
  relic: {
    advise(_view, me) {
      if (!me.offerUntil) return null;
      const what = t("A relic changes how your hero plays.");
      return {
        icon: "treasure",
        text: `${what} ${t("Press 1, 2 or 3 to take one.")}`,
        touch: `${what} ${t("Tap one to take it.")}`,
      };
    },
    isFollowed: (_view, me) => !me.offerUntil,
    shortestSeconds: 0,
    longestSeconds: 10,
    urgent: true,
  },
  hide: {
    advise(view, me) {
      const { thickets } = view.match.rules.settings;
      if (!thickets || coverOf(view, me, me.team) !== "hidden") return null;
      const text = t(
        "The thicket hides you, until you fight or score, or an enemy comes within {steps, plural, one {# step} other {# steps}}.",
        { steps: thickets.sightSteps },
      );
      return { icon: "thicket", text };
    },
    isFollowed: (_view, me) => !me.hidden,
    longestSeconds: 7,
    urgent: true,
  },
  vanish: {
    advise({ units }, me) {
      if (!units.some((unit) => isUnseen(unit, me.team) && distance(unit, me) <= NOTICED_STEPS)) return null;
      return {
        icon: "thicket",
        text: t("An enemy is hiding in the tall grass. Go close to see in. A skill can hit it unseen."),
      };
    },
    isFollowed: () => false,
    longestSeconds: 6,
  },
};

const LAST_HINTS: Readonly<Record<string, Hint>> = {
  skill: {
    advise(view, me, keys) {
      const stance = stanceOf(view, view.match.rules, me);
      if (!stance || !hasEnemyWithin(view, me, stance.reach + WARNING_STEPS)) return null;
      const skill = known(stance.skill.title);
      return {
        icon: skillIcon(view.match.rules, stance.name),
        text: t("Hold {key} or the right mouse button to aim your {skill}. Let go to cast it.", {
          key: spelt(keys, "skill"),
          skill,
        }),
        touch: t("Tap the blue button to cast {skill} at the nearest enemy, or drag it to aim.", { skill }),
      };
    },
    isFollowed: (view, me) => me.skillAt > view.tick,
    longestSeconds: 20,
  },
  secondSkill: {
    advise(view, me, keys) {
      const stance = stanceOf(view, view.match.rules, me, 2);
      // The first is ready later than the second only once it has been cast.
      if (!stance || me.skillAt <= me.secondSkillAt) return null;
      const what = t("You also have {skill}.", { skill: known(stance.skill.title) });
      return {
        icon: skillIcon(view.match.rules, stance.name),
        text: `${what} ${t("Hold {key} or the middle mouse button to aim it, and let go.", { key: spelt(keys, "secondSkill") })}`,
        touch: `${what} ${t("Tap the green button, or drag it to aim.")}`,
      };
    },
    isFollowed: (view, me) => me.secondSkillAt > Math.max(view.tick, me.skillAt),
    longestSeconds: 10,
  },
  strike: {
    advise(view, me, keys) {
      if (!me.weapon || !hasEnemyWithin(view, me, me.reach + 1)) return null;
      const weapon = known(me.weapon);
      return {
        icon: weaponIcon(me.weapon),
        text: t("Hold {key} to strike enemies near you with your {weapon}.", { key: keys.strike, weapon }),
        touch: t("Hold the gold button to strike enemies near you with your {weapon}.", { weapon }),
      };
    },
    isFollowed: (view, me) => me.strikeAt > view.tick,
    longestSeconds: 8,
  },
  duel: {
    advise(view, me) {
      if (!hasEnemyWithin(view, me, 3)) return null;
      return {
        icon: "execute",
        text: t(
          "Step onto an enemy to duel. A green ▲ by its name says that you would win there, and a red ▼ that you would lose.",
        ),
      };
    },
    isFollowed: () => false,
    longestSeconds: 6,
  },
  home: {
    advise(view, me) {
      if (!me.class || !hitsHarderAtHome(classOf(view.match.rules, me.class))) return null;
      const terrain = titled(homeOf(view, me) ?? "");
      return {
        icon: "ignite",
        text: t("{terrain} is your home ground, and it glows. Fight on it: you hit harder there.", { terrain }),
      };
    },
    isFollowed: (view, me) => groundUnder(view, view.match.rules, me) === homeOf(view, me),
    longestSeconds: 8,
  },
  signal: {
    advise(view, me, keys) {
      if (!view.units.some((unit) => unit.team === me.team && unit.id !== me.id)) return null;
      return {
        icon: "signal",
        text: t("Point at a tile, and press {key} to call your team there. The round button has more signals.", {
          key: keys.of("here"),
        }),
        touch: t("To signal to your team, press the small round button, and slide to a signal."),
      };
    },
    isFollowed: (view, me) => findById(view.signals, me.id) !== undefined,
    longestSeconds: 8,
  },
};

export function hintsOf(looks: MatchLooks): Readonly<Record<string, Hint>> {
  return { ...FIRST_HINTS, ...looks.hints, ...LAST_HINTS };
}

export interface HintState {
  given: readonly string[];
  showing: { name: string; advice: Advice; ticks: number } | null;
}

/** Who is being taught, and in what kind of match. */
export interface Learner {
  you: number;
  tickRate: number;
  keys: KeyNames;
  looks: MatchLooks;
}

/** Even a hint that is followed at once stays long enough to be read. */
const SHORTEST_SECONDS = 4;

/** The hints a tick later. One is shown at a time, and its time runs only while the hero is alive to use it. */
export function nextHints(state: HintState, view: View, { you, tickRate, keys, looks }: Learner): HintState {
  const { given, showing } = state;
  const me = findById(view.units, you);
  if (!me || !isAlive(me)) return state;
  const hints = hintsOf(looks);
  // There is none if the match has changed its mode since the hint began.
  const shown = showing && hints[showing.name];
  for (const [name, hint] of Object.entries(hints)) {
    if (hint === shown && hint.urgent) break;
    const mayStart = !shown || hint.urgent;
    if (!mayStart || given.includes(name) || looks.delaysHint?.(name, view, me)) continue;
    const advice = hint.advise(view, me, keys);
    if (advice) return { given, showing: { name, advice, ticks: 0 } };
  }
  if (!showing) return state;
  if (!shown) return { given, showing: null };
  const seconds = shown.isFollowed(view, me) ? (shown.shortestSeconds ?? SHORTEST_SECONDS) : shown.longestSeconds;
  if (showing.ticks >= seconds * tickRate) return { given: [...given, showing.name], showing: null };
  // The hero may have come back as another class, or a key may have shown the layout.
  const advice = shown.advise(view, me, keys) ?? showing.advice;
  return { given, showing: { ...showing, advice, ticks: showing.ticks + 1 } };
}

function hasEnemyWithin({ units }: View, me: UnitView, steps: number): boolean {
  return units.some(
    (unit) =>
      unit.team !== me.team && !unit.hidden && isAlive(unit) && unit.room === me.room && distance(unit, me) <= steps,
  );
}

function homeOf(view: View, me: UnitView): string | undefined {
  return me.class ? classOf(view.match.rules, me.class).home : undefined;
}
