import type { RosterEntry } from "./characters.ts";
import { addCharacter, setCharacters } from "./characters.ts";
import { join, leave } from "./leaving.ts";
import type { Order } from "./orders.ts";
import { carryOut } from "./orders.ts";
import type { Tick } from "./tick.ts";
import type { Entrant } from "./units.ts";
import { halt } from "./units.ts";
import { findById, type Unit } from "./world.ts";

/** What a host may ask for with the roster language's `A` and `O`. */
export type RosterCommand =
  { type: "addCharacter"; character: RosterEntry } | { type: "setCharacters"; characters: RosterEntry[] };

type SeatCommand =
  { type: "leave" } | { type: "halt" } | { type: "setBot"; bot: boolean } | { type: "rename"; name: string };

type UnitCommand = (Order | SeatCommand) & { unit: number };

/** Everything that comes into a world from outside. A command that cannot be carried out does nothing. */
export type Command = UnitCommand | RosterCommand | { type: "join"; hero: Entrant };

export function applyCommand(tick: Tick, command: Command): void {
  if (command.type === "join") join(tick, command.hero);
  else if (command.type === "addCharacter") addCharacter(tick, command.character);
  else if (command.type === "setCharacters") setCharacters(tick, command.characters);
  else commandUnit(tick, command);
}

function commandUnit(tick: Tick, command: UnitCommand): void {
  const unit = findById(tick.world.units, command.unit);
  if (!unit) return;
  if (command.type === "leave") leave(tick, unit);
  else if (command.type === "halt") halt(unit);
  else if (command.type === "setBot") setBot(unit, command.bot);
  else if (command.type === "rename") unit.name = command.name;
  else carryOut(tick, unit, command);
}

function setBot(unit: Unit, bot: boolean): void {
  unit.bot = bot;
  halt(unit);
}
