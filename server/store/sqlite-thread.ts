// Starts the thread that SQLite runs on. It imports nothing heavy, so that a command can begin with it.

import { Worker } from "node:worker_threads";

let spare: Worker | undefined;

/** A thread is slow to start. This one starts while the caller loads the rest, and is the next to be taken. */
export function prepareSqliteThread(): void {
  const worker = takeSqliteThread();
  worker.unref();
  // The thread that is started in its place fails in the same way, with somebody to hear of it.
  worker.once("error", () => {
    spare = undefined;
  });
  spare = worker;
}

/** The thread touches no file until it is sent an `Opening`. */
export function takeSqliteThread(): Worker {
  const worker = spare ?? new Worker(new URL("./sqlite-worker.js", import.meta.url), { execArgv: [] });
  spare = undefined;
  worker.ref();
  return worker;
}
