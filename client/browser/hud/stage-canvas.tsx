import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tile } from "../../../shared/rules/grid.ts";
import type { Pilot } from "../input/pilot.ts";
import type { Feed } from "../play/feed.ts";
import { useScenes } from "../play/use-session.ts";
import { type Shot, Stage } from "../stage/stage.ts";

interface Props extends Shot {
  feed: Feed;
  pilot: Pilot | null;
  /** A tile was clicked or tapped. */
  onPick(tile: Tile): void;
}

/** The canvas of the map. It hands the stage each scene and predicted step, and reports clicked tiles. */
export function StageCanvas({ feed, pilot, onPick, ...shot }: Props): ComponentChildren {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage | null>(null);

  useLayoutEffect(() => {
    const opened = new Stage(canvas.current as HTMLCanvasElement, feed.scene.view, shot);
    stage.current = opened;
    return () => opened.close();
  }, [feed]);
  useLayoutEffect(() => stage.current?.direct(shot), [shot.you, shot.focus, shot.framing, shot.stepMs]);
  useLayoutEffect(() => {
    if (pilot) pilot.onStep = () => stage.current?.predict(pilot.place);
    else stage.current?.predict(undefined);
  }, [pilot]);
  useScenes(feed, (scene) => {
    pilot?.observe(scene);
    stage.current?.show(scene, pilot?.place);
  });

  const pick = ({ button, offsetX: x, offsetY: y }: PointerEvent): void => {
    const tile = button === 0 && stage.current?.pick({ x, y });
    if (tile) onPick(tile);
  };
  return <canvas ref={canvas} class="stage" role="img" aria-label="The map" onPointerDown={pick} />;
}
