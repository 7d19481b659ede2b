import { diffViews, type Frame, snapshotOf } from "../../shared/protocol/diff.ts";
import { encodeSnapshot, encodeTick, withAddition } from "../../shared/protocol/encode.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import { ownRows, SPECTATORS, sideOf, sideView, signalsOf, withRows } from "../../shared/rules/sightings.ts";
import type { UnitView, View } from "../../shared/rules/view.ts";
import { findById } from "../../shared/rules/world.ts";

// Each side's frames. A match may have 200 sides, so the spectators' frame is encoded once for all of them, and a side
// that knows more gets those same bytes with a small addition, made when one of its players is first sent the frame.

/** A frame as one side sees it. */
export interface SideFrame {
  bytes: Uint8Array;
  /** Made only if a viewer wants it. */
  json(): string;
}

/** The spectators' frame, which also serves everybody who knows no more than they do. */
export interface EncodedFrame extends SideFrame {
  /** Whether a large audience may get it together with the next one. */
  mayWait: boolean;
  /** The frame for this hero's player. It is this very one, unless the hero's side knows more. */
  seenBy(hero: number): SideFrame;
}

/** What each side knows at one tick. */
export class Sides {
  readonly whole: View;
  readonly spectators: View;
  private rows: Map<number, UnitView[]> | undefined;

  constructor(whole: View) {
    this.whole = whole;
    this.spectators = sideView(whole, SPECTATORS);
  }

  get hidesNothing(): boolean {
    return this.spectators === this.whole;
  }

  /** The hero's team if that knows more than the spectators. A hero who is not in the match knows only what they do. */
  sideOf(hero: number): number {
    if (this.hidesNothing) return SPECTATORS;
    this.rows ??= ownRows(this.whole);
    const unit = findById(this.whole.units, hero);
    const side = unit ? sideOf(unit) : SPECTATORS;
    return this.rows.has(side) ? side : SPECTATORS;
  }

  /** Takes what `sideOf` gave. */
  viewOf(side: number): View {
    const { spectators, whole } = this;
    const rows = this.rows?.get(side);
    return rows ? { ...spectators, units: withRows(spectators, rows), signals: signalsOf(whole, side) } : spectators;
  }

  bytesFor(side: number, common: Uint8Array): Uint8Array {
    const { spectators, whole } = this;
    const rows = this.rows?.get(side);
    return rows ? withAddition(common, spectators, withRows(spectators, rows), signalsOf(whole, side)) : common;
  }
}

export function snapshotFrame(now: Sides): EncodedFrame {
  const bytes = encodeSnapshot(now.spectators);
  const own = new Map<number, SideFrame>();
  const frame: EncodedFrame = {
    bytes,
    json: jsonOf(() => snapshotOf(now.spectators)),
    mayWait: false,
    seenBy(hero) {
      const side = now.sideOf(hero);
      if (side === SPECTATORS) return frame;
      const seen = own.get(side) ?? {
        bytes: now.bytesFor(side, bytes),
        json: jsonOf(() => snapshotOf(now.viewOf(side))),
      };
      own.set(side, seen);
      return seen;
    },
  };
  return frame;
}

export function diffFrame(before: Sides, now: Sides, events: GameEvent[], mayWait: boolean): EncodedFrame {
  const bytes = encodeTick(before.spectators, now.spectators, events);
  let own: Map<string, SideFrame> | undefined;
  const frame: EncodedFrame = {
    bytes,
    json: jsonOf(() => diffViews(before.spectators, now.spectators, events)),
    mayWait,
    seenBy(hero) {
      // A diff as JSON leads on from what its reader knew, so the side of a tick ago matters too.
      const was = before.sideOf(hero);
      const side = now.sideOf(hero);
      if (was === SPECTATORS && side === SPECTATORS) return frame;
      own ??= new Map();
      const key = `${was} ${side}`;
      const seen = own.get(key) ?? {
        bytes: now.bytesFor(side, bytes),
        json: jsonOf(() => diffViews(before.viewOf(was), now.viewOf(side), events)),
      };
      own.set(key, seen);
      return seen;
    },
  };
  return frame;
}

function jsonOf(frameOf: () => Frame): () => string {
  let text: string | undefined;
  return () => (text ??= JSON.stringify(frameOf()));
}
