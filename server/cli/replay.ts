import { Command } from "commander";
import { wholeNumber } from "./options.ts";
import { REPLAY_FILE, readReplay } from "./replay-file.ts";

interface Flags {
  port: number;
  open: boolean;
}

export function replayCommand(): Command {
  return new Command("replay")
    .description("Watch a replay file in the browser.")
    .argument("<file>", REPLAY_FILE)
    .option("--port <port>", "port to show it on, where 0 is any that is free", wholeNumber(0, 65_535), 0)
    .option("--no-open", "only print the address")
    .option("--open", "open it in the browser, which is the default")
    .action(showReplay);
}

async function showReplay(path: string, flags: Flags): Promise<void> {
  const { file } = await readReplay(path);
  // Loaded only now, so that the other commands start quickly.
  const { serveReplay } = await import("../http/replay-viewer.ts");
  const url = await serveReplay(file, flags.port);
  process.stdout.write(`The replay is at ${url}\nPress Ctrl-C when you have seen it.\n`);
  if (!flags.open) return;
  const { default: open } = await import("open");
  await open(url).catch(() => process.stderr.write("No browser could be started, so open that address yourself.\n"));
}
