import { once } from "node:events";
import { Command } from "commander";
import { UserError } from "../../shared/errors.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import { printable, quoted } from "../../shared/formats/text.ts";
import { playTurn } from "../contest/dialogue.ts";
import { linesOf, type Span, turnsOf } from "../contest/past-turns.ts";
import { Program } from "../contest/program.ts";
import { TurnClock } from "../contest/turn-clock.ts";
import { BadOrder, BotFault, ordersIn, type WrittenTurn } from "../contest/turns.ts";
import { notEmpty, QUOTE_THE_BOT, refusingLooseWords, wholeNumber } from "./options.ts";
import { interruption } from "./process.ts";
import { REPLAY_FILE, readReplay } from "./replay-file.ts";

interface Flags extends Partial<Span> {
  hero?: string;
  bot?: string;
  answers: boolean;
}

/** The longest that a timer can run, which is 24 days. A bot under a debugger may take its time. */
const NO_LIMIT_MS = 2 ** 31 - 1;

const EXAMPLES = `
Examples:
  tilefray turns games/match-1.tilefray --hero bot | python3 bot.py
  tilefray turns games/match-1.tilefray --hero 2 --from 400 --to 420 > turns.jsonl
  tilefray turns games/match-1.tilefray --hero bot --bot "node --inspect-brk bot.mjs"`;

export function turnsCommand(): Command {
  const tick = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  return refusingLooseWords(new Command("turns"), `Name a hero with --hero. ${QUOTE_THE_BOT}`)
    .description("Print a replay as the lines that one hero's bot was sent.")
    .argument("<file>", REPLAY_FILE)
    .option("--hero <hero>", "its name or its id (default: the match's only program)", notEmpty)
    .option("--from <tick>", "the first turn", tick)
    .option("--to <tick>", "the last turn (default: the last that it was sent)", tick)
    .option("--no-answers", "leave out the answers to its look-ahead questions")
    .option("--bot <command>", "send them to this program, with no time limit, and print its orders", notEmpty)
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { replay } = await readReplay(path);
  const hero = heroIn(replay, flags.hero);
  const { stoppedAt, questionsFullAt } = replay.bots.find((bot) => bot.hero === hero) ?? {};
  const { from = 0 } = flags;
  const isCutShort = flags.to === undefined && stoppedAt !== undefined && from <= stoppedAt;
  const to = isCutShort ? stoppedAt : (flags.to ?? Number.POSITIVE_INFINITY);
  const span = { from, to };
  if (from > to) throw new UserError(`--from ${from} is after --to ${to}`);
  if (turnsOf(replay, hero, span).next().done) {
    throw new UserError(
      `that hero has no turn then. The replay runs from tick ${replay.ticks[0]} to ${replay.ticks.at(-1)}`,
    );
  }
  if (isCutShort) tell(`Its program was stopped in turn ${to}. --to gives later turns.`);
  if (flags.bot !== undefined) return feed(flags.bot, turnsOf(replay, hero, span));
  if (!flags.answers) {
    for (const { line } of turnsOf(replay, hero, span)) await print(line);
    return;
  }
  if (questionsFullAt !== undefined && questionsFullAt <= to) {
    tell(`The replay had no room for its questions from turn ${questionsFullAt} on. With --bot they are all answered.`);
  }
  for (const line of linesOf(replay, hero, span)) await print(line);
}

function heroIn(replay: Replay, given: string | undefined): number {
  const [only, other] = replay.bots;
  if (given === undefined && only && !other) return only.hero;
  const names = new Map<number, string>();
  for (const { view } of replay.moments()) for (const unit of view.units) if (unit.class) names.set(unit.id, unit.name);
  const wanted = given?.trim().normalize().toLowerCase();
  // An id comes first, because it is the only way to choose between two of one name.
  const spellings = [
    (id: number) => `${id}`,
    (_id: number, name: string) => name,
    (_id: number, name: string) => name.replace(/^Bot /, ""),
  ];
  for (const spell of spellings) {
    const [found, second] = [...names].filter(([id, name]) => spell(id, name).normalize().toLowerCase() === wanted);
    if (found && !second) return found[0];
  }
  const problem = given === undefined ? "name a hero with --hero" : `${quoted(given)} is not one hero's name or id`;
  throw new UserError(`${problem}. The heroes are ${[...names].map(([id, name]) => `${id} (${name})`).join(", ")}`);
}

/** Whatever the program answers, its next turn is the one that really followed. */
async function feed(command: string, turns: Iterable<WrittenTurn>): Promise<void> {
  const program = new Program(command, (stderr) => void process.stderr.write(stderr));
  process.on("exit", () => program.kill());
  interruption().addEventListener("abort", () => process.exit());
  for (const turn of turns) {
    const { tick } = turn.view;
    try {
      const answer = await playTurn(program, turn, new TurnClock(NO_LIMIT_MS));
      await print(`${printable(JSON.stringify({ tick, answer }))}\n`);
      ordersIn(answer, turn.you);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      if (!(fault instanceof BadOrder)) throw new UserError(`in turn ${tick}, the bot ${fault.message}`);
      tell(`In turn ${tick}, the bot ${fault.message}`);
    }
  }
  await program.finish();
}

/** A long match is hundreds of megabytes, and its reader may be waiting at a breakpoint. */
async function print(line: string): Promise<void> {
  if (!process.stdout.write(line)) await once(process.stdout, "drain");
}

function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
