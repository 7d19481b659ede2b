import { Command } from "commander";
import { readLimited } from "../../client/terminal/files.ts";
import { UserError } from "../../shared/errors.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../../shared/formats/replay.ts";
import { wholeNumber } from "./options.ts";

interface Flags {
  port: number;
  open: boolean;
}

export function replayCommand(): Command {
  return new Command("replay")
    .description("Watch a replay file in the browser.")
    .argument("<file>", "a .tilefray file, as a contest saves it or the page downloads it")
    .option("--port <port>", "port to show it on, where 0 is any that is free", wholeNumber(0, 65_535), 0)
    .option("--no-open", "only print the address")
    .option("--open", "open it in the browser, which is the default")
    .action(showReplay);
}

async function showReplay(path: string, flags: Flags): Promise<void> {
  const file = await readLimited(path, MAX_REPLAY_BYTES);
  const replay = parseReplay(file);
  if (!replay.ok) throw new UserError(`${path}: ${replay.error.message}`);
  // Loaded only now, so that the other commands start quickly.
  const { serveReplay } = await import("../http/replay-viewer.ts");
  const url = await serveReplay(file, flags.port);
  process.stdout.write(`The replay is at ${url}\nPress Ctrl-C when you have seen it.\n`);
  if (!flags.open) return;
  const { default: open } = await import("open");
  await open(url).catch(() => process.stderr.write("No browser could be started, so open that address yourself.\n"));
}
