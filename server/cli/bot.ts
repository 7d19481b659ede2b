import { Command, InvalidArgumentError } from "commander";
import { BOT_LEVELS } from "../../shared/content/bot-levels.ts";
import { HERO_CLASSES } from "../../shared/content/heroes.ts";
import { UserError } from "../../shared/errors.ts";
import { printable } from "../../shared/formats/text.ts";
import { LivePlayer } from "../contest/live/player.ts";
import { type Seating, takeSeat } from "../contest/live/seat.ts";
import { HIGHEST_LIMIT } from "../limits.ts";
import { notEmpty, QUOTE_THE_BOT, refusingLooseWords, wholeNumber } from "./options.ts";
import { interruption } from "./process.ts";

interface Flags extends Seating {
  turnMs: number;
}

/** A server that has gone never answers the socket's goodbye. */
const GOODBYE_MS = 2000;

export function botCommand(): Command {
  return refusingLooseWords(new Command("bot"), QUOTE_THE_BOT)
    .description("Seat a bot program in a live session. It stays until the session ends, or you press Ctrl-C.")
    .argument("<url>", "the server's address", serverIn)
    .argument("<code>", "the session's join code", notEmpty)
    .requiredOption("--bot <command>", "the program, as for a contest", program)
    .option("--name <name>", "its name in the game (default: from the command)")
    .option("--class <class>", "its class", (given: string) => given.toLowerCase(), HERO_CLASSES[0])
    .option("--team <n>", "its team, from 1", wholeNumber(1, 4))
    .option("--password <password>", "the session's password")
    .option("--key <key>", "a secret of 20 to 200 characters, which keeps its rating from one run to the next")
    .option("--turn-ms <ms>", "time for a turn, before it is started again", wholeNumber(1, HIGHEST_LIMIT), 10_000)
    .action(run);
}

/** People leave out the scheme, or paste a whole invitation. */
function serverIn(given: string): string {
  const address = given.trim().replace(/#.*/, "");
  const url = address.includes("://") ? address.replace(/^ws/i, "http") : `http://${address}`;
  if (URL.canParse(url) && /^https?:/i.test(url)) return new URL(url).href;
  throw new InvalidArgumentError("It must be an address such as http://127.0.0.1:8080.");
}

function program(given: string): string {
  if (!BOT_LEVELS.some((level) => level === given)) return notEmpty(given);
  throw new InvalidArgumentError("In a live session, the host adds the built-in bots.");
}

async function run(server: string, code: string, flags: Flags): Promise<void> {
  const tell = (text: string): void => void process.stderr.write(`${printable(text)}\n`);
  const connection = await takeSeat(server, code.trim(), flags, tell);
  const ending = new Promise<Error | undefined>((resolve) => {
    connection.on("status", (status, reason) => status === "closed" && resolve(reason));
  });
  interruption().addEventListener("abort", () => connection.leave());
  const echo = (stderr: Buffer): void => void process.stderr.write(stderr);
  try {
    await new LivePlayer(connection, { command: flags.bot, turnMs: flags.turnMs, echo, onFault: tell }).play();
  } finally {
    connection.leave();
    setTimeout(() => process.exit(), GOODBYE_MS).unref();
  }
  const reason = await ending;
  if (reason && "code" in reason && reason.code === "session-ended") tell(reason.message);
  else if (reason) throw new UserError(reason.message);
}
