import type { HeroClass } from "../content/heroes.ts";
import type { RosterEntry } from "./characters.ts";
import { addCharacter, setCharacters } from "./characters.ts";
import { hasEscaped } from "./doors.ts";
import type { Direction } from "./grid.ts";
import { dropWeapon } from "./items.ts";
import { walkTo, walkToDoor } from "./routes.ts";
import { hasClass } from "./ruleset.ts";
import type { Tick } from "./tick.ts";
import type { Entrant } from "./units.ts";
import { addHero, halt, removeUnit } from "./units.ts";
import { findById, isAlive, type Unit } from "./world.ts";

/** What a player may ask of their own hero. */
export type Order =
  | { type: "move"; dir: Direction | null; seq?: number }
  | { type: "goto"; row: number; col: number; seq?: number }
  | { type: "strike"; target?: number }
  | { type: "look" }
  | { type: "walk"; exit: Direction }
  | { type: "setClass"; class: HeroClass };

/** What a host may ask for with the roster language's `A` and `O`. */
export type RosterCommand =
  { type: "addCharacter"; character: RosterEntry } | { type: "setCharacters"; characters: RosterEntry[] };

type UnitCommand = (Order | { type: "leave" } | { type: "halt" } | { type: "setBot"; bot: boolean }) & { unit: number };

/** Everything that comes into a world from outside. A command that cannot be carried out does nothing. */
export type Command = UnitCommand | RosterCommand | { type: "join"; hero: Entrant };

export function applyCommand(tick: Tick, command: Command): void {
  if (command.type === "join") addHero(tick, command.hero);
  else if (command.type === "addCharacter") addCharacter(tick, command.character);
  else if (command.type === "setCharacters") setCharacters(tick, command.characters);
  else commandUnit(tick, command);
}

function commandUnit(tick: Tick, command: UnitCommand): void {
  const unit = findById(tick.world.units, command.unit);
  if (!unit) return;
  switch (command.type) {
    case "move":
      unit.seq = command.seq ?? unit.seq;
      hold(unit, command.dir);
      break;
    case "goto":
      unit.seq = command.seq ?? unit.seq;
      walkTo(tick.world, unit, command, tick.mode.hazards?.(tick.world, unit.room));
      break;
    case "walk":
      walkToDoor(tick.world, unit, command.exit, tick.mode.hazards?.(tick.world, unit.room));
      break;
    case "look":
      tick.mode.look?.(tick, unit);
      break;
    case "strike":
      tick.strikes.set(unit, command.target ?? null);
      break;
    case "setClass":
      if (hasClass(tick.world.rules, command.class)) unit.nextClass = command.class;
      break;
    case "halt":
      halt(unit);
      break;
    case "setBot":
      unit.bot = command.bot;
      halt(unit);
      break;
    case "leave":
      leave(tick, unit);
      break;
  }
}

function leave(tick: Tick, unit: Unit): void {
  // A hero who got out of a dungeon keeps its place in the standings.
  if (hasEscaped(unit)) return;
  if (unit.class) dropWeapon(tick, unit);
  removeUnit(tick, unit);
}

/** A press orders one step at once, so a key released before the hero could move still takes that step. */
export function hold(unit: Unit, dir: Direction | null): void {
  unit.heading = dir;
  unit.route = dir && isAlive(unit) ? [dir] : unit.route.slice(0, 1);
}
