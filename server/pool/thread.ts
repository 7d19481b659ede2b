import type { Tinypool } from "tinypool";
import { codeOf } from "../../shared/errors.ts";

/** The largest files that the parsers take need about half of this. */
const HEAP_MB = 128;
/** A thread that has had no job for this long ends, and gives its memory back. */
const IDLE_MS = 60_000;

/** A job was stopped, because it passed the limit of time or of memory. */
export class TooCostly extends Error {
  override name = "TooCostly";
  readonly limit: "time" | "memory";

  constructor(limit: "time" | "memory") {
    super(`The job took too much ${limit}.`);
    this.limit = limit;
  }
}

/** One worker thread, which starts with its first job. It is replaced whenever a job has to be stopped. */
export class Thread {
  private readonly file: URL;
  private readonly heapMb: number;
  private tinypool: Promise<Tinypool> | undefined;

  constructor(file = new URL("./pool-worker.js", import.meta.url), heapMb = HEAP_MB) {
    this.file = file;
    this.heapMb = heapMb;
  }

  /** Calls one of the file's exports. The thread works in real time, so its limit is not on the server's clock. */
  async run(name: string, input: unknown, limitMs: number, transferList: ArrayBuffer[] = []): Promise<unknown> {
    this.tinypool ??= this.start();
    const tinypool = await this.tinypool;
    // A new thread must first load its code, which is not the job's fault.
    if (tinypool.threads.length === 0) await tinypool.run({}, { name: "ready" });
    const signal = AbortSignal.timeout(limitMs);
    try {
      return await tinypool.run(input, { name, signal, transferList });
    } catch (error) {
      if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY") throw new TooCostly("memory");
      throw signal.aborted ? new TooCostly("time") : error;
    }
  }

  async close(): Promise<void> {
    await (await this.tinypool)?.destroy();
  }

  private async start(): Promise<Tinypool> {
    const { Tinypool } = await import("tinypool");
    const tinypool = new Tinypool({
      filename: this.file.href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: this.heapMb },
    });
    // A thread that fails between jobs is replaced for the next. Without a listener, Node would exit.
    return tinypool.on("error", () => {});
  }
}
