import { type Signal, signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { MatchView, View } from "../../../shared/rules/view.ts";

export interface Scene {
  view: View;
  events: readonly GameEvent[];
  /** The previous tick's view. It is null after a snapshot or a jump in a replay. */
  before: View | null;
}

/** The scenes of a match, one a tick. A connection and a replay both fill one, so they share a screen. */
export class Feed {
  private readonly latest: Signal<Scene>;
  private readonly latestMatch: Signal<MatchView>;
  private readonly events = createNanoEvents<{ scene(scene: Scene): void }>();

  constructor(view: View) {
    this.latest = signal({ view, events: [], before: null });
    this.latestMatch = signal(view.match);
  }

  /** It seldom changes, so read this if it is all that you need of the scene. */
  get match(): MatchView {
    return this.latestMatch.value;
  }

  /** A component that reads this is drawn again at every tick. */
  get scene(): Scene {
    return this.latest.value;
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
    this.latest.value = scene;
    this.latestMatch.value = scene.view.match;
    this.events.emit("scene", scene);
  }
}

/** Calls the newest `listener` with every scene from now on. Drawing can skip a scene, so events are read this way. */
export function useScenes(feed: Feed, listener: (scene: Scene) => void): void {
  const [latest] = useState({ listener });
  latest.listener = listener;
  useLayoutEffect(() => feed.listen((scene) => latest.listener(scene)), [feed, latest]);
}
