import type { Replay } from "../../../../shared/formats/replay.ts";
import { Feed } from "../../state/feed.ts";

/** Plays a replay into a feed. It has no clock: its owner calls `step`. */
export class ReplayPlayer {
  readonly feed: Feed;
  readonly firstTick: number;
  readonly lastTick: number;
  private readonly replay: Replay;

  constructor(replay: Replay, tick = 0) {
    this.replay = replay;
    this.firstTick = replay.ticks[0] ?? 0;
    this.lastTick = replay.ticks.at(-1) ?? 0;
    this.feed = new Feed(replay.at(tick).view);
  }

  get tick(): number {
    return this.feed.scene.view.tick;
  }

  get ended(): boolean {
    return this.tick >= this.lastTick;
  }

  seek(tick: number): void {
    this.feed.cut(this.replay.at(tick).view);
  }

  /** An incomplete replay has gaps, which are jumped. */
  step(): void {
    const next = this.replay.ticks.find((tick) => tick > this.tick);
    if (next === undefined) return;
    const { view, events } = this.replay.at(next);
    if (next === this.tick + 1) this.feed.advance(view, events);
    else this.feed.cut(view);
  }
}
