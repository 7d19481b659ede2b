import { access, constants, mkdir } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { causeOf, UserError } from "../../../shared/errors.ts";
import { printable, quoted } from "../../../shared/formats/text.ts";
import { type Attempt, attempt } from "../../contest/challenges/attempt.ts";
import { CHALLENGES, type Challenge } from "../../contest/challenges/list.ts";
import { type Contestant, fieldOf } from "../../contest/field.ts";
import { enterFolders, folderAt } from "../../contest/folders/enter.ts";
import { MatchWorker } from "../../contest/workers.ts";
import { folderOptions, isFolder } from "../contest/entries.ts";
import { QUOTE_THE_BOT } from "../options.ts";
import { interruption } from "../process.ts";
import type { Flags } from "./command.ts";

const numberOf = (challenge: Challenge): number => CHALLENGES.indexOf(challenge) + 1;
const NAME_WIDTH = Math.max(...CHALLENGES.map(({ name }) => name.length));

export async function run(folder: string | undefined, flags: Flags): Promise<void> {
  const chosen = chosenBy(flags.only);
  const say = (...lines: string[]): void =>
    void (flags.json || process.stdout.write(`${lines.map(printable).join("\n")}\n`));
  const print = (data: unknown): void =>
    void (flags.json && process.stdout.write(`${JSON.stringify(data, null, 2)}\n`));
  if (flags.list) {
    say(...chosen.map((challenge) => lineOf(challenge)));
    return print({ challenges: chosen.map(dataOf) });
  }
  const bot = await botOf(folder, flags);
  await writing(flags.replays, async () => {
    await mkdir(flags.replays, { recursive: true });
    await access(flags.replays, constants.W_OK);
  });
  const attempts = await attemptAll(chosen, bot, flags, ({ challenge, passed }) => {
    say(`${passed ? "pass" : "FAIL"}  ${lineOf(challenge)}`);
  });
  if (!attempts) return;
  const failed = attempts.find(({ passed }) => !passed);
  const replay = failed ? await save(failed, flags.replays) : null;
  const count = attempts.filter(({ passed }) => passed).length;
  say("", `${bot.name} passes ${count} of ${attempts.length}.`, ...(failed && replay ? adviceOn(failed, replay) : []));
  const challenges = attempts.map(({ challenge, passed, matches }) => ({
    ...dataOf(challenge),
    passed,
    matches: matches.map(({ recording: _, ...match }) => match),
  }));
  print({ name: bot.name, passed: count, replay, challenges });
}

function chosenBy(only: string | undefined): readonly Challenge[] {
  if (only === undefined) return CHALLENGES;
  const wanted = (only.toLowerCase().match(/[^\s,]+/g) ?? [only]).map((word) => {
    const found = CHALLENGES.find((each) => word === each.name || word === String(numberOf(each)));
    if (found) return found;
    throw new UserError(`there is no challenge ${quoted(word)}. Give 1 to ${CHALLENGES.length}, or a name from --list`);
  });
  return CHALLENGES.filter((challenge) => wanted.includes(challenge));
}

async function botOf(folder: string | undefined, flags: Flags): Promise<Contestant> {
  if (folder === undefined) {
    if (flags.bot === undefined) throw new UserError(`no bot is given. Try --bot "python3 bot.py", or a bot's folder`);
    return fieldOf([flags.bot])[0] as Contestant;
  }
  if (flags.bot !== undefined) throw new UserError(`${quoted(folder)} is left over. ${QUOTE_THE_BOT}`);
  if (!isFolder(folder)) throw new UserError(`${quoted(folder)} is not a folder. ${QUOTE_THE_BOT}`);
  const [bot] = fieldOf([], await enterFolders([folderAt(folder)], folderOptions(flags, [folder, flags.replays])));
  if (!bot) throw new UserError(`no bot was found in ${folder}`);
  return bot;
}

/** Several are played at once, and told of in their order. Resolves to null after Ctrl-C. */
async function attemptAll(
  challenges: readonly Challenge[],
  bot: Contestant,
  { jobs, startMs, turnMs, matchMs }: Flags,
  onAttempt: (attempt: Attempt) => void,
): Promise<Attempt[] | null> {
  const signal = interruption();
  const workers = Array.from({ length: Math.min(jobs, challenges.length) }, () => new MatchWorker());
  const stopAll = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.stop()));
  const waiting = challenges.entries();
  const attempts: Attempt[] = [];
  let told = 0;
  const work = async (worker: MatchWorker): Promise<void> => {
    for (const [index, challenge] of waiting) {
      attempts[index] = await attempt(challenge, bot, { startMs, turnMs, matchMs }, (job) => worker.play(job));
      for (let next = attempts[told]; next; next = attempts[++told]) onAttempt(next);
    }
  };
  signal.addEventListener("abort", stopAll);
  try {
    await Promise.all(workers.map(work));
    return attempts;
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    await stopAll();
  }
}

/** Saves the first match that was lost, in place of that of the last try. Its bot's standard error is in it. */
async function save({ challenge, matches }: Attempt, folder: string): Promise<string> {
  const path = join(folder, `challenge-${challenge.name}.tilefray`);
  const replay = matches.find(({ met }) => !met)?.recording?.replay ?? [];
  await writing(folder, () => writeFileAtomic(path, Buffer.from(replay)));
  return path;
}

function writing(folder: string, write: () => Promise<void>): Promise<void> {
  return write().catch((error: unknown) => {
    throw new UserError(`cannot save a replay in ${folder}: ${causeOf(error)}. Choose another folder with --replays`);
  });
}

function adviceOn({ challenge, matches }: Attempt, replay: string): string[] {
  const lost = matches.filter(({ met }) => !met);
  const fault = lost[0]?.fault;
  return [
    "",
    `The first that it fails is ${numberOf(challenge)}, ${challenge.name}.`,
    ...lost.map((match) => `As a ${match.class} it ${match.result}.`),
    ...(fault ? fault.stderr.map((line) => `  | ${line.replaceAll("\t", "    ")}`) : [`Hint: ${challenge.hint}`]),
    "",
    `To watch it as a ${lost[0]?.class}: tilefray replay ${/\s/.test(replay) ? `"${replay}"` : replay}`,
  ];
}

function lineOf(challenge: Challenge): string {
  const { name, task, needed } = challenge;
  const number = String(numberOf(challenge)).padStart(2);
  return `${number}  ${name.padEnd(NAME_WIDTH)}  ${task} (needs ${needed} of ${HERO_CLASSES.length} matches)`;
}

function dataOf(challenge: Challenge): { number: number } & Pick<Challenge, "name" | "task" | "needed"> {
  const { name, task, needed } = challenge;
  return { number: numberOf(challenge), name, task, needed };
}
