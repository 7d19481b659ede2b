import { constants } from "node:os";

/**
 * Fires at Ctrl-C, at `kill`, and when the terminal closes, and sets the exit status that a shell expects then.
 * Under npm one Ctrl-C arrives twice. The listeners stay, so that the second cannot cut the clearing up short.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      controller.abort();
    });
  }
  return controller.signal;
}
