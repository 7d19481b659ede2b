import { type ChildProcess, fork } from "node:child_process";
import type { Job, Outcome } from "./match.ts";
import { AS_LEADER } from "./process-tree.ts";

/** A process that plays one match at a time. It is in a group of its own, so only the contest hears a Ctrl-C. */
export class MatchWorker {
  private readonly child: ChildProcess;
  private readonly exited: Promise<void>;
  private fail = (_error: Error): void => {};

  constructor() {
    this.child = fork(new URL("./match-worker.js", import.meta.url), {
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      ...AS_LEADER,
    });
    this.exited = new Promise<Error>((resolve) => {
      this.child.on("error", resolve);
      this.child.on("exit", (status, signal) => resolve(new Error(`a match's process ended with ${signal ?? status}`)));
    }).then((error) => this.fail(error));
  }

  play(job: Job): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.fail = reject;
      this.child.once("message", resolve);
      this.child.send(job, (error) => error && reject(error));
    });
  }

  /** Resolves once it has ended, and its bots with it. */
  stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    return this.exited;
  }
}
