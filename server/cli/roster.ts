import { Command } from "commander";
import { keepRoster, ROSTER_HELP } from "../../client/terminal/roster.ts";

export function rosterCommand(): Command {
  return new Command("roster")
    .description(
      "Make armed characters, try out their fights, and save them to a file that a host can load in a match.",
    )
    .addHelpText("after", `\n${ROSTER_HELP.join("\n")}`)
    .action(keepRoster);
}
