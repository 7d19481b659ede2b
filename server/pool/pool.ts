import { writeReplay } from "../../shared/formats/replay.ts";
import type { Parsed } from "../../shared/formats/text.ts";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import type { StoredMoment } from "../../shared/protocol/moment.ts";
import type { Context } from "../context.ts";
import { FairQueue } from "../fairness/fair-queue.ts";
import { limitNote } from "../limits.ts";
import {
  type FileTexts,
  holdsFiles,
  type ParsedFiles,
  type ReadFiles,
  readFiles,
  withNamedFiles,
} from "../session/options/files.ts";
import { type Moment, withHero } from "../session/options/moment.ts";
import type { OfferedKind, OfferedValues, OfferingSource } from "../session/options/offered.ts";
import {
  type CheckedRequest,
  carriesMoment,
  checkSessionRequest,
  jsonIn,
  type NewSession,
  sessionFor,
} from "../session/options/request.ts";
import { Refusal } from "../session/refusal.ts";
import type { RecordedMoment } from "./moments.ts";
import type { OfferedFile } from "./offered-files.ts";
import type { Outcome } from "./pool-worker.ts";
import { type Thread, TooCostly } from "./thread.ts";

type CleanRun = Uint8Array<ArrayBuffer> | null;

const MB = 1024 * 1024;
/** A job weighs the bytes that wait with it, and at least so much. So an address may have 256 small ones waiting. */
const LEAST_WEIGHT = 64 * 1024;
const BOUNDS = { atOnce: 1, perAddress: 16 * MB, inAll: 64 * MB };
/** Up to these sizes the work takes about a millisecond, whatever the bytes are, and is not worth starting a thread. */
const SMALL = { bodyBytes: 4096, replayBytes: 64 * 1024 };

/** Reading every frame of a replay is given `workSeconds`, and as much again for each so many bytes. */
const FRAME_BYTES_IN_TIME = MB / 2;

const timesFor = (frameBytes: number): number => 1 + Math.floor(frameBytes / FRAME_BYTES_IN_TIME);

/** Gives the moment, and the speed that its match was played at. It throws unless the caller may see that replay. */
export type FindMoment = (from: StoredMoment) => Promise<{ moment: Moment; tickRate: number }>;

/** Does slow work off the ticks' thread, in limited time and memory. Addresses take turns. */
export class Pool {
  private readonly context: Context;
  private readonly thread: Thread;
  private readonly catalog: OfferingSource;
  private readonly queue = new FairQueue(BOUNDS);
  private isClosed = false;

  constructor(context: Context, thread: Thread, catalog: OfferingSource) {
    this.catalog = catalog;
    this.context = context;
    this.thread = thread;
  }

  /** The body of `POST /api/sessions`, with its files read. `find` is asked for a moment of a stored replay. */
  async readSessionRequest(address: string, body: Uint8Array, find: FindMoment): Promise<NewSession> {
    const isSmall = body.length <= SMALL.bodyBytes;
    const json = isSmall ? jsonIn(body) : undefined;
    const request =
      isSmall && !holdsFiles(json) && !carriesMoment(json)
        ? checkSessionRequest(json)
        : await this.read<CheckedRequest>(address, "sessionRequest", { body }, body.length);
    const { from } = request.choices;
    if (from && "match" in from) {
      const { moment, tickRate } = await find(from);
      request.moment = withHero(moment, from.hero);
      request.choices.tickRate ??= Math.min(tickRate, this.context.limits.maxTickRate);
    }
    return sessionFor(request, this.catalog.offerings, this.context.limits);
  }

  /** The frames must fill their buffer, which is handed over. The caller bounds how many replays are in memory. */
  readMoment(address: string, recorded: RecordedMoment & { frames: Uint8Array<ArrayBuffer> }): Promise<Moment> {
    const { frames } = recorded;
    return this.read(address, "moment", recorded, 0, [frames.buffer], timesFor(frames.length));
  }

  async readFiles(address: string, texts: FileTexts): Promise<ReadFiles> {
    const bytes = Object.values(texts).reduce((sum, text) => sum + 2 * text.length, 0);
    const files = holdsFiles(texts) ? await this.read<ParsedFiles>(address, "files", texts, bytes) : readFiles(texts);
    return withNamedFiles(files, this.catalog.offerings);
  }

  parseOffered<Kind extends OfferedKind>(
    address: string,
    offered: OfferedFile<Kind>,
  ): Promise<Parsed<OfferedValues[Kind]>> {
    return this.read(address, "offered", offered, offered.file.length);
  }

  /** `frames` must fill its buffer, which is handed over. The caller bounds how many replays are in memory. */
  async packReplay(address: string, match: MatchSummary, frames: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
    if (frames.length <= SMALL.replayBytes) return writeReplay(match, frames);
    return new Uint8Array((await this.run(address, "replay", { match, frames }, 0, [frames.buffer])) as ArrayBuffer);
  }

  /** For runs of one match's frames, in order. Each gives its new bytes, or null if it holds none of the names. */
  async withoutNames(address: string, runs: Uint8Array[], blocked: readonly string[]): Promise<CleanRun[]> {
    if (blocked.length === 0) return runs.map(() => null);
    const times = timesFor(runs.reduce((sum, run) => sum + run.length, 0));
    return (await this.run(address, "withoutNames", { runs, blocked }, 0, [], times)) as CleanRun[];
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.thread.close();
  }

  private async read<T>(
    address: string,
    job: string,
    input: unknown,
    bytes: number,
    moved?: ArrayBuffer[],
    times = 1,
  ): Promise<T> {
    const outcome = (await this.run(address, job, input, bytes, moved, times).catch((error: unknown) => {
      if (!(error instanceof TooCostly)) throw error;
      const why =
        error.limit === "time"
          ? `Reading that file takes too many seconds. ${limitNote(this.context.limits, "workSeconds")}`
          : "Reading that file takes too much memory.";
      throw new Refusal("bad-request", why);
    })) as Outcome<T>;
    if ("refusal" in outcome) throw new Refusal(outcome.refusal.code, outcome.refusal.message);
    return outcome.value;
  }

  private run(
    address: string,
    job: string,
    input: unknown,
    bytes: number,
    moved?: ArrayBuffer[],
    times = 1,
  ): Promise<unknown> {
    const work = async (): Promise<unknown> => {
      if (this.isClosed) throw new Refusal("unavailable", "The server is restarting. Try again.");
      return this.thread.run(job, input, 1000 * times * this.context.limits.workSeconds, moved);
    };
    return this.queue.run(address, work, Math.max(LEAST_WEIGHT, bytes));
  }
}
