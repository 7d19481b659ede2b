import { DRAWN_MAPS, MAP_NAMES } from "../../../shared/content/maps.ts";
import { parseDungeon } from "../../../shared/formats/dungeon.ts";
import { chooseMap } from "../../../shared/formats/map.ts";
import { parseRuleset } from "../../../shared/formats/ruleset.ts";
import { parseScenario } from "../../../shared/formats/scenario.ts";
import type { LocatedError, Parsed } from "../../../shared/formats/text.ts";
import type { Scenario } from "../../../shared/modes/classic/scenario.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { FILE_KINDS, type FileKind } from "../../../shared/protocol/messages.ts";
import { Refusal } from "../refusal.ts";
import type { SessionOptions } from "../state.ts";
import {
  findOffered,
  looksLikeName,
  OFFERED_KINDS,
  type Offered,
  type OfferedKind,
  type Offerings,
  unknownOffered,
} from "./offered.ts";

/** The map is in every snapshot, so a session takes less than `tilefray simulate` does. */
const MAX_SCENARIO_TILES = 10_000;
/** Each angel may act on every hero, and all of a round's events go in one frame. */
const MAX_ANGELS_A_ROUND = 100;
/** Each angel, and each round's list of them, is an object that has to be copied to the ticks' thread in one go. */
const MAX_ANGELS = 10_000;

/** `tilefray dungeon --check` tells them all. */
const MAX_WARNINGS = 20;

export type FileTexts = Partial<Record<FileKind, string>>;
export type Files = Pick<SessionOptions["setup"], FileKind> & Pick<SessionOptions, "offeredMap">;

/** Each warning names its file and line. */
export type ReadFiles = Files & { warnings: string[] };

/** The pool's thread does not know what the server offers, so it leaves names for `withNamedFiles` to look up. */
export type ParsedFiles = ReadFiles & { names: Partial<Record<OfferedKind, string>> };

/** Whether a request has anything for a parser. If so, reading it may take seconds, and is a job for the pool. */
export function holdsFiles(request: unknown): boolean {
  return FILE_KINDS.some((kind) => {
    const text = (request as Record<string, unknown> | null | undefined)?.[kind];
    return typeof text === "string" && (kind === "scenario" || !looksLikeName(text));
  });
}

/** Throws a `Refusal` that names the file and the line. */
export function readFiles(texts: FileTexts): ParsedFiles {
  const files: ParsedFiles = { warnings: [], names: {} };
  const unread = { ...texts };
  for (const kind of OFFERED_KINDS) {
    const text = texts[kind];
    if (text === undefined || !looksLikeName(text) || (kind === "map" && mapNameIn(text))) continue;
    files.names[kind] = text;
    unread[kind] = undefined;
  }
  const { map, scenario, dungeon, ruleset } = unread;
  const readFile = <T>(kind: FileKind, text: string, parse: (text: string) => Parsed<T>): T => {
    const result = parse(text);
    if (!result.ok) throw new Refusal(`bad-${kind}`, located(kind, result.error));
    files.warnings.push(...(result.warnings ?? []).slice(0, MAX_WARNINGS).map((warning) => located(kind, warning)));
    return result.value;
  };
  // A name is kept as a name, for the session's notice. A file is kept as its rows.
  if (map !== undefined) files.map = mapNameIn(map) ?? readFile("map", map, chooseMap);
  if (scenario !== undefined) files.scenario = requireShowable(readFile("scenario", scenario, parseScenario));
  if (dungeon !== undefined) files.dungeon = readFile("dungeon", dungeon, parseDungeon);
  if (ruleset !== undefined) files.ruleset = readFile("ruleset", ruleset, parseRuleset);
  return files;
}

/** Throws a `Refusal` for a name that the server does not offer. */
export function withNamedFiles({ names, ...files }: ParsedFiles, offerings: Offerings): ReadFiles {
  const find = <Kind extends OfferedKind>(kind: Kind, given: string): Offered<Kind> => {
    const found = findOffered(offerings, kind, given);
    if (found) return found;
    const own = offerings[kind].map(({ name }) => name);
    // With only the built-in maps, the parser's answer is the better one, since it lists them.
    const builtIn = kind === "map" && own.length === 0 ? chooseMap(given) : null;
    const message = unknownOffered(kind, given, kind === "map" ? [...own, ...MAP_NAMES] : own);
    throw new Refusal(`bad-${kind}`, located(kind, builtIn?.ok === false ? builtIn.error : { line: 1, message }));
  };
  if (names.map !== undefined) {
    const { value, ...offeredMap } = find("map", names.map);
    Object.assign(files, { map: value, offeredMap });
  }
  if (names.dungeon !== undefined) files.dungeon = find("dungeon", names.dungeon).value;
  if (names.ruleset !== undefined) files.ruleset = find("ruleset", names.ruleset).value;
  return files;
}

function located(kind: FileKind, { line, message }: LocatedError): string {
  return `The ${kind} file, line ${line}: ${message}`;
}

function mapNameIn(given: string): string | undefined {
  const word = given.trim().toLowerCase();
  return [...DRAWN_MAPS, ...MAP_NAMES].find((known) => known === word);
}

function requireShowable(scenario: Scenario): Scenario {
  const { heroes, tiles, angels = [] } = scenario;
  const atMost = (most: number, what: string, count: number): void => {
    if (count > most) throw new Refusal("bad-request", `scenario: a session shows at most ${most} ${what}`);
  };
  atMost(MODES.classic.maxSeats, "heroes", heroes.length);
  atMost(MAX_SCENARIO_TILES, "tiles", tiles.join("").length);
  for (const visits of angels) atMost(MAX_ANGELS_A_ROUND, "angels in a round", visits.length);
  atMost(MAX_ANGELS, "rounds of a scenario with angels", angels.length);
  atMost(MAX_ANGELS, "angels in all", angels.flat().length);
  return scenario;
}
