import { existsSync } from "node:fs";
import { access, constants, mkdir } from "node:fs/promises";
import { readParsed } from "../../../client/terminal/files.ts";
import type { Difficulty } from "../../../shared/content/difficulties.ts";
import { DRAWN_MAPS, MAP_NAMES } from "../../../shared/content/maps.ts";
import type { ModifierName } from "../../../shared/content/modifiers.ts";
import { listed } from "../../../shared/content/words.ts";
import { causeOf, UserError } from "../../../shared/errors.ts";
import { MAX_DUNGEON_BYTES, parseDungeon } from "../../../shared/formats/dungeon.ts";
import { MAX_MAP_BYTES, parseMap } from "../../../shared/formats/map.ts";
import { MAX_RULESET_BYTES, parseRuleset } from "../../../shared/formats/ruleset.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { createWorld } from "../../../shared/match/create.ts";
import type { ObjectiveName } from "../../../shared/modes/arena/objectives/objective.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { teamsIn } from "../../../shared/modes/standard-rules.ts";
import type { Tiles } from "../../../shared/rules/grid.ts";
import { classNames } from "../../../shared/rules/ruleset.ts";
import type { View } from "../../../shared/rules/view.ts";
import { MODE_NAMES, type ModeName } from "../../../shared/rules/world.ts";
import type { Contest } from "../../contest/contest.ts";
import { drawFixtures, type Format, usualMatches } from "../../contest/draw.ts";
import { sidesIn } from "../../contest/moment.ts";
import type { TimeLimits } from "../../contest/player.ts";
import { ReplayFolder } from "../../contest/replay-folder.ts";
import { defaultMapOf } from "../../defaults.ts";
import { type AgainFlags, momentFrom, narrowedTo } from "./again.ts";
import { fieldFrom } from "./entries.ts";
import { DEFAULT_SEED, type SeedFlags } from "./seed.ts";

export interface Flags extends TimeLimits, SeedFlags, AgainFlags {
  matches?: number;
  replays?: string;
  out?: string;
  week?: string;
  logs?: string;
  publishLogs?: boolean;
  /** How closely the ratings of neighbours must be known, if no real gap is between them. */
  untilSure?: number;
  allowSetClass?: boolean;
  json?: boolean;
  jobs: number;
  mode?: ModeName;
  objective?: ObjectiveName;
  modifiers?: ModifierName[];
  map?: string;
  teams?: string;
  seats?: number;
  rules?: string;
  dungeon?: string;
  rooms?: number;
  difficulty?: Difficulty;
  ticks?: number;
}

/** A contest before its draw. A course's seed depends on whether it has played this contest before. */
export interface Plan {
  contest: Omit<Contest, "fixtures">;
  format: Omit<Format, "seed">;
}

export const MAX_MATCHES = 100_000;
/** A contest that plays until it is sure is at most this many times its usual length, unless it is told otherwise. */
export const LONGEST_UNTIL_SURE = 16;
/** A field up to this size plays all at once. A larger one is drawn into matches of the size that the arena is tuned for. */
const SMALL_FIELD = 8;
const DRAWN_SEATS = 6;
const HEROES_PER_TEAM = 2;
/** For a mode that has no limit of its own, since bots may never find the way out. */
const LONGEST_TICKS = 6000;

/** Everything that can be wrong with the flags and their files is found here, before any bot is started. */
export async function planOf(flags: Flags): Promise<Plan> {
  const { seed = DEFAULT_SEED, jobs, startMs, turnMs, matchMs, replays = null } = flags;
  const stray = Object.entries({ week: flags.week, logs: flags.logs, "publish-logs": flags.publishLogs }).find(
    ([, given]) => given,
  );
  if (stray && flags.out === undefined) throw new UserError(`--${stray[0]} needs --out, the folder for the site`);
  if (replays !== null && flags.out !== undefined && flags.rerun === undefined) {
    throw new UserError("--out keeps the replays itself, so it takes --replays only with --rerun");
  }
  const moment = await momentFrom(flags);
  const setup = moment ? gameAt(moment, flags) : await gameOf(flags);
  const { rules } = createWorld({ ...setup, seed });
  const classes = rules.settings.onlyClass ? [rules.settings.onlyClass] : classNames(rules);
  // A moment's sides have their heroes already, so the draw deals none.
  const seating = moment && { sides: sidesIn(moment).length, heroesPerSide: 0 };
  // Building takes a while, so a mistake in the game is found first.
  const field = await fieldFrom(flags, seating?.sides);
  const contestants = field.length;
  const { sides, heroesPerSide } = seating ?? seatingOf(flags, setup, contestants);
  const { matches = usualMatches(contestants, sides) * (flags.untilSure ? LONGEST_UNTIL_SURE : 1) } = flags;
  if (matches * sides < contestants) {
    throw new UserError(`--matches must be at least ${Math.ceil(contestants / sides)}, or some bots would not play`);
  }
  if (replays !== null) await makeFolder(replays);
  const contest = {
    field,
    game: { ...setup, seats: sides * heroesPerSide },
    moment,
    limits: { startMs, turnMs, matchMs },
    isClassHeld: !flags.allowSetClass,
    jobs,
    replays: replays === null ? null : new ReplayFolder(replays),
  };
  return { contest, format: { contestants, matches, sides, heroesPerSide, classes } };
}

export function contestOf({ contest, format }: Plan, seed: number, rerun?: number): Contest {
  const whole = { ...contest, fixtures: drawFixtures({ ...format, seed }) };
  return rerun === undefined ? whole : narrowedTo(whole, rerun);
}

/** The moment has the map, the rules and the heroes. This is what reports tell of it. */
function gameAt({ match: { mode, objective, endsAt } }: View, { ticks }: Flags): Contest["game"] {
  return {
    mode,
    objective: objective ?? undefined,
    durationTicks: ticks ?? (endsAt === null ? LONGEST_TICKS : undefined),
  };
}

async function gameOf(flags: Flags): Promise<Contest["game"]> {
  const { objective, modifiers, map, rules, dungeon, rooms, difficulty, ticks } = flags;
  const given = (["objective", "modifiers", "dungeon", "rooms", "difficulty"] as const).filter(
    (flag) => flags[flag] !== undefined,
  );
  const takesAll = (name: ModeName): boolean => given.every((flag) => MODES[name].takes.includes(flag));
  const mode = flags.mode ?? MODE_NAMES.find(takesAll) ?? MODE_NAMES[0];
  const stray = given.find((flag) => !MODES[mode].takes.includes(flag));
  if (stray) throw new UserError(`the mode ${mode} takes no --${stray}`);
  return {
    mode,
    objective,
    modifiers,
    teams: teamsIn(objective, Number(flags.teams ?? 0)),
    durationTicks: ticks ?? MODES[mode].defaults.durationTicks ?? LONGEST_TICKS,
    map: map === undefined ? defaultMapOf(mode) : await mapOf(map),
    ruleset: rules === undefined ? undefined : await readParsed(rules, MAX_RULESET_BYTES, parseRuleset),
    dungeon: dungeon === undefined ? undefined : await readParsed(dungeon, MAX_DUNGEON_BYTES, parseDungeon),
    rooms,
    difficulty,
  };
}

async function mapOf(given: string): Promise<string | Tiles> {
  const names = [...DRAWN_MAPS, ...MAP_NAMES];
  const name = names.find((known) => known === given.trim().toLowerCase());
  if (name) return name;
  if (given === "-" || existsSync(given)) return readParsed(given, MAX_MAP_BYTES, parseMap);
  throw new UserError(`the map ${quoted(given)} is neither a file nor one of ${listed(names)}`);
}

function seatingOf(
  { seats, matches = MAX_MATCHES }: Flags,
  { mode, teams }: Contest["game"],
  bots: number,
): { sides: number; heroesPerSide: number } {
  const { maxSeats } = MODES[mode];
  if (seats && seats > maxSeats) throw new UserError(`the mode ${mode} has at most ${maxSeats} seats`);
  if (teams) {
    if (teams > bots) throw new UserError(`${teams} teams need ${teams} bots, since each bot plays a whole team`);
    if (seats && seats % teams !== 0) throw new UserError(`${seats} seats cannot be shared among ${teams} teams`);
    return { sides: teams, heroesPerSide: seats ? seats / teams : HEROES_PER_TEAM };
  }
  if (seats === 1) throw new UserError("a match needs at least 2 seats");
  if (seats && seats > bots) throw new UserError(`${seats} seats need ${seats} bots. Add some, such as --bot easy`);
  const usual = bots <= SMALL_FIELD ? bots : Math.max(DRAWN_SEATS, Math.ceil(bots / matches));
  return { sides: seats ?? Math.min(usual, maxSeats), heroesPerSide: 1 };
}

async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
    await access(path, constants.W_OK);
  } catch (error) {
    throw new UserError(`cannot save replays in ${path}: ${causeOf(error)}`);
  }
}
