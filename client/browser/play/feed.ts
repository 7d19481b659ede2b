import { createNanoEvents } from "nanoevents";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { View } from "../../../shared/rules/view.ts";

export interface Scene {
  view: View;
  events: readonly GameEvent[];
  /** The view before, or null after a cut: a snapshot, or a jump in a replay. */
  before: View | null;
}

/** A match as it unfolds. The screen cannot tell whether a connection or a replay is behind it. */
export class Feed {
  scene: Scene;
  private readonly events = createNanoEvents<{ scene(scene: Scene): void }>();

  constructor(view: View) {
    this.scene = { view, events: [], before: null };
  }

  advance(view: View, events: readonly GameEvent[]): void {
    this.publish({ view, events, before: this.scene.view });
  }

  cut(view: View): void {
    this.publish({ view, events: [], before: null });
  }

  /** Returns a function that stops listening. */
  listen(listener: (scene: Scene) => void): () => void {
    return this.events.on("scene", listener);
  }

  private publish(scene: Scene): void {
    this.scene = scene;
    this.events.emit("scene", scene);
  }
}
