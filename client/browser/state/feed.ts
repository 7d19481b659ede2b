import { createNanoEvents } from "nanoevents";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { View } from "../../../shared/rules/view.ts";

export interface Scene {
  view: View;
  events: readonly GameEvent[];
  /** The previous tick's view. It is null after a snapshot or a jump in a replay. */
  before: View | null;
}

/** The scenes of a match, one a tick. A connection and a replay both fill one, so they share a screen. */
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
