import type { Replay } from "../../../../shared/formats/replay.ts";
import { sideView } from "../../../../shared/rules/sightings.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { Feed } from "../../state/feed.ts";
import type { OneView } from "../../state/sight.ts";

/** Plays a replay into a feed. It has no clock: its owner calls `step`. */
export class ReplayPlayer {
  readonly feed: Feed;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Without thickets, and without teams and their signals, every side saw the same. */
  readonly hasSecrets: boolean;
  private readonly replay: Replay;
  private side: OneView = "everybody";

  constructor(replay: Replay, tick = 0) {
    this.replay = replay;
    this.firstTick = replay.ticks[0] ?? 0;
    this.lastTick = replay.ticks.at(-1) ?? 0;
    const { view } = replay.at(tick);
    this.hasSecrets = view.thickets.length + view.teams.length > 0;
    this.feed = new Feed(view);
  }

  /** From now on the feed has only what this side saw. */
  showSide(side: OneView): void {
    this.side = side;
    this.seek(this.tick);
  }

  get tick(): number {
    return this.feed.scene.view.tick;
  }

  get ended(): boolean {
    return this.tick >= this.lastTick;
  }

  seek(tick: number): void {
    this.feed.cut(this.shown(this.replay.at(tick).view));
  }

  /** An incomplete replay has gaps, which are jumped. */
  step(): void {
    const next = this.replay.ticks.find((tick) => tick > this.tick);
    if (next === undefined) return;
    const { view, events } = this.replay.at(next);
    if (next === this.tick + 1) this.feed.advance(this.shown(view), events);
    else this.feed.cut(this.shown(view));
  }

  stepBack(): void {
    this.seek(this.tick - 1);
  }

  private shown(whole: View): View {
    return this.side === "everybody" ? whole : sideView(whole, this.side);
  }
}
