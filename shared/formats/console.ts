import type { Wording } from "../content/words.ts";
import { doorway, hasEscaped } from "../modes/dungeon/doors.ts";
import { exitsLine } from "../modes/dungeon/wording.ts";
import { MODES } from "../modes/index.ts";
import { MAX_NAME_LENGTH } from "../protocol/messages.ts";
import {
  isAddedCharacter,
  MAX_LIVE_AMOUNT,
  MAX_LIVE_CHARACTERS,
  MAX_LIVE_XP,
  nameKey,
  type RosterEntry,
} from "../rules/characters.ts";
import type { RosterCommand } from "../rules/commands.ts";
import type { GameEvent } from "../rules/events.ts";
import { DIRECTION_WORDS, DIRECTIONS, type Direction, distance, samePlace } from "../rules/grid.ts";
import { hasClearShot } from "../rules/lines.ts";
import type { Order } from "../rules/orders.ts";
import type { RoomView, UnitView, View } from "../rules/view.ts";
import { findById, isAlive } from "../rules/world.ts";
import { nameFault, textFault } from "./names.ts";
import {
  errorLine,
  formatRoster,
  newEntry,
  parseRoster,
  rosterLines,
  SUCCESS,
  strikeFault,
  strikeLines,
} from "./roster.ts";
import { quoted, unquoted } from "./text.ts";
import { helpLines, readCommand, type Verb } from "./verbs.ts";

// The roster language in a live session. A typed line becomes an action, which the page carries out.

export interface ConsoleContext {
  view: View;
  /** Null for a spectator. */
  you: number | null;
  host: boolean;
  /** For what the dungeon says of its exits. The console's own answers are English, and the page translates those. */
  wording?: Wording;
  /** Why no order would be carried out just now, if the view does not show it. */
  standstill?: keyof typeof STANDSTILLS;
}

const STANDSTILLS = {
  lobby: "the match has not begun",
  paused: "the match is paused",
  offline: "the server cannot be reached just now",
};

/** An order may be refused on its way, so success is read from the ticks that follow it. */
export interface Outcome {
  /** What to print if this tick shows what came of the order. */
  report(events: readonly GameEvent[], view: View): string[] | null;
  /** For an order that takes many ticks: whether this one brought it further. */
  goesOn?(view: View, before: View): boolean;
  /** What to print if the server has had the order for a while, and no tick has shown it. */
  otherwise(view: View): string[];
}

export interface ConsoleAction {
  /** To print at once. */
  lines: string[];
  send?: Order | RosterCommand;
  outcome?: Outcome;
  download?: { name: string; text: string };
  /** Ask for a file, and hand it to `readUpload`. */
  upload?: true;
  leave?: true;
}

/** An action, or the cause of a refusal. */
type Run = (context: ConsoleContext, args: string[]) => ConsoleAction | string;

const VERBS: readonly Verb<Run>[] = [
  { words: ["H"], takes: ["name..."], summary: "Strike with your hero", run: asHero(strikeNamed) },
  { words: ["L"], summary: "List everyone in sight", run: online(list) },
  { words: ["look"], summary: "Look round the room, and for traps", run: asHero(look) },
  ...DIRECTIONS.map(
    (side): Verb<Run> => ({
      words: [side, DIRECTION_WORDS[side]],
      summary: `Walk through the ${DIRECTION_WORDS[side]} exit`,
      run: (context, args) => asHero((view, hero) => walk(view, hero, side, context.wording))(context, args),
    }),
  ),
  {
    words: ["A"],
    takes: ["name", "hp", "weapon", "damage"],
    summary: "Host: add a character",
    run: asHost(inPlay(({ view }, args) => add(view, args))),
  },
  { words: ["W"], takes: ["file..."], summary: "Host: download the roster", run: asHost(online(download)) },
  {
    words: ["O"],
    takes: ["[file]"],
    summary: "Host: upload one in place of the added characters",
    run: asHost(inPlay(upload)),
  },
  { words: ["Q"], summary: "Leave", run: quit },
  { words: ["help", "?"], summary: "Show this", run: () => done(helpLines(VERBS)) },
];

const NAME_A_FILE = "name the file to save, as in: W party.txt";

export function runConsoleLine(line: string, context: ConsoleContext): ConsoleAction {
  const reading = readCommand(VERBS, line);
  if (reading.type === "blank") return { lines: [] };
  if (/^w$/i.test(line.trim()) && !hasRooms(context.view)) return { lines: [errorLine(NAME_A_FILE)] };
  return actionOf(reading.type === "mistake" ? reading.cause : reading.run(context, reading.args));
}

/** The rest of `O`. The match may have been paused or have ended while the file was being chosen. */
export function runUpload(file: Uint8Array | string, context: ConsoleContext): ConsoleAction {
  return actionOf(asHost(inPlay(({ view }) => readUpload(file, view)))(context, []));
}

/** Lines that name a hero or a monster in sight are passed over, so that what `W` saved opens again. */
export function readUpload(file: Uint8Array | string, view: View): ConsoleAction {
  const present = new Set(
    view.units.filter((unit) => !isAddedCharacter(unit)).map(({ name }) => nameKey(wordOf(name))),
  );
  const characters: RosterEntry[] = [];
  const roster = parseRoster(file, (entry) => {
    if (present.has(nameKey(entry.name))) return null;
    characters.push(entry);
    return liveFault(entry, characters.length);
  });
  if (!roster.ok) return { lines: [errorLine(`line ${roster.error.line}: ${roster.error.message}`)] };
  const old = view.units.filter(isAddedCharacter);
  const changesNothing = old.length === 0 && characters.length === 0;
  const outcome: Outcome = {
    report(_events, { units }) {
      const added = units.filter(isAddedCharacter);
      const isTaken = added.length === characters.length && added.every(({ id }) => !findById(old, id));
      return isTaken && !changesNothing ? [SUCCESS] : null;
    },
    // No tick can show that nobody was put in place of nobody, so it is enough that the server has not refused.
    otherwise: () =>
      changesNothing ? ["The file holds nobody to add.", SUCCESS] : [errorLine("the roster was not taken")],
  };
  return { lines: [], send: { type: "setCharacters", characters }, outcome };
}

/** What `H` prints once its strike is among a tick's events, or null if it is not. */
export function strikeReport(events: readonly GameEvent[], view: View, you: number, weapon?: string): string[] | null {
  for (const event of events) {
    if (event.type !== "strike" || event.attacker !== you) continue;
    const hero = findById(view.units, you);
    const target = findById(view.units, event.target);
    if (hero && target) return [...strikeLines(hero, target, weapon ?? hero.weapon, event.damage), SUCCESS];
  }
  return null;
}

function actionOf(action: ConsoleAction | string): ConsoleAction {
  return typeof action === "string" ? { lines: [errorLine(action)] } : action;
}

function done(lines: string[] = []): ConsoleAction {
  return { lines: [...lines, SUCCESS] };
}

function inPlay(run: Run): Run {
  return (context, args) => {
    if (context.view.match.over) return "the match is over";
    return context.standstill ? STANDSTILLS[context.standstill] : run(context, args);
  };
}

/** Without the server the view is an old one. */
function online(run: Run): Run {
  return (context, args) => (context.standstill === "offline" ? STANDSTILLS.offline : run(context, args));
}

function asHero(run: (view: View, hero: UnitView, args: string[]) => ConsoleAction | string): Run {
  return inPlay(({ view, you }, args) => {
    const hero = you === null ? undefined : findById(view.units, you);
    if (!hero) return "you have no hero in this match";
    return hasEscaped(hero) ? "you have left the dungeon" : run(view, hero, args);
  });
}

function asHost(run: Run): Run {
  return (context, args) => (context.host ? run(context, args) : "only the host can do that");
}

function strikeNamed(view: View, hero: UnitView, [name = ""]: string[]): ConsoleAction | string {
  const target = unitNamed(view, hero, name);
  if (!target) return `nobody in sight is named ${quoted(name)}`;
  const isAtTarget = (event: GameEvent): boolean => event.type === "strike" && event.target === target.id;
  const outcome: Outcome = {
    // A hero who falls in the same tick has struck all the same, though its weapon has dropped.
    report: (events, after) => strikeReport(events.filter(isAtTarget), after, hero.id, hero.weapon),
    otherwise(after) {
      const [heroNow, targetNow] = [hero, target].map(({ id }) => findById(after.units, id));
      const fault = heroNow && targetNow ? hitFault(after, heroNow, targetNow) : `${quoted(target.name)} is gone`;
      return [errorLine(fault ?? `${quoted(target.name)} could not be struck just then`)];
    },
  };
  return hitFault(view, hero, target) ?? { lines: [], send: { type: "strike", target: target.id }, outcome };
}

/** Of several with one name, such as goblins, the nearest that lives. */
function unitNamed(view: View, hero: UnitView, name: string): UnitView | undefined {
  const alike = (other: string): string => nameKey(wordOf(other)).toLowerCase();
  const exact = view.units.filter((unit) => unit.name === name);
  const named = exact.length > 0 ? exact : view.units.filter((unit) => alike(unit.name) === alike(name));
  const isNear = (unit: UnitView): number => Number(isAlive(unit) && unit.room === hero.room);
  return named.sort((a, b) => isNear(b) - isNear(a) || distance(hero, a) - distance(hero, b))[0];
}

function hitFault(view: View, hero: UnitView, target: UnitView): string | null {
  const fault = strikeFault(hero, target);
  if (fault) return fault;
  const nextTick = view.tick + 1;
  if (!hero.weapon) return "you carry no weapon";
  if (target.team === hero.team) return `${quoted(target.name)} is on your side`;
  if (target.room !== hero.room || distance(hero, target) > hero.reach) return `${quoted(target.name)} is out of reach`;
  const tiles = findById(view.rooms, hero.room)?.tiles ?? [];
  if (view.match.rules.settings.rockStopsShots && !hasClearShot(tiles, hero, target)) return "rock is in the way";
  const shielded = [hero, target].find((unit) => nextTick < unit.shieldedUntil);
  if (shielded) return `${quoted(shielded.name)} is still shielded`;
  return nextTick < hero.strikeAt ? `your ${hero.weapon} is not ready yet` : null;
}

function hasRooms(view: View): boolean {
  return MODES[view.match.mode].takes.includes("rooms");
}

function look(view: View, hero: UnitView): ConsoleAction | string {
  if (!hasRooms(view)) return "only a dungeon has rooms to look at";
  const outcome: Outcome = {
    report: (events) => (events.some((event) => event.type === "look" && event.unit === hero.id) ? [SUCCESS] : null),
    otherwise: () => [errorLine("your hero did not look")],
  };
  return { lines: [], send: { type: "look" }, outcome };
}

function walk(view: View, hero: UnitView, exit: Direction, wording?: Wording): ConsoleAction | string {
  const room = findById(view.rooms, hero.room);
  if (!room || !hasRooms(view)) return "only a dungeon has exits";
  if (!isAlive(hero)) return "you have fallen";
  const allExits = exitsLine(view, room, wording);
  if (room.exits[exit] === undefined) return `there is a wall to the ${DIRECTION_WORDS[exit]}. ${allExits}`;
  return { lines: [], send: { type: "walk", exit }, outcome: passage(hero, room, exit) };
}

/** A walk succeeds only when the hero has gone through that door. */
function passage(hero: UnitView, room: RoomView, exit: Direction): Outcome {
  const heroIn = ({ units }: View): UnitView => findById(units, hero.id) ?? hero;
  const stopped = (cause: string): string[] => [
    errorLine(`you did not get through the ${DIRECTION_WORDS[exit]} door: ${cause}`),
  ];
  let wasHeld = false;
  return {
    report(events, view) {
      const now = heroIn(view);
      wasHeld ||= now.heldUntil > view.tick;
      if (now.room !== room.id) {
        const leadsTo = findById(view.rooms, room.id)?.exits[exit];
        return leadsTo === (hasEscaped(now) ? "exit" : now.room) ? [SUCCESS] : stopped("you took another");
      }
      if (!isAlive(now)) return stopped("you have fallen");
      if (now.seq !== hero.seq) return stopped("you steered elsewhere");
      const barred = events.filter((event) => event.type === "barred").find(({ unit }) => unit === hero.id);
      if (!barred || distance(now, doorway(room.tiles, exit)) > 1) return null;
      return stopped(barred.key ? `it is locked, and needs the ${barred.key.toLowerCase()}` : "the guardian bars it");
    },
    goesOn: (view, before) => !samePlace(heroIn(view), heroIn(before)),
    otherwise: () => stopped(wasHeld ? "you were held fast" : "you were stopped on the way"),
  };
}

function add(view: View, args: string[]): ConsoleAction | string {
  const character = newEntry(args);
  if (typeof character === "string") return character;
  const fault = nameFault(character.name);
  if (fault) return `a name ${fault}`;
  const isTaken = view.units.some(({ name }) => nameKey(wordOf(name)) === nameKey(character.name));
  if (isTaken) return `the name ${quoted(character.name)} is taken`;
  const count = view.units.filter(isAddedCharacter).length + 1;
  const outcome: Outcome = {
    report: (_events, { units }) =>
      units.some((unit) => isAddedCharacter(unit) && unit.name === character.name) ? [SUCCESS] : null,
    otherwise: () => [errorLine(`${quoted(character.name)} was not added`)],
  };
  return liveFault(character, count) ?? { lines: [], send: { type: "addCharacter", character }, outcome };
}

/** A roster file holds only armed characters, and each name once. */
function download({ view }: ConsoleContext, [file = ""]: string[]): ConsoleAction | string {
  const name = unquoted(file);
  if (!name.trim()) return NAME_A_FILE;
  const armed = view.units.filter((unit) => unit.weaponDamage > 0).map(entryOf);
  if (armed.length === 0) return "there is nobody to save: a roster holds only those who carry a weapon";
  const distinct = new Map(armed.map((entry) => [nameKey(entry.name), entry]));
  return { ...done(), download: { name, text: formatRoster([...distinct.values()]) } };
}

function list({ view }: ConsoleContext): ConsoleAction {
  return done(rosterLines(view.units.map(entryOf)));
}

/** Without the server the player still leaves the page, but the seat is not given up yet. */
function quit({ standstill }: ConsoleContext): ConsoleAction {
  return { lines: standstill === "offline" ? [] : [SUCCESS], leave: true };
}

function upload(): ConsoleAction {
  return { lines: [], upload: true };
}

function liveFault({ name, weapon, hp, xp, damage }: RosterEntry, count: number): string | null {
  if (count > MAX_LIVE_CHARACTERS) return `a session takes at most ${MAX_LIVE_CHARACTERS} added characters`;
  if (Math.max(hp, damage) > MAX_LIVE_AMOUNT) return `in a session hp and damage are at most ${MAX_LIVE_AMOUNT}`;
  if (xp > MAX_LIVE_XP) return `in a session xp is at most ${MAX_LIVE_XP}`;
  for (const word of [name, weapon]) {
    const fault = textFault(word, MAX_NAME_LENGTH);
    if (fault) return `in a session ${quoted(word)} ${fault}`;
  }
  return null;
}

function entryOf({ name, hp, xp, weapon, weaponDamage }: UnitView): RosterEntry {
  return { name: wordOf(name), hp, xp, weapon: wordOf(weapon) || "none", damage: weaponDamage };
}

/** A player's name may hold spaces, and a roster's may not. */
function wordOf(name: string): string {
  return name.replace(/\s+/g, "_");
}
