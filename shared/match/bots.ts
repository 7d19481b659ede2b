import type { Command } from "../rules/commands.ts";
import type { View } from "../rules/view.ts";
import { REFEREES } from "./referees.ts";

/** This tick's commands for every unit that the view marks as a bot. The same view always gives the same commands. */
export function botCommands(view: View): Command[] {
  return view.match.over ? [] : REFEREES[view.match.mode].botCommands(view);
}
