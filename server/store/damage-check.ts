import { type ChildProcess, execFile } from "node:child_process";
import { constants, setPriority } from "node:os";
import { fileURLToPath } from "node:url";
import type { Cancel } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Database } from "./schema.ts";
import { damageError, isUnchecked } from "./sqlite.ts";

/** The players who come back after a restart have the disk first. */
const DELAY_MS = 2000;
const PROGRAM = fileURLToPath(new URL("./damage-process.js", import.meta.url));

/**
 * Looks for damage in a database that was too large to check at the start. SQLite does that in one call, which can take
 * a minute. A thread could not be stopped meanwhile, so it is done by a process.
 */
export class DamageCheck {
  private readonly database: Database;
  private readonly context: Context;
  private cancel: Cancel | undefined;
  private child: ChildProcess | undefined;
  private ended: Promise<void> | undefined;

  constructor(database: Database, context: Context) {
    this.database = database;
    this.context = context;
  }

  start(): void {
    if (!isUnchecked(this.database)) return;
    this.cancel = this.context.clock.after(DELAY_MS, () => {
      this.ended = this.check();
    });
  }

  /** Resolves once the process has let go of the file. */
  async stop(): Promise<void> {
    this.cancel?.();
    this.child?.kill("SIGKILL");
    await this.ended;
  }

  private async check(): Promise<void> {
    const { health, log } = this.context;
    const file = this.database.place;
    try {
      if ((await this.verdictOn(file)) === "damaged") health.failing("database", damageError(file));
      else log.info("the database was checked, and has no damage");
    } catch (error) {
      if (!this.child?.killed) log.warn({ err: error }, "the database could not be checked for damage");
    }
  }

  private verdictOn(file: string): Promise<string> {
    return new Promise((resolve, reject) => {
      this.child = execFile(process.execPath, [PROGRAM, file], { windowsHide: true }, (error, printed) =>
        error ? reject(error) : resolve(printed),
      );
      try {
        if (this.child.pid) setPriority(this.child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
      } catch {
        // Where that is not allowed, it runs at the usual priority.
      }
    });
  }
}
