import { type Command, Option } from "commander";
import { UserError } from "../../../shared/errors.ts";
import { whyNotPlayable } from "../../../shared/protocol/moment.ts";
import type { View } from "../../../shared/rules/view.ts";
import type { Contest } from "../../contest/contest.ts";
import type { Contestant } from "../../contest/field.ts";
import { notEmpty, wholeNumber } from "../options.ts";
import { readReplay } from "../replay-file.ts";

// The flags that play something again: one match of a contest, or a moment of a replay.

export interface AgainFlags {
  rerun?: number;
  from?: string;
  at?: number;
}

/** A moment settles all of these. */
const GAME_FLAGS = [
  "mode",
  "objective",
  "modifiers",
  "map",
  "teams",
  "seats",
  "rules",
  "dungeon",
  "rooms",
  "difficulty",
];

export function addAgainOptions(command: Command): Command {
  const from = new Option("--from <file>", "start every match from a moment of this replay");
  return command
    .optionsGroup("Playing again:")
    .option("--rerun <match>", "play only this match of the contest", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .addOption(from.argParser(notEmpty).conflicts(GAME_FLAGS))
    .option("--at <tick>", "the tick of that moment", wholeNumber(0, Number.MAX_SAFE_INTEGER));
}

export async function momentFrom({ from, at }: AgainFlags): Promise<View | undefined> {
  if (from === undefined && at === undefined) return undefined;
  if (from === undefined || at === undefined) {
    throw new UserError("a moment needs a replay and a tick, as in: --from games/match-1.tilefray --at 400");
  }
  const { replay } = await readReplay(from);
  const [first = 0, last = 0] = [replay.ticks[0], replay.ticks.at(-1)];
  if (at < first || at > last) throw new UserError(`${from} has no tick ${at}. It runs from tick ${first} to ${last}`);
  const { view } = replay.at(at);
  const reason = whyNotPlayable(view);
  if (reason) throw new UserError(`${from}: ${reason}`);
  return view;
}

/** A contest of that one match and its bots. The draw goes by a bot's place in the field, so a changed one keeps its seat. */
export function narrowedTo(contest: Contest, match: number): Contest {
  const { field, fixtures } = contest;
  const fixture = fixtures[match - 1];
  if (!fixture)
    throw new UserError(`there is no match ${match}. These flags make a contest of ${fixtures.length} matches`);
  return {
    ...contest,
    field: fixture.sides.map(({ contestant }) => field[contestant] as Contestant),
    fixtures: [{ ...fixture, sides: fixture.sides.map((side, contestant) => ({ ...side, contestant })) }],
  };
}
