import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasSides } from "../../../../shared/rules/signals.ts";
import { bindMouse } from "../../input/mouse.ts";
import type { Pilot } from "../../input/pilot.ts";
import { t } from "../../lib/i18n.ts";
import { useLooks } from "../../modes/use-looks.ts";
import type { Point } from "../../stage/brush.ts";
import type { Layer } from "../../stage/layers.ts";
import { type Predicted, type Shot, Stage } from "../../stage/stage.ts";
import type { Places } from "../../stage/unit-sprites.ts";
import type { Placeholders } from "../../stage/viewport.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { SignalMarks } from "./on-demand.ts";
import { SignalButton } from "./signal-button.tsx";

/** What several players who share a screen add to it. */
export interface SharedScreen extends Pick<Shot, "seenBy"> {
  feed: Feed;
  /** The hero whose room is shown, where a map is explored. */
  lead: number | null;
  layer: Layer;
  places(): Places;
  /** Tells of a step or an aim between two scenes, until the returned function is called. */
  onChange(listener: () => void): () => void;
}

interface Props extends Shot {
  shared?: SharedScreen | null;
  /** One more to draw. */
  layer?: Layer;
  feed: Feed;
  pilot: Pilot | null;
  /** Given while a click or a tap chooses the hero to follow. Otherwise it is for your own. */
  onFollow?(hero: number | null): void;
}

/** The canvas of the map. It hands the stage each scene, predicted step and aim, and acts on clicks. */
export function StageCanvas({
  feed,
  pilot,
  shared,
  layer = shared?.layer,
  onFollow,
  ...shot
}: Props): ComponentChildren {
  const canvas = useRef<HTMLCanvasElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | null>(null);
  const { view } = feed.scene;
  const looks = useLooks(view.match);
  const [signalLayer, setSignalLayer] = useState<Layer>();
  const tileUnder = useCallback((point: Point) => stage.current?.tileUnder(point) ?? null, []);
  const [refusal, setRefusal] = useState("");

  useLayoutEffect(() => {
    const placeholders = {
      clearing: clearing.current,
      minimap: minimap.current,
      ground: ground.current,
    } as Placeholders;
    const opened = new Stage(canvas.current as HTMLCanvasElement, placeholders, feed.scene.view, shot);
    stage.current = opened;
    return () => opened.close();
  }, [feed]);
  useLayoutEffect(() => {
    if (looks) stage.current?.setLayers([looks.layer?.() ?? [], layer ?? [], signalLayer ?? []].flat(), feed.scene);
  }, [feed, looks, layer, signalLayer]);
  useLayoutEffect(() => {
    if (pilot) pilot.caster.aimWithoutEnemy = looks?.aimWithoutEnemy;
  }, [pilot, looks]);
  useLayoutEffect(
    () => stage.current?.direct(shot),
    [shot.you, shot.seenBy, shot.focus, shot.action?.row, shot.action?.col, shot.framing, shot.tickMs],
  );
  useLayoutEffect(() => {
    const predict = (): void => stage.current?.predict(predictedBy(pilot, shared));
    predict();
    if (!pilot) return shared?.onChange(predict);
    const stops = [
      bindMouse(canvas.current as HTMLCanvasElement, pilot, tileUnder),
      pilot.events.on("change", predict),
      pilot.events.on("refusal", (reason) => stage.current?.tell(reason)),
      pilot.events.on("refusal", setRefusal),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [pilot, shared]);
  useScenes(feed, (scene) => {
    pilot?.observe(scene);
    stage.current?.show(scene, predictedBy(pilot, shared));
  });

  const pick = ({ button, isPrimary, offsetX: x, offsetY: y }: PointerEvent): void => {
    // A click during an aim only cancels it. A second finger may still walk while the first one aims.
    if (button !== 0 || !stage.current || (isPrimary && pilot?.caster.aiming)) return;
    onFollow?.(stage.current.heroUnder({ x, y }));
    const tile = !onFollow && stage.current.pick({ x, y });
    if (tile) pilot?.choose(tile);
  };
  return (
    <>
      <div ref={ground} class="stage ground-window" aria-hidden="true">
        <canvas />
      </div>
      <canvas ref={canvas} class="stage" role="img" aria-label={t("The map")} onPointerDown={pick} />
      <div ref={clearing} class="clearing" />
      <div ref={minimap} class="minimap" aria-hidden="true">
        <canvas />
      </div>
      {pilot && <SignalButton pilot={pilot} hasSignals={hasSides(view)} tileUnder={tileUnder} />}
      {(signalLayer || view.signals.length + view.emotes.length > 0) && (
        <SignalMarks view={view} onLayer={setSignalLayer} />
      )}
      <p class="unseen" aria-live="polite">
        {refusal}
      </p>
    </>
  );
}

function predictedBy(pilot: Pilot | null, shared: Props["shared"]): Predicted {
  return { place: pilot?.place, preview: pilot?.caster.preview ?? null, places: shared?.places() };
}
