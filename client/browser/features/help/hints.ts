import { isOnShrine, isShrineOpen } from "../../../../shared/modes/arena/shrines.ts";
import { stanceOf } from "../../../../shared/rules/aim.ts";
import { distance } from "../../../../shared/rules/grid.ts";
import { groundUnder } from "../../../../shared/rules/relics.ts";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import type { IconName } from "../../art/icon-sources.ts";
import { weaponIcon } from "../../art/item-icons.ts";
import { type KeyNames, spelt } from "../../input/layouts.ts";
import { capitalised } from "../../lib/words.ts";
import { DUNGEON_HINTS } from "../../modes/dungeon/hints.ts";
import { hitsHarderAtHome } from "../../modes/presentation.ts";
import { monstersIn, threatens } from "../../state/threats.ts";

/** `touch` takes the place of `text` on a touch screen. */
export interface Advice {
  icon: IconName;
  text: string;
  touch?: string;
}

export interface Hint {
  /** Null while there is no occasion for it. */
  advise(view: View, me: UnitView, keys: KeyNames): Advice | null;
  /** Whether the player is doing as it says. */
  isFollowed(view: View, me: UnitView): boolean;
  longestSeconds: number;
  /** It cannot wait for another hint to end. That one is given again afterwards. */
  urgent?: boolean;
}

/** Of those that have an occasion, the first is given. */
export const HINTS = {
  ...DUNGEON_HINTS,
  dodge: {
    advise(view, me) {
      if (!view.casts.some((cast) => threatens(view, cast, me))) return null;
      return { icon: "meteor", text: "Red stripes mark where an enemy's skill will land. Step off them!" };
    },
    isFollowed: () => false,
    longestSeconds: 5,
  },
  shrine: {
    advise({ shrines, match }) {
      const { shrine } = match.rules.settings;
      if (shrines.length === 0 || !shrine?.pointsPerPay) return null;
      const claim = shrine.claimTicks > 0 ? " In a fight there, keep landing hits." : "";
      return { icon: "shrine", text: `Stand on the gold shrine to earn points.${claim}` };
    },
    isFollowed: ({ shrines, tick }, me) =>
      shrines.some((shrine) => isShrineOpen(shrine, tick) && isOnShrine(shrine, me)),
    longestSeconds: 8,
  },
  home: {
    advise(view, me) {
      if (!me.class || !hitsHarderAtHome(classOf(view.match.rules, me.class))) return null;
      // In a dungeon the hint waits for a room that shows it.
      if (view.match.rules.dungeon && groundUnder(view, view.match.rules, me) !== homeOf(view, me)) return null;
      const home = capitalised(homeOf(view, me) ?? "");
      return { icon: "ignite", text: `${home} is your home ground, and it glows. Fight on it: you hit harder there.` };
    },
    isFollowed: (view, me) => groundUnder(view, view.match.rules, me) === homeOf(view, me),
    longestSeconds: 8,
  },
  skill: {
    advise(view, me, keys) {
      const stance = stanceOf(view, view.match.rules, me);
      // In a dungeon the hint waits for something to cast at.
      if (!stance || (view.match.rules.dungeon && monstersIn(view, me.room).length === 0)) return null;
      const { title } = stance.skill;
      return {
        icon: stance.name,
        text: `Hold ${spelt(keys, "skill")} or the right mouse button to aim your ${title}. Let go to cast it.`,
        touch: `Tap the blue button to cast ${title} at the nearest enemy, or drag it to aim.`,
      };
    },
    isFollowed: (view, me) => me.skillAt > view.tick,
    longestSeconds: 20,
  },
  strike: {
    advise(view, me) {
      if (!me.weapon || !hasEnemyWithin(view, me, me.reach + 1)) return null;
      const what = `to strike enemies near you with your ${me.weapon}.`;
      return { icon: weaponIcon(me.weapon), text: `Hold Space ${what}`, touch: `Hold the gold button ${what}` };
    },
    isFollowed: (view, me) => me.strikeAt > view.tick,
    longestSeconds: 8,
  },
  duel: {
    advise(view, me) {
      if (!hasEnemyWithin(view, me, 3)) return null;
      return {
        icon: "execute",
        text: "Step onto an enemy to duel. A green ▲ by its name says that you would win there.",
      };
    },
    isFollowed: () => false,
    longestSeconds: 6,
  },
} satisfies Record<string, Hint>;

export type HintName = keyof typeof HINTS;

export interface Tutoring {
  given: readonly string[];
  showing: { name: HintName; advice: Advice; ticks: number } | null;
}

/** Even a hint that is followed at once stays long enough to be read. */
const SHORTEST_SECONDS = 4;

/** The hints a tick later. One is shown at a time, and its time runs only while the hero is alive to use it. */
export function tutor(tutoring: Tutoring, view: View, you: number, tickRate: number, keys: KeyNames): Tutoring {
  const { given, showing } = tutoring;
  const me = findById(view.units, you);
  if (!me || !isAlive(me)) return tutoring;
  const isUrgent = (name: HintName): boolean => (HINTS[name] as Hint).urgent === true;
  for (const name of Object.keys(HINTS) as HintName[]) {
    const mayStart = !showing || (isUrgent(name) && !isUrgent(showing.name));
    const advice = mayStart && !given.includes(name) && HINTS[name].advise(view, me, keys);
    if (advice) return { given, showing: { name, advice, ticks: 0 } };
  }
  if (showing) {
    const hint: Hint = HINTS[showing.name];
    const seconds = hint.isFollowed(view, me) ? SHORTEST_SECONDS : hint.longestSeconds;
    if (showing.ticks >= seconds * tickRate) return { given: [...given, showing.name], showing: null };
    // The hero may have come back as another class, or a key may have shown the layout.
    return {
      given,
      showing: { ...showing, advice: hint.advise(view, me, keys) ?? showing.advice, ticks: showing.ticks + 1 },
    };
  }
  return tutoring;
}

function hasEnemyWithin({ units }: View, me: UnitView, steps: number): boolean {
  return units.some(
    (unit) => unit.team !== me.team && isAlive(unit) && unit.room === me.room && distance(unit, me) <= steps,
  );
}

function homeOf(view: View, me: UnitView): string | undefined {
  return me.class ? classOf(view.match.rules, me.class).home : undefined;
}
