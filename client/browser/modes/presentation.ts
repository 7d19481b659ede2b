import type { BotLevel } from "../../../shared/content/bot-levels.ts";
import type { AbilityName } from "../../../shared/content/heroes.ts";
import type { Terrain } from "../../../shared/content/terrain.ts";
import { ARENA } from "../../../shared/modes/arena/index.ts";
import type { Mode } from "../../../shared/modes/mode.ts";
import type { Standing } from "../../../shared/modes/standings.ts";
import type { SessionRequest } from "../../../shared/protocol/api.ts";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { ClassRules, Ruleset } from "../../../shared/rules/ruleset.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import type { FigureName } from "../art/figures.ts";
import { summaryOf, titled } from "../lib/built-in.ts";
import { known, t } from "../lib/i18n.ts";
import { arenaTexts, MAIN_OBJECTIVE, objectiveLooksOf, type Played, titleOf } from "./arena/looks.ts";
import type { Lesson } from "./looks.ts";

/** What the page needs to know of a mode before its match starts. The match itself has looks, in looks.ts. */
export interface Presentation {
  title: string;
  blurb: string;
  /** For house rules that make the blurb false, or that are not at hand to tell. */
  house?: { blurb: string; isNeeded(settings: Settings): boolean };
  /** The heading of the page that a join link leads to. */
  invitation: string;
  picture: { ground: Terrain; figures: readonly FigureName[] };
  goal(rules: Ruleset, tickRate: number): Lesson;
  /** The number by which heroes are ranked. */
  score: { field: "points" | "xp"; heading: string; count(count: number): string };
  /** Whether the heroes are one party, so that none of them wins against the others. */
  cooperative: boolean;
  /** Whether the map is explored: shown a room at a time, with its text, and with traps to look for. */
  explored: boolean;
  /** Whether its bots play better or worse by their level. */
  botLevels: boolean;
  /** The file that the Create form takes. A scripted one brings its own heroes and length, and can only be watched. */
  file: { field: "scenario" | "dungeon"; label: string; scripted: boolean } | null;
}

const POINTS: Presentation["score"] = {
  field: "points",
  get heading() {
    return t("Points");
  },
  count: (count) => t("{count, plural, one {# point} other {# points}}", { count }),
};

export const PRESENTATIONS: Readonly<Record<ModeName, Presentation>> = {
  arena: {
    get title() {
      return known("Arena");
    },
    get invitation() {
      return t("Join the arena");
    },
    picture: { ground: "land", figures: ["knight", "pyromancer"] },
    get house() {
      return arenaTexts(MAIN_OBJECTIVE).house;
    },
    goal: (rules, tickRate) => arenaTexts(MAIN_OBJECTIVE).goal(rules, tickRate),
    get blurb() {
      return t("Fight for an objective, alone or in teams.");
    },
    score: POINTS,
    cooperative: false,
    explored: false,
    botLevels: true,
    file: null,
  },
  classic: {
    get title() {
      return known("Classic");
    },
    get blurb() {
      return t("One life, one round a tick. The last hero standing wins.");
    },
    house: {
      get blurb() {
        return t("One life. The last hero standing wins.");
      },
      isNeeded: ({ roundTicks }) => roundTicks > 1,
    },
    get invitation() {
      return t("Join the match");
    },
    picture: { ground: "desert", figures: ["wizard", "rogue"] },
    goal: () => ({
      icon: "crown",
      title: t("Be the last one standing"),
      text: t("You have one life. If time runs out, the survivor with the most XP wins."),
    }),
    score: {
      field: "xp",
      get heading() {
        return t("XP");
      },
      count: (count) => t("{count} XP", { count }),
    },
    cooperative: false,
    explored: false,
    botLevels: false,
    file: {
      field: "scenario",
      get label() {
        return t("Or watch a scenario file play out");
      },
      scripted: true,
    },
  },
  dungeon: {
    get title() {
      return known("Dungeon");
    },
    get blurb() {
      return t("Fight through the rooms together, and find the way out.");
    },
    get invitation() {
      return t("Join the dungeon");
    },
    picture: { ground: "volcanic", figures: ["skeleton", "troll"] },
    goal: () => ({
      icon: "door",
      title: t("Find the way out"),
      text: t(
        "Beat whatever guards it, and find the keys to locked doors. Look for traps, and stand on a fallen friend to revive them.",
      ),
    }),
    score: POINTS,
    cooperative: true,
    explored: true,
    botLevels: false,
    file: {
      field: "dungeon",
      get label() {
        return t("Or play your own dungeon file");
      },
      scripted: false,
    },
  },
};

/** The mode that the front page shows, that Play joins, and that the Create form starts with. */
export const MAIN_MODE: ModeName = "arena";
/** Its rules and defaults. Those of the other modes do not come with the page. */
export const MAIN_GAME: Mode = ARENA;

export type Gathering = SessionRequest & { mode: ModeName };

/** The games that the front page hosts with one press. */
export function gatherings(): [title: string, game: Gathering][] {
  return [
    [PRESENTATIONS.arena.title, { mode: "arena", map: "random" }],
    [t("Teams"), { mode: "arena", map: "random", teams: 2, bots: 6 }],
    [t("Cup"), { mode: "arena", cup: 5 }],
    [PRESENTATIONS.dungeon.title, { mode: "dungeon" }],
  ];
}

export function presentationOf(game: Played): Presentation {
  const presentation = PRESENTATIONS[game.mode];
  return game.mode === "arena" ? { ...presentation, ...arenaTexts(objectiveLooksOf(game)) } : presentation;
}

/** What to do in a match. */
export function sentenceOf(match: Played & { rules: Ruleset }): string {
  const { blurb, house } = presentationOf(match);
  return house?.isNeeded(match.rules.settings) ? house.blurb : blurb;
}

/** The same, after the names of its objective and its modifiers. */
export function blurbOf(match: Played & { rules: Ruleset }): string {
  const isInPlay = objectiveLooksOf(match).isInPlay?.(match.rules.settings) ?? true;
  const names = namesOf(isInPlay ? match : { ...match, objective: null }).join(", ");
  return names ? `${names}. ${sentenceOf(match)}` : sentenceOf(match);
}

function namesOf({ objective, modifiers = [] }: Played): string[] {
  return [...(objective ? [objective] : []), ...modifiers].map(titleOf);
}

/** What a session's host has chosen, in a few words each. */
export function factsOf(
  game: Played &
    Pick<SessionInfo, "map" | "mapTitle" | "teams" | "botLevel" | "difficulty" | "daily"> & { bots?: number },
): string[] {
  const { mode, map, teams, bots, botLevel, difficulty, daily } = game;
  return [
    ...namesOf(game),
    daily ? t("The dungeon of {day}", { day: daily }) : "",
    difficulty ? titled(difficulty) : "",
    game.mapTitle ?? (map ? mapFact(map) : ""),
    teams ? t("{count, plural, one {# team} other {# teams}}", { count: teams }) : "",
    bots !== 0 && botLevel && PRESENTATIONS[mode].botLevels ? botsFact(botLevel) : "",
  ].filter(Boolean);
}

function mapFact(name: string): string {
  if (name === "open") return t({ message: "Open map", comment: "A map with no rock" });
  if (name === "random") return t("Random map");
  return name === "custom"
    ? t("Custom map")
    : t({ message: "{title} map", comment: "{title} is its name" }, { title: titled(name) });
}

function botsFact(level: BotLevel): string {
  return { easy: t("Easy bots"), normal: t("Normal bots"), hard: t("Hard bots"), expert: t("Expert bots") }[level];
}

export function scoreOf(mode: ModeName, standing: Standing): { value: number; text: string } {
  const { field, count } = PRESENTATIONS[mode].score;
  return {
    value: standing[field],
    get text() {
      return count(standing[field]);
    },
  };
}

/** House rules can make home ground no better, or worse. */
export function hitsHarderAtHome({ homeFactor, homeBonus }: ClassRules): boolean {
  return homeFactor >= 1 && homeFactor * homeBonus > 1;
}

/** What an ability does for a class that has these. A battle leaves one lasting effect: that of the last. */
export function abilityText(rules: Ruleset, name: AbilityName, all: readonly AbilityName[]): string {
  const { abilities } = rules;
  const { summary, lasting } = abilities[name];
  const last = all.findLast((one) => abilities[one].lasting);
  return lasting && last && last !== name
    ? t("Only {ability} has a lasting effect.", { ability: known(abilities[last].title) })
    : summaryOf(rules, summary);
}
