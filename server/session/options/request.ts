import { z } from "zod";
import { BOT_LEVELS } from "../../../shared/content/bot-levels.ts";
import { DIFFICULTIES } from "../../../shared/content/difficulties.ts";
import { MODIFIER_NAMES } from "../../../shared/content/modifiers.ts";
import { listed } from "../../../shared/content/words.ts";
import { describeIssue } from "../../../shared/errors.ts";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { nearest } from "../../../shared/formats/nearest.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { modifiersIn, rulesOf } from "../../../shared/match/setup.ts";
import { OBJECTIVE_NAMES } from "../../../shared/modes/arena/objectives/all.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { objectiveIn, teamsIn } from "../../../shared/modes/standard-rules.ts";
import type { SessionRequest } from "../../../shared/protocol/api.ts";
import { CUP_LENGTHS } from "../../../shared/protocol/cup.ts";
import { DAILY_GAME, type DailyRequest } from "../../../shared/protocol/daily.ts";
import { type FileKind, MAX_PASSWORD_LENGTH } from "../../../shared/protocol/messages.ts";
import type { MomentRequest } from "../../../shared/protocol/moment.ts";
import { TEAM_COUNTS } from "../../../shared/rules/teams.ts";
import { MODE_NAMES, type ModeName } from "../../../shared/rules/world.ts";
import { defaultMapOf } from "../../defaults.ts";
import { type Limits, limitNote } from "../../limits.ts";
import { Refusal } from "../refusal.ts";
import { playersOf, type SessionOptions, type SessionState } from "../state.ts";
import { keepDaily, newSeed } from "./daily.ts";
import { type Files, type ParsedFiles, readFiles, withNamedFiles } from "./files.ts";
import { type Moment, optionsOfTry } from "./moment.ts";
import type { Offerings } from "./offered.ts";

const MAX_DURATION_TICKS = 1_000_000;
/** A name may be given twice. */
const MAX_MODIFIERS = 2 * MODIFIER_NAMES.length;

/** One of some names. A wrong one is answered with the nearest. */
function named<Name extends string>(what: string, names: readonly Name[]) {
  const error = ({ input }: { input?: unknown }): string =>
    typeof input === "string" ? unknownName(what, input, names) : `must be ${listed(names, "or")}`;
  return z.enum(names, { error });
}

function unknownName(what: string, given: string, names: readonly string[]): string {
  return `there is no ${what} called ${quoted(given)}${nearest(given, names)}. It must be ${listed(names, "or")}`;
}

const FIELDS = {
  mode: z.enum(MODE_NAMES),
  seats: z.int().min(1),
  bots: z.int().min(0),
  public: z.boolean(),
  matchmade: z.boolean(),
  autoStart: z.boolean(),
  countdown: z.boolean(),
  tickRate: z.number().min(1),
  durationTicks: z.int().min(1).max(MAX_DURATION_TICKS),
  seed: z.int(),
  ruleset: z.string(),
  map: z.string(),
  objective: named("objective", OBJECTIVE_NAMES),
  // A list that is too long is cut first, so that it costs no search for the nearest name to each of thousands.
  modifiers: z.preprocess(
    (given) => (Array.isArray(given) ? given.slice(0, MAX_MODIFIERS + 1) : given),
    z.array(named("modifier", MODIFIER_NAMES)).max(MAX_MODIFIERS),
  ),
  rotate: z.boolean(),
  cup: z.literal(CUP_LENGTHS),
  teams: z.literal(TEAM_COUNTS),
  botLevel: z.enum(BOT_LEVELS),
  coverAbsent: z.boolean(),
  scenario: z.string(),
  dungeon: z.string(),
  rooms: z.int().min(5).max(400),
  difficulty: z.enum(DIFFICULTIES),
  password: z.string().max(MAX_PASSWORD_LENGTH),
};

const hero = z.int().min(1).optional();
const STORED_MOMENT = z.strictObject({ match: z.string().max(100), tick: z.int().min(0), hero });
/** What is inside these two is checked in the pool, by the rules that the view itself holds. */
const CARRIED_MOMENT = z.strictObject({ view: z.looseObject({}), real: z.looseObject({}).optional(), hero });

/** Strict, so that a misspelt option is an error and not a silent default. */
const requestWith = (from: z.ZodType): z.ZodType<SessionRequest> =>
  z.strictObject({ ...FIELDS, from: from as z.ZodType<MomentRequest> }).partial();

export const REQUEST = requestWith(z.union([STORED_MOMENT, CARRIED_MOMENT]));
/** A union's error names no field, so a request is checked against the one kind of moment that it means. */
const REQUESTS = { stored: requestWith(STORED_MOMENT), carried: requestWith(CARRIED_MOMENT) };

/** Whether a request holds a view. Checking one takes long, so that is a job for the pool. */
export function carriesMoment(body: unknown): boolean {
  return (body as { from?: { view?: unknown } | null } | null | undefined)?.from?.view !== undefined;
}

const DAILY_REQUEST: z.ZodType<DailyRequest> = z
  .strictObject(FIELDS)
  .pick({ bots: true, public: true, password: true })
  .partial();

/** The fields of `SessionChanges`. */
export const CHANGE_FIELDS = Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, field.nullish()]));

/** A request whose files have been read. */
type Choices = Omit<SessionRequest, FileKind | "from" | "durationTicks" | "objective"> &
  Files &
  Pick<SessionOptions["setup"], "durationTicks" | "objective">;

/** The same for a `configure`, in which null brings back a field's default. */
type Changes = { [Field in keyof Choices]?: Choices[Field] | null };

export interface NewSession {
  options: SessionOptions;
  password?: string;
  warnings?: string[];
}

function refuse(message: string): never {
  throw new Refusal("bad-request", message);
}

/** What a request's body holds. An empty one holds nothing, which means all the defaults. */
export function jsonIn(body: Uint8Array): unknown {
  try {
    const text = decodeText(body);
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch {
    refuse("The body must be JSON.");
  }
}

export interface CheckedRequest {
  mode: ModeName;
  choices: Omit<SessionRequest, FileKind>;
  files: ParsedFiles;
  /** What its `from` stands for, once the pool has read that. */
  moment?: Moment;
}

/** The body of `POST /api/sessions`, checked and with its files read. This is the slow part of reading one. */
export function checkSessionRequest(body: unknown): CheckedRequest {
  const result = REQUESTS[carriesMoment(body) ? "carried" : "stored"].safeParse(body === undefined ? {} : body);
  if (!result.success) refuse(describeIssue(result.error));
  const { map, scenario, dungeon, ruleset, ...choices } = result.data;
  return { mode: modeOf(result.data, "arena"), choices, files: readFiles({ map, scenario, dungeon, ruleset }) };
}

/** The same, with the files that it names and its mode's defaults filled in. */
export function sessionFor(request: CheckedRequest, offerings: Offerings, limits: Limits): NewSession {
  const { mode, choices, moment } = request;
  const { warnings, ...files } = withNamedFiles(request.files, offerings);
  const chosen = { ...choices, ...files };
  const options = moment ? optionsOfTry(moment, chosen, limits) : optionsOf(mode, chosen, limits);
  return { options, password: choices.password, warnings };
}

/** The body of `POST /api/daily`. The caller gives the options their day and its seed. */
export function readDailyRequest(body: unknown, limits: Limits): NewSession {
  const result = DAILY_REQUEST.safeParse(body === undefined ? {} : body);
  if (!result.success) refuse(describeIssue(result.error));
  return {
    options: optionsOf(DAILY_GAME.mode, { ...result.data, ...DAILY_GAME }, limits),
    password: result.data.password,
  };
}

/** A session's options after a `configure`. */
export function changedOptions(state: SessionState, changes: Changes, limits: Limits): SessionOptions {
  const request: Choices = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null));
  const isUntouched = ([field]: [string, unknown]): boolean => !(field in changes);
  const {
    moment,
    setup: { seed, durationTicks },
    coverAbsent,
    tickRate,
  } = state.options;
  if (moment) {
    const before = Object.entries({ seed, durationTicks, coverAbsent, tickRate });
    return optionsOfTry(moment, { ...Object.fromEntries(before.filter(isUntouched)), ...request }, limits);
  }
  const mode = modeOf(request, state.options.setup.mode);
  const kept: Choices = Object.fromEntries(Object.entries(keptChoices(state, mode)).filter(isUntouched));
  if (request.dungeon !== undefined || request.rooms !== undefined) kept.dungeon = kept.rooms = undefined;
  if ("map" in changes) kept.offeredMap = undefined;
  // A host who picks the game wants to keep it.
  if (mode !== state.options.setup.mode || "objective" in changes || "map" in changes) kept.rotate = false;
  const options = optionsOf(mode, { ...kept, cup: undefined, ...request }, limits);
  const { setup } = options;
  // Each match takes the seed after the last, and the one that was asked for is meant for the next.
  if (request.seed !== undefined) setup.seed -= state.matchNumber - (state.phase === "lobby" ? 1 : 0);
  if (!Number.isSafeInteger(setup.seed)) refuse("seed: too small");
  const players = playersOf(state).length;
  if (request.seats === undefined) setup.seats = Math.min(Math.max(setup.seats, players), MODES[mode].maxSeats);
  const capacity = setup.scenario ? 0 : setup.seats;
  if (players > capacity) refuse(`That game has seats for ${capacity}, and ${players} are taken.`);
  return keepDaily(state.options, options, request.seed !== undefined);
}

/** A new mode brings its own map, objective, seats and length. It also brings its bots and speed, unless the host had chosen those. */
function keptChoices({ options: { setup, ...options }, fillTo: bots }: SessionState, mode: ModeName): Choices {
  if (mode === setup.mode) return { ...options, ...setup, teams: options.chosenTeams, bots };
  const { defaults } = MODES[setup.mode];
  return {
    ...options,
    offeredMap: undefined,
    ruleset: setup.ruleset,
    seed: setup.seed,
    difficulty: setup.difficulty,
    bots: bots === defaults.bots ? undefined : Math.min(bots, MODES[mode].maxSeats),
    tickRate: options.tickRate === defaults.tickRate ? undefined : options.tickRate,
  };
}

function optionsOf(mode: ModeName, request: Choices, limits: Limits): SessionOptions {
  const { defaults, maxSeats, takes } = MODES[mode];
  const { map = defaultMapOf(mode), scenario, dungeon, ruleset } = request;
  const seats = request.seats ?? Math.max(defaults.seats, Math.min(request.bots ?? 0, maxSeats));
  const { bots = Math.min(defaults.bots, seats), tickRate = defaults.tickRate, teams: chosenTeams = 0 } = request;
  if (seats > maxSeats) refuse(`seats: ${mode} has at most ${maxSeats}`);
  if (bots > maxSeats) refuse(`bots: ${mode} has at most ${maxSeats}`);
  if (tickRate > limits.maxTickRate) refuse(`tickRate: too high. ${limitNote(limits, "maxTickRate")}`);
  if (chosenTeams > 0 && !takes.includes("teams")) refuse(`teams: the mode ${mode} has none`);
  if (chosenTeams > seats) refuse(`teams: ${chosenTeams} teams need at least ${chosenTeams} seats`);
  if (map && map !== "open" && !takes.includes("map")) refuse(`map: the mode ${mode} takes none`);
  if (request.objective && !takes.includes("objective")) refuse(`objective: the mode ${mode} has none`);
  if (request.rotate && !takes.includes("objective")) refuse(`rotate: the mode ${mode} has no objectives`);
  if (request.cup && mode !== "arena") refuse("cup: it is played only in the arena");
  if (request.modifiers?.length && !takes.includes("modifiers")) refuse(`modifiers: the mode ${mode} takes none`);
  const objective = objectiveIn(mode, request.objective);
  const teams = teamsIn(objective, chosenTeams);
  const game = { mode, objective, modifiers: modifiersIn(request.modifiers), ruleset };
  // A rematch cannot be refused, so a session that rotates must suit every objective from the start.
  for (const played of request.rotate ? OBJECTIVE_NAMES : [objective]) {
    const least = teamsIn(played, chosenTeams);
    if (least > seats) refuse(`seats: ${played} is played in teams, so it needs at least ${least}`);
    requirePlayable({ ...game, objective: played });
  }
  const { seed = newSeed(), durationTicks, rooms, difficulty } = request;
  return {
    setup: { ...game, seed, seats, teams, durationTicks, map, scenario, dungeon, rooms, difficulty },
    offeredMap: request.offeredMap,
    chosenTeams,
    rotate: request.rotate ?? false,
    cup: request.cup,
    bots,
    botLevel: request.botLevel ?? "normal",
    coverAbsent: request.coverAbsent ?? true,
    public: request.public ?? true,
    matchmade: request.matchmade === true && request.public !== false && !request.password,
    autoStart: request.autoStart ?? false,
    countdown: request.countdown ?? false,
    tickRate,
    daily: null,
  };
}

/** A file names its own mode. */
function modeOf({ mode, scenario, dungeon, rooms }: SessionRequest | Choices, otherwise: ModeName): ModeName {
  if (dungeon !== undefined && rooms !== undefined) refuse("Give a dungeon file or a number of rooms, not both.");
  const isDungeon = dungeon !== undefined || rooms !== undefined;
  const chosen = mode ?? (scenario !== undefined ? "classic" : isDungeon ? "dungeon" : otherwise);
  if (scenario !== undefined && chosen !== "classic") refuse("A scenario needs the mode classic.");
  if (isDungeon && chosen !== "dungeon") refuse("A dungeon file or a number of rooms needs the mode dungeon.");
  return chosen;
}

/** House rules that suit one mode may not suit the next, and a session that throws is lost. */
function requirePlayable(game: Parameters<typeof rulesOf>[0]): void {
  try {
    rulesOf(game);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal("bad-request", error.message) : error;
  }
}
