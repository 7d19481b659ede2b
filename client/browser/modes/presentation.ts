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
import { capitalised } from "../lib/words.ts";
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
  score: { field: "points" | "xp"; heading: string; one: string; many: string };
  /** Whether the heroes are one party, so that none of them wins against the others. */
  cooperative: boolean;
  /** Whether the map is explored: shown a room at a time, with its text, and with traps to look for. */
  explored: boolean;
  /** Whether its bots play better or worse by their level. */
  botLevels: boolean;
  /** The file that the Create form takes. A scripted one brings its own heroes and length, and can only be watched. */
  file: { field: "scenario" | "dungeon"; label: string; scripted: boolean } | null;
}

const POINTS = { field: "points", heading: "Points", one: "point", many: "points" } as const;

export const PRESENTATIONS: Readonly<Record<ModeName, Presentation>> = {
  arena: {
    title: "Arena",
    invitation: "Join the arena",
    picture: { ground: "land", figures: ["knight", "pyromancer"] },
    ...arenaTexts(MAIN_OBJECTIVE),
    blurb: "Fight for an objective, alone or in teams.",
    score: POINTS,
    cooperative: false,
    explored: false,
    botLevels: true,
    file: null,
  },
  classic: {
    title: "Classic",
    blurb: "One life, one round a tick. The last hero standing wins.",
    house: { blurb: "One life. The last hero standing wins.", isNeeded: ({ roundTicks }) => roundTicks > 1 },
    invitation: "Join the match",
    picture: { ground: "desert", figures: ["wizard", "rogue"] },
    goal: () => ({
      icon: "crown",
      title: "Be the last one standing",
      text: "You have one life. If time runs out, the survivor with the most XP wins.",
    }),
    score: { field: "xp", heading: "XP", one: "XP", many: "XP" },
    cooperative: false,
    explored: false,
    botLevels: false,
    file: { field: "scenario", label: "Or watch a scenario file play out", scripted: true },
  },
  dungeon: {
    title: "Dungeon",
    blurb: "Fight through the rooms together, and find the way out.",
    invitation: "Join the dungeon",
    picture: { ground: "volcanic", figures: ["skeleton", "troll"] },
    goal: () => ({
      icon: "door",
      title: "Find the way out",
      text: "Beat whatever guards it, and find the keys to locked doors. Look for traps, and stand on a fallen friend to revive them.",
    }),
    score: POINTS,
    cooperative: true,
    explored: true,
    botLevels: false,
    file: { field: "dungeon", label: "Or play your own dungeon file", scripted: false },
  },
};

/** The mode that the front page shows, that Play joins, and that the Create form starts with. */
export const MAIN_MODE: ModeName = "arena";
/** Its rules and defaults. Those of the other modes do not come with the page. */
export const MAIN_GAME: Mode = ARENA;

export type Gathering = SessionRequest & { mode: ModeName };

/** The games that the front page hosts with one press. */
export const GATHERINGS: Readonly<Record<string, Gathering>> = {
  Arena: { mode: "arena", map: "random" },
  Teams: { mode: "arena", map: "random", teams: 2, bots: 6 },
  Cup: { mode: "arena", cup: 5 },
  Dungeon: { mode: "dungeon" },
};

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
  game: Played & Pick<SessionInfo, "map" | "teams" | "botLevel" | "difficulty" | "daily"> & { bots?: number },
): string[] {
  const { mode, map, teams, bots, botLevel, difficulty, daily } = game;
  return [
    ...namesOf(game),
    daily ? `The dungeon of ${daily}` : "",
    difficulty ? capitalised(difficulty) : "",
    map ? `${capitalised(map)} map` : "",
    teams ? `${teams} teams` : "",
    bots !== 0 && botLevel && PRESENTATIONS[mode].botLevels ? `${capitalised(botLevel)} bots` : "",
  ].filter(Boolean);
}

export function scoreOf(mode: ModeName, standing: Standing): { value: number; unit: string } {
  const { field, one, many } = PRESENTATIONS[mode].score;
  return { value: standing[field], unit: standing[field] === 1 ? one : many };
}

/** House rules can make home ground no better, or worse. */
export function hitsHarderAtHome({ homeFactor, homeBonus }: ClassRules): boolean {
  return homeFactor >= 1 && homeFactor * homeBonus > 1;
}

/** What an ability does for a class that has these. A battle leaves one lasting effect: that of the last. */
export function abilityText({ abilities }: Ruleset, name: AbilityName, all: readonly AbilityName[]): string {
  const { summary, lasting } = abilities[name];
  const last = all.findLast((one) => abilities[one].lasting);
  return lasting && last && last !== name ? `Only ${abilities[last].title} has a lasting effect.` : summary;
}
