import type { MatchSummary } from "../protocol/api.ts";
import { BitReader } from "../protocol/bits.ts";
import { readFrame } from "../protocol/decode.ts";
import { applyFrame, type Frame } from "../protocol/diff.ts";
import type { Layout } from "../protocol/layout.ts";
import type { GameEvent } from "../rules/events.ts";
import type { View } from "../rules/view.ts";
import { MODE_NAMES } from "../rules/world.ts";
import { areBotNotes, type BotNotes } from "./bot-notes.ts";
import { type LayoutV1, readFrameV1 } from "./frames-v1.ts";
import { upgradeSnapshot, upgradeView } from "./stored/upgrades.ts";

// A replay file is a line that names the format, a line with the size and checksum of the rest, a line of JSON about
// the match and its bots' notes, and then the binary frames of the whole view, each behind its length.

/** A file of format 1 has only frames of `tilefray.v1`. One of format 2 may also have those of `tilefray.v2`. */
const REPLAY_VERSION = 2;
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;

const MAGIC = "tilefray-replay";
const NEWLINE = 0x0a;
const MAX_LENGTH_BYTES = 5;
const MOMENTS_PER_BOOKMARK = 50;

export interface Moment {
  view: View;
  events: GameEvent[];
}

export interface Replay {
  match: MatchSummary;
  /** What the programs of a contest noted. It is empty for any other match. */
  bots: BotNotes[];
  /** The tick of each moment, rising. An incomplete replay skips some. */
  ticks: number[];
  /** The last moment at or before a tick. */
  at(tick: number): Moment;
  /** Every moment in turn, which is quicker than asking for each. */
  moments(): Iterable<Moment>;
}

export type ParsedReplay = { ok: true; value: Replay } | { ok: false; error: { message: string } };

const SPARE_FACTOR = 16;

/** Frames, each behind its length in groups of seven bits, the lowest first. Such runs can be joined end to end. */
export class FramePacker {
  private packed = new Uint8Array(0);
  private end = 0;

  add(frame: Uint8Array): void {
    const needed = this.end + MAX_LENGTH_BYTES + frame.length;
    if (needed > this.packed.length) {
      const larger = new Uint8Array(Math.max(needed, 2 * this.end));
      larger.set(this.packed);
      this.packed = larger;
    }
    let length = frame.length;
    for (; length >= 0x80; length >>>= 7) this.packed[this.end++] = (length & 0x7f) | 0x80;
    this.packed[this.end++] = length;
    this.packed.set(frame, this.end);
    this.end += frame.length;
  }

  /** The run of the frames that were added since the last one. */
  take(): Uint8Array {
    const run = this.packed.slice(0, this.end);
    // The room that a snapshot took is a hundred times what a session's diffs need.
    if (this.packed.length > SPARE_FACTOR * this.end) this.packed = new Uint8Array(2 * this.end);
    this.end = 0;
    return run;
  }
}

export function unpackFrames(packed: Uint8Array): Uint8Array[] {
  const frames: Uint8Array[] = [];
  for (let start = 0; start < packed.length; ) {
    let length = 0;
    for (let scale = 1, more = true; more; scale *= 0x80) {
      const byte = packed[start++] ?? 0;
      length += (byte & 0x7f) * scale;
      more = byte >= 0x80;
    }
    if (!(length > 0 && start + length <= packed.length)) throw new RangeError("A frame has a wrong length.");
    frames.push(packed.subarray(start, start + length));
    start += length;
  }
  return frames;
}

/** FNV-1a. Frames are so dense that a damaged one would often still decode, into a match that never happened. */
function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

function joined(text: string, bytes: Uint8Array): Uint8Array {
  const head = new TextEncoder().encode(text);
  const whole = new Uint8Array(head.length + bytes.length);
  whole.set(head);
  whole.set(bytes, head.length);
  return whole;
}

export function writeReplay(match: MatchSummary, packed: Uint8Array, bots: readonly BotNotes[] = []): Uint8Array {
  const body = joined(`${JSON.stringify(bots.length > 0 ? { ...match, botNotes: bots } : match)}\n`, packed);
  return joined(`${MAGIC} ${REPLAY_VERSION}\n${body.length} ${checksumOf(body)}\n`, body);
}

/** A sound replay again, with the notes, marks, standard error and faults of only some heroes' programs. */
export function withBots(file: Uint8Array, keep: (hero: number) => boolean): Uint8Array {
  const { match, bots, packed } = partsOf(file.subarray(file.indexOf(NEWLINE, file.indexOf(NEWLINE) + 1) + 1));
  const kept = bots.filter(({ hero }) => keep(hero));
  return writeReplay(match, packed, kept);
}

/** Reads every frame once, so a replay that opens will play to its end. */
export function parseReplay(file: Uint8Array): ParsedReplay {
  const refuse = (message: string): ParsedReplay => ({ ok: false, error: { message } });
  if (file.length > MAX_REPLAY_BYTES) return refuse("This file is larger than 64 MB, the limit for a replay.");
  const [format = "", sizes = "", rest] = String.fromCharCode(...file.subarray(0, 64)).split("\n");
  const version = new RegExp(`^${MAGIC} ([1-9]\\d*)$`).exec(format)?.[1];
  if (!version) return refuse("This is not a Tilefray replay.");
  if (Number(version) > REPLAY_VERSION) {
    return refuse(`This replay has format ${version}, from a newer Tilefray. This one reads ${REPLAY_VERSION}.`);
  }
  const body = file.subarray(format.length + sizes.length + 2);
  if (rest === undefined || body.length < Number.parseInt(sizes, 10)) {
    return refuse("This replay is cut short. Download it again.");
  }
  try {
    if (sizes !== `${body.length} ${checksumOf(body)}`) throw new RangeError("Its checksum does not match.");
    return { ok: true, value: readBody(body) };
  } catch (error) {
    return refuse(`This replay is damaged. ${error instanceof RangeError ? error.message : "It cannot be read."}`);
  }
}

function readBody(body: Uint8Array): Replay {
  const { match, bots, packed } = partsOf(body);
  return { match, bots, ...indexFrames(unpackFrames(packed)) };
}

function partsOf(body: Uint8Array): Pick<Replay, "match" | "bots"> & { packed: Uint8Array } {
  const summaryEnd = body.indexOf(NEWLINE);
  const summary = new TextDecoder().decode(body.subarray(0, summaryEnd));
  const { botNotes: bots = [], ...match } = JSON.parse(summary) as MatchSummary & { botNotes?: unknown };
  const isSound = MODE_NAMES.includes(match.mode) && match.tickRate > 0 && Array.isArray(match.standings);
  if (!isSound) throw new RangeError("Its summary is wrong.");
  if (!areBotNotes(bots)) throw new RangeError("Its summary is wrong.");
  return { match, bots, packed: body.subarray(summaryEnd + 1) };
}

/** A place in the stream from which playing can go on. */
export interface Cursor extends Moment {
  index: number;
  /** The one that led here, as it was recorded. */
  frame: Frame;
  layout: Layout | LayoutV1;
}

function advance(frames: readonly Uint8Array[], from: Cursor | null): Cursor {
  const bytes = frames[from ? from.index + 1 : 0];
  if (!bytes) throw new RangeError("It holds no frames.");
  return readRecorded(bytes, from);
}

/** Reads the next frame of a replay, whichever release recorded it. */
export function readRecorded(bytes: Uint8Array, from: Cursor | null): Cursor {
  // Each snapshot says how to read on. A match that was recovered after an upgrade changes its form in the middle.
  const start = new BitReader(bytes);
  const layout = start.flag() ? (JSON.parse(start.text()) as Cursor["layout"]) : from?.layout;
  if (!layout) throw new RangeError("A diff came before any snapshot.");
  const before = from?.view ?? null;
  const frame =
    "version" in layout ? readFrame({ layout, common: null }, bytes, before).frame : readFrameV1(layout, bytes, before);
  return {
    index: from ? from.index + 1 : 0,
    frame,
    layout,
    view: frame.type === "diff" ? applyFrame(before, frame) : upgradeSnapshot(applyFrame(null, frame)),
    events: frame.type === "diff" ? frame.events : [],
  };
}

/** Keeping every view of a large match would take gigabytes, so seeking plays on from the nearest bookmark. */
function indexFrames(frames: readonly Uint8Array[]): Omit<Replay, "match" | "bots"> {
  let cursor = advance(frames, null);
  const bookmarks = [cursor];
  const frameTicks = [cursor.view.tick];
  while (cursor.index + 1 < frames.length) {
    cursor = advance(frames, cursor);
    frameTicks.push(cursor.view.tick);
    if (cursor.index % MOMENTS_PER_BOOKMARK === 0) bookmarks.push(cursor);
  }
  return {
    ticks: [...new Set(frameTicks)],
    at(tick) {
      const last = frameTicks.findLast((frameTick) => frameTick <= tick);
      // After a recovery a snapshot repeats a tick. The first frame of that tick is the one with its events.
      const index = last === undefined ? 0 : frameTicks.indexOf(last);
      const bookmark = bookmarks[Math.floor(index / MOMENTS_PER_BOOKMARK)] as Cursor;
      if (cursor.index > index || cursor.index < bookmark.index) cursor = bookmark;
      while (cursor.index < index) cursor = advance(frames, cursor);
      return momentOf(cursor);
    },
    *moments() {
      let reached: Cursor | null = null;
      for (const [index, tick] of frameTicks.entries()) {
        reached = advance(frames, reached);
        if (tick !== frameTicks[index - 1]) yield momentOf(reached);
      }
    },
  };
}

export function momentOf({ view, events }: Cursor): Moment {
  return { view: upgradeView(view), events };
}
