import { FramePacker, MAX_REPLAY_BYTES } from "../../shared/formats/replay.ts";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { EncodedFrame, Match } from "../session/match.ts";
import type { Recorded, Recorder } from "../session/ports.ts";
import type { SessionState } from "../session/state.ts";
import type { TickCommands } from "./recover.ts";
import type { ChunkRow } from "./schema.ts";
import type { SessionWrite } from "./write.ts";

/** Recovery plays again at most this many ticks, and one write's worth. */
const CHECKPOINT_EVERY_TICKS = 100;
/** What one match may store in frames and commands. It leaves a replay file room for its summary and its ending. */
const MAX_MATCH_BYTES = MAX_REPLAY_BYTES * 0.9;
/** Roughly what a chunk or a result costs beside its bytes. */
const OBJECT_BYTES = 200;

interface Result {
  summary: MatchSummary;
  /** If the match's frames have to be shed, its replay still gets its ending. */
  ending: ChunkRow;
  stored: () => void;
}

/** What one session has yet to store. Nothing leaves it until the store has confirmed it. */
export class Journal implements Recorder {
  readonly session: Recorded;
  isNew: boolean;
  hasEnded = false;
  private readonly state: SessionState;
  private readonly hurry: () => void;
  // The ticks since the last chunk wait as bytes and JSON. As objects they would live long enough to burden the collector.
  private readonly frames = new FramePacker();
  private readonly commands: string[] = [];
  private lastTick: number | null = null;
  private chunks: ChunkRow[] = [];
  private results: Result[] = [];
  /** The match whose frames so far have been recorded without a gap. Any other must begin with a snapshot. */
  private unbroken: Match | null = null;
  private needsCheckpoint = true;
  private ticksToCheckpoint = 0;
  private storedSummary = "";

  /** `hurry` asks for a write now, and not at the writer's next turn. */
  constructor(session: Recorded, hurry: () => void) {
    this.session = session;
    this.state = session.state;
    this.isNew = session.isNew;
    this.hurry = hurry;
  }

  changed(): void {
    this.needsCheckpoint = true;
  }

  ticking(match: Match): void {
    if (match === this.unbroken) return;
    this.unbroken = match;
    this.frames.add(match.snapshot().bytes);
  }

  ticked(tick: number, commands: readonly Command[], diff: EncodedFrame): void {
    this.frames.add(diff.bytes);
    if (commands.length > 0) this.commands.push(JSON.stringify([tick, commands] satisfies TickCommands));
    this.lastTick = tick;
    if (--this.ticksToCheckpoint <= 0) this.needsCheckpoint = true;
  }

  finished(match: Match, summary: Omit<MatchSummary, "complete">, stored: () => void): void {
    // A scenario of no rounds is over before its first tick.
    this.ticking(match);
    this.lastTick = summary.ticks;
    this.seal();
    this.frames.add(match.snapshot().bytes);
    const ending = this.takeChunk(summary.ticks);
    this.results.push({ summary: { ...summary, complete: this.state.replay.complete }, ending, stored });
    if (this.state.replay.bytes > MAX_MATCH_BYTES) this.chunks.push(ending);
    this.changed();
    this.hurry();
  }

  /** Only the session's results are still worth storing. */
  ended(): void {
    this.hasEnded = true;
    this.chunks = this.chunks.filter((chunk) => this.results.some(({ summary }) => summary.id === chunk.match_id));
    this.lastTick = null;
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
    const chunks = [...this.chunks, ...this.results.map((result) => result.ending)];
    return chunks.reduce((sum, chunk) => sum + sizeOf(chunk), 0);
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

  /** The last resort: these results stay provisional for ever. */
  shedResults(): void {
    this.results = [];
    this.chunks = [];
  }

  /** Everything unsaved as of this instant, or null if there is nothing. `settle` says how the write went. */
  take(): { journal: Journal; write: SessionWrite; settle(stored: boolean): void } | null {
    this.seal();
    const { state, hasEnded: ended, isNew } = this;
    const summary = JSON.stringify(this.session.summary());
    const checkpoint = this.needsCheckpoint && !ended ? JSON.stringify(state) : null;
    const chunks = this.chunks.slice();
    const results = this.results.slice();
    const newSummary = summary === this.storedSummary ? null : summary;
    if (!checkpoint && !newSummary && !ended && chunks.length === 0) return null;
    if (checkpoint) this.ticksToCheckpoint = ticksToCheckpoint(state);
    this.needsCheckpoint = false;
    const write: SessionWrite = {
      id: this.session.lease.id,
      epoch: this.session.lease.epoch,
      isNew,
      isPublic: state.options.public,
      summary: newSummary,
      checkpoint,
      chunks,
      results: results.map((result) => ({ ...result.summary })),
      ended,
    };
    const settle = (stored: boolean): void => {
      if (stored) this.confirm(new Set(chunks), results, summary);
      else this.needsCheckpoint = true;
    };
    return { journal: this, write, settle };
  }

  private confirm(chunks: ReadonlySet<ChunkRow>, results: readonly Result[], summary: string): void {
    this.chunks = this.chunks.filter((chunk) => !chunks.has(chunk));
    this.results = this.results.filter((result) => !results.includes(result));
    this.storedSummary = summary;
    this.isNew = false;
    for (const result of results) result.stored();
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

function sizeOf({ frames, commands }: ChunkRow): number {
  return frames.length + commands.length + OBJECT_BYTES;
}
