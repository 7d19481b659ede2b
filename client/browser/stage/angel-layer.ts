import type { GameEvent } from "../../../shared/rules/events.ts";
import type { View } from "../../../shared/rules/view.ts";
import type { AngelPainter } from "../modes/classic/angels.ts";
import type { Scene } from "../state/feed.ts";
import { type Brush, clamp } from "./brush.ts";

const DESCENT_MS = 180;
const FADE_MS = 250;

/** The angels of the latest round, who stay until the next. Their art is fetched only for a match that has them. */
export class AngelLayer {
  private readonly wake: () => void;
  private painter: AngelPainter | null = null;
  private fetching: Promise<unknown> | null = null;
  private present: readonly GameEvent[] = [];
  private leaving: readonly GameEvent[] = [];
  private shownAt = 0;

  constructor(wake: () => void) {
    this.wake = wake;
  }

  isBusy(now: number): boolean {
    return this.present.length + this.leaving.length > 0 && now < this.shownAt + FADE_MS;
  }

  prepare({ match }: View): void {
    if (!match.rules.angels) return;
    this.fetching ??= import("../modes/classic/angels.ts").then(
      ({ AngelPainter }) => {
        this.painter = new AngelPainter();
        this.wake();
      },
      // The match is shown without them, and the event feed still tells what they do.
      () => {},
    );
  }

  show({ view, events, before }: Scene, now: number): void {
    this.prepare(view);
    if (this.present.length + this.leaving.length > 0) this.wake();
    this.leaving = before ? this.present : [];
    this.present = events.filter(({ type }) => type === "angel");
    this.shownAt = now;
  }

  draw(brush: Brush, view: View, now: number, zoom: number, calm: boolean): void {
    const ageMs = calm ? FADE_MS : now - this.shownAt;
    this.painter?.draw(brush, view, this.leaving, 1 - clamp(ageMs / FADE_MS, 0, 1), zoom);
    this.painter?.draw(brush, view, this.present, clamp(ageMs / DESCENT_MS, 0, 1), zoom);
  }
}
