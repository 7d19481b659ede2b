import { FramePacker, MAX_REPLAY_BYTES } from "../../shared/formats/replay.ts";
import type { MatchSummary, SessionSummary } from "../../shared/protocol/api.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Clock } from "../clock.ts";
import { ratedSides } from "../ladder/sides.ts";
import type { Match } from "../session/match.ts";
import { dailyEntryOf } from "../session/options/daily.ts";
import type { Recorded, Recorder } from "../session/ports.ts";
import type { Guard, SessionState } from "../session/state.ts";
import { BlobFinder, type StoredBlobs } from "./blobs.ts";
import { type TickCommands, type WrittenCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import type { Outcome } from "./ladder-writes.ts";
import { faultOf } from "./recovery.ts";
import type { ChunkRow, FaultRow } from "./schema.ts";
import type { Result, SessionWrite } from "./write.ts";

/** Recovery has to play again at most this many ticks, plus those of the last write. */
const CHECKPOINT_EVERY_TICKS = 100;
/** What one match may store in frames and commands. It leaves a replay file room for its summary and its ending. */
const MAX_MATCH_BYTES = MAX_REPLAY_BYTES * 0.9;
/** Roughly what a chunk or a result costs beside its bytes. */
const OBJECT_BYTES = 200;

interface UnsavedResult extends Result {
  outcome: Outcome;
  /** If the match's frames have to be shed, its replay still gets its ending. */
  ending: ChunkRow;
  stored: () => void;
}

/** What one session has yet to store. It keeps everything until the store confirms it, so a failed write is retried. */
export class Journal implements Recorder {
  readonly session: Recorded;
  readonly store: () => Promise<boolean>;
  isNew: boolean;
  hasEnded = false;
  private readonly state: SessionState;
  private readonly clock: Clock;
  // The ticks since the last chunk wait as bytes and JSON. As objects they would live long enough to burden the collector.
  private readonly frames = new FramePacker();
  private readonly commands: string[] = [];
  private lastTick: number | null = null;
  private chunks: ChunkRow[] = [];
  private results: UnsavedResult[] = [];
  /** The match whose frames so far have been recorded without a gap. Any other must begin with a snapshot. */
  private unbroken: Match | null = null;
  private readonly finder: BlobFinder;
  private checkpoint: WrittenCheckpoint | null = null;
  private fault: FaultRow | null = null;
  /** The match that was cut short, and what it had stored by then. */
  private cut: { matchId: string; bytes: number } | null = null;
  /** Stays true until the store knows that the session has become public. */
  private wasPrivate: boolean;
  private needsCheckpoint = true;
  private ticksToCheckpoint = 0;
  private lastSummary: { summary: SessionSummary; json: string } | null = null;
  // Each of these is undefined while the store may hold either of two, after a write that was not confirmed.
  private storedSummary: string | undefined;
  private storedBlobs: StoredBlobs | undefined;
  private storedGuard: Guard | null | undefined;

  constructor(session: Recorded, clock: Clock, store: () => Promise<boolean>) {
    this.session = session;
    this.state = session.state;
    this.isNew = session.isNew;
    this.wasPrivate = !session.state.options.public;
    this.finder = new BlobFinder(session.lease.id);
    this.storedGuard = session.isNew ? null : session.state.guard;
    this.clock = clock;
    this.store = store;
  }

  changed(): void {
    this.needsCheckpoint = true;
  }

  ticking(match: Match): void {
    if (match === this.unbroken) return;
    this.unbroken = match;
    // Taken now and not at the next write: a crash before then would leave no checkpoint to repeat the fault from.
    this.checkpointIfDue();
    this.frames.add(match.recordedSnapshot());
  }

  ticked(tick: number, commands: readonly Command[], diff: Uint8Array): void {
    this.frames.add(diff);
    if (commands.length > 0) this.commands.push(JSON.stringify([tick, commands] satisfies TickCommands));
    this.lastTick = tick;
    if (--this.ticksToCheckpoint <= 0) this.needsCheckpoint = true;
  }

  finished(match: Match, summary: Omit<MatchSummary, "complete">, stored: () => void): void {
    // A scenario of no rounds is over before its first tick.
    this.ticking(match);
    this.lastTick = summary.ticks;
    this.seal();
    this.frames.add(match.recordedSnapshot());
    const ending = this.takeChunk(summary.ticks);
    const { participants, options, guard, replay } = this.state;
    const unrated = this.state.result?.unrated;
    const outcome = {
      matchId: summary.id,
      finishedAt: summary.finishedAt,
      participants,
      isPublic: options.public && !guard,
      sides: unrated ? [] : ratedSides(participants, options.tickRate),
      unrated,
      daily: dailyEntryOf(this.state, summary, match.view.rooms.length),
    };
    const result = {
      summary: { ...summary, complete: replay.complete },
      isPublic: options.public,
      guard,
      wasListed: this.state.wasListed,
    };
    this.results.push({ ...result, outcome, ending, stored });
    if (replay.bytes > MAX_MATCH_BYTES) this.chunks.push(ending);
    this.changed();
    this.checkpointIfDue();
    void this.store();
  }

  /** Drops all but the finished matches, since an ended session is never recovered. */
  ended(): void {
    this.hasEnded = true;
    this.chunks = this.chunks.filter((chunk) => this.results.some(({ summary }) => summary.id === chunk.match_id));
    this.lastTick = null;
    this.checkpoint = null;
  }

  /** The last checkpoint, every tick since, and the commands of the tick that failed are what can repeat the fault. */
  crashed(error: unknown): void {
    // It crashed as it opened. A checkpoint that may be half changed is then better than none.
    if (this.isNew) this.checkpoint ??= writeCheckpoint(this.state, this.finder);
    if (this.lastTick !== null) this.chunks.push(this.takeChunk(this.lastTick));
    this.lastTick = null;
    this.hasEnded = true;
    this.fault ??= faultOf(this.state.id, this.clock.date(), error, this.state.queued);
    void this.store();
  }

  /** What the running match holds in the store. */
  get recordedBytes(): number {
    const { phase, matchId, replay } = this.state;
    if (phase !== "playing") return 0;
    return this.cut?.matchId === matchId ? this.cut.bytes : Math.min(replay.bytes, MAX_MATCH_BYTES);
  }

  /** Records no more of the running match, as if it had reached its own limit. Returns whether that is news. */
  cutShort(): boolean {
    const { phase, matchId, replay } = this.state;
    if (phase !== "playing" || replay.bytes > MAX_MATCH_BYTES) return false;
    this.cut = { matchId, bytes: replay.bytes };
    replay.bytes = MAX_MATCH_BYTES + 1;
    replay.complete = false;
    this.changed();
    return true;
  }

  get hasResults(): boolean {
    return this.results.length > 0;
  }

  /** Closes the ticks so far into a chunk. */
  seal(): void {
    if (this.lastTick === null) return;
    const chunk = this.takeChunk(this.lastTick);
    const { replay } = this.state;
    replay.bytes += sizeOf(chunk);
    if (replay.bytes <= MAX_MATCH_BYTES) {
      this.chunks.push(chunk);
    } else {
      // A dungeon can go on for ever. From here on it is kept by checkpoints alone.
      replay.complete = false;
      this.changed();
    }
    this.lastTick = null;
  }

  get unsavedBytes(): number {
    // An ending may be among the chunks too.
    const chunks = new Set([...this.chunks, ...this.results.map((result) => result.ending)]);
    return [...chunks].reduce((sum, chunk) => sum + sizeOf(chunk), 0);
  }

  /** Frees memory at the cost of a gap in the replays. The next checkpoint makes the commands needless. */
  shedFrames(): void {
    this.seal();
    const shed = new Set(this.chunks.map((chunk) => chunk.match_id));
    if (shed.has(this.state.matchId)) this.state.replay.complete = false;
    for (const { summary } of this.results) summary.complete &&= !shed.has(summary.id);
    this.chunks = this.results.filter(({ summary }) => !summary.complete).map((result) => result.ending);
    this.unbroken = null;
    this.changed();
  }

  /** The last way to free memory. These results are never stored, so they stay provisional. */
  shedResults(): void {
    this.results = [];
    this.chunks = [];
  }

  /** Everything unsaved as of this instant, or null if there is nothing. Until `confirm`, it all stays unsaved. */
  take(): SessionWrite | null {
    this.seal();
    this.checkpointIfDue();
    const { checkpoint, hasEnded: ended, isNew, fault } = this;
    const latestSummary = ended ? null : this.summaryJson();
    const summary = latestSummary === this.storedSummary ? null : latestSummary;
    if (!checkpoint && !summary && !ended && this.chunks.length === 0) return null;
    const { id, epoch } = this.session.lease;
    const isPublic = this.state.options.public;
    this.wasPrivate ||= !isPublic;
    const results = this.results.map(({ summary, isPublic, guard, wasListed }) => ({
      summary: { ...summary },
      isPublic,
      guard,
      wasListed,
    }));
    const guard = this.state.guard === this.storedGuard ? undefined : this.state.guard;
    const blobs = checkpoint && !areSame(checkpoint.blobs, this.storedBlobs) ? checkpoint.blobs : undefined;
    if (guard !== undefined) this.storedGuard = undefined;
    if (blobs !== undefined) this.storedBlobs = undefined;
    if (summary !== null) this.storedSummary = undefined;
    return {
      id,
      epoch,
      isNew,
      isPublic,
      hasOpened: isPublic && this.wasPrivate,
      payer: this.state.payer,
      summary,
      checkpoint: checkpoint?.json ?? null,
      blobs,
      guard,
      chunks: this.chunks.slice(),
      results,
      outcomes: this.results.flatMap(({ outcome }) =>
        outcome.participants.length > 0 || outcome.daily ? outcome : [],
      ),
      ended,
      fault,
    };
  }

  /** The store has this write. Whatever has come since it was taken still waits. */
  confirm(write: SessionWrite): void {
    const chunks = new Set(write.chunks);
    const stored = this.results.filter(({ summary }) => write.results.some((sent) => sent.summary.id === summary.id));
    this.chunks = this.chunks.filter((chunk) => !chunks.has(chunk));
    this.results = this.results.filter((result) => !stored.includes(result));
    if (this.checkpoint?.json === write.checkpoint) this.checkpoint = null;
    this.storedSummary = write.summary ?? this.storedSummary;
    this.storedBlobs = write.blobs ?? this.storedBlobs;
    if (write.guard !== undefined) this.storedGuard = write.guard;
    if (write.hasOpened) this.wasPrivate = false;
    this.isNew = false;
    for (const result of stored) result.stored();
  }

  /** A session gives the same object until something in it may have changed. */
  private summaryJson(): string {
    const summary = this.session.summary();
    if (this.lastSummary?.summary !== summary) this.lastSummary = { summary, json: JSON.stringify(summary) };
    return this.lastSummary.json;
  }

  private checkpointIfDue(): void {
    if (!this.needsCheckpoint || this.hasEnded) return;
    this.checkpoint = writeCheckpoint(this.state, this.finder);
    this.needsCheckpoint = false;
    this.ticksToCheckpoint = ticksToCheckpoint(this.state);
  }

  private takeChunk(lastTick: number): ChunkRow {
    return {
      session_id: this.state.id,
      match_id: this.state.matchId,
      last_tick: lastTick,
      commands: `[${this.commands.splice(0).join()}]`,
      frames: this.frames.take(),
    };
  }
}

/**
 * Each match has its checkpoints at ticks of its own, chosen by its seed. After a restart, all matches would otherwise
 * have theirs at once, and that one huge write would make ticks late.
 */
function ticksToCheckpoint({ world, options }: SessionState): number {
  const offset = Math.abs(options.setup.seed) % CHECKPOINT_EVERY_TICKS;
  return CHECKPOINT_EVERY_TICKS - (((world?.tick ?? 0) + offset) % CHECKPOINT_EVERY_TICKS);
}

function areSame(blobs: StoredBlobs, others: StoredBlobs | undefined): boolean {
  return blobs.size === others?.size && [...blobs.keys()].every((hash) => others.has(hash));
}

function sizeOf({ frames, commands }: ChunkRow): number {
  return frames.length + commands.length + OBJECT_BYTES;
}
