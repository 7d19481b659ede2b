// What a shared screen shows: all that any of its players' sides sees, and no more. The server sends each socket only
// its own side's view, so the screen can show nothing that none of them was sent.

import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { Feed, type Scene } from "../../state/feed.ts";

export interface SideView {
  team: number;
  view: View;
}

/** `before` is the shared view of the tick before. */
export function sharedView(spectators: View, sides: readonly SideView[], before: View | null): View {
  const rowOf = (unit: UnitView): UnitView => {
    if (!unit.hidden) return unit;
    const rowIn = (side: SideView | undefined) => side && findById(side.view.units, unit.id);
    const seen = rowIn(sides.find(({ team }) => team === unit.team)) ?? sides.map(rowIn).find((row) => !row?.hidden);
    if (seen) return seen;
    // Its trace belongs where this screen last showed it, which the spectators may never have known.
    const { row, col } = findById(before?.units ?? [], unit.id) ?? rowIn(sides[0]) ?? unit;
    return { ...unit, row, col };
  };
  const hasHidden = spectators.units.some(({ hidden }) => hidden);
  const teams = [...new Map(sides.map(({ team, view }) => [team, view])).values()];
  const signals = teams.flatMap((view) => view.signals).sort((a, b) => a.id - b.id);
  // The stage tells by identity that a table is unchanged, and then need not draw.
  const isSame = before?.signals.length === signals.length && signals.every((row, at) => row === before.signals[at]);
  return {
    ...spectators,
    units: hasHidden ? spectators.units.map(rowOf) : spectators.units,
    signals: isSame ? before.signals : signals,
  };
}

/** How long a tick is held for a socket that is behind. It is then shown with the last that this socket was sent. */
const PATIENCE_MS = 60;

/** One feed, made of the screen's own and those of its seats, whose ticks arrive one by one. */
export class SharedFeed {
  readonly feed: Feed;
  private readonly stopListening: () => void;
  private readonly waiting: Scene[] = [];
  private sides: readonly { feed: Feed; you: number }[] = [];
  private stops: (() => void)[] = [];
  private latest: Scene;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spectators: Feed) {
    this.latest = spectators.scene;
    this.feed = new Feed(this.latest.view);
    this.stopListening = spectators.listen((scene) => {
      this.waiting.push(scene);
      this.flush();
    });
  }

  setSides(sides: readonly { feed: Feed; you: number }[]): void {
    for (const stop of this.stops) stop();
    this.sides = sides;
    this.stops = sides.map(({ feed }) => feed.listen(() => this.flush()));
    // In a pause no tick would come to show what the screen has gained or lost.
    this.show({ ...this.latest, events: [] });
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const stop of [...this.stops, this.stopListening]) stop();
  }

  private flush(isOverdue = false): void {
    const hasCome = ({ view }: Scene): boolean => this.sides.every(({ feed }) => feed.scene.view.tick >= view.tick);
    while (this.waiting[0] && (isOverdue || hasCome(this.waiting[0]))) this.show(this.waiting.shift() as Scene);
    if (this.waiting.length > 0) this.timer ??= setTimeout(() => this.flush(true), PATIENCE_MS);
    else {
      clearTimeout(this.timer);
      this.timer = undefined;
    }
  }

  private show(scene: Scene): void {
    const sides = this.sides.flatMap(({ feed, you }) => {
      const { view } = feed.scene;
      const me = findById(view.units, you);
      return me ? { team: me.team, view } : [];
    });
    this.latest = scene;
    if (scene.before) this.feed.advance(sharedView(scene.view, sides, this.feed.scene.view), scene.events);
    else this.feed.cut(sharedView(scene.view, sides, null));
  }
}
