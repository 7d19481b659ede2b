import type { Logger } from "pino";
import { causeOf } from "../../shared/errors.ts";

/** What may wait for a reader that is slow. Later lines are dropped. */
const MAX_UNREAD_BYTES = 1_000_000;
/** How long a server that has stopped waits for that reader. */
const LAST_LINES_WAIT_MS = 2000;

/**
 * The server's log, on standard output. Matches matter more than their log, so a line that cannot be written is
 * dropped, and the next is tried afresh. pino's own destination would throw, or sleep until a full pipe is read.
 */
export async function openLog(level: string): Promise<Logger> {
  const { stdout, stderr } = process;
  // The other commands end when their output fails.
  stdout.removeAllListeners("error");
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  stdout.once("error", (error) => stderr.write(`warning: lines of the log are being lost: ${causeOf(error)}\n`));

  const { default: pino } = await import("pino");
  const format = stdout.isTTY
    ? (await import("pino-pretty")).prettyFactory({ singleLine: true, ignore: "pid,hostname" })
    : String;
  const write = (line: string): void => {
    if (stdout.writableLength < MAX_UNREAD_BYTES) stdout.write(format(line));
  };
  return pino({ level }, { write });
}

/** Lines that nobody reads would keep the process alive. */
export function closeLog(): void {
  setTimeout(() => process.exit(), LAST_LINES_WAIT_MS).unref();
}
