import { isAlive } from "../../../../shared/rules/world.ts";
import { DISPLAY_FONT, INK } from "../../art/palette.ts";
import { at, fill, inked, lettering, oval, stroke } from "../../stage/brush.ts";
import type { Layer, StageFrame } from "../../stage/layers.ts";
import { drawPreview } from "../../stage/marks.ts";
import { FEET } from "../../stage/units.ts";
import { PLACE_COLOURS } from "./players.ts";
import type { Sofa } from "./sofa.ts";

/** Lets each player find their hero on a whole map, by its colour and number, and shows their aim. */
export function sofaLayer(sofa: Sofa): Layer {
  const heroesIn = ({ poses }: StageFrame) =>
    sofa.seats.peek().flatMap(({ live, pilot, saved: { place } }) => {
      const pose = poses.find(({ unit }) => unit.id === live?.you);
      return pose ? { pose, pilot, place, colour: PLACE_COLOURS[place] as string } : [];
    });
  return {
    drawUnder({ brush, sprites }, frame) {
      for (const { pose, pilot, colour } of heroesIn(frame)) {
        pose.nameColour = colour;
        const preview = pilot?.caster.preview;
        if (preview) drawPreview(brush, sprites, frame.view.match.rules, preview, colour);
        const disc = oval(pose.point.x, pose.point.y + FEET, 38, 19);
        fill(brush, `${colour}88`, disc);
        stroke(brush, INK, 12, disc);
        stroke(brush, colour, 7, disc);
      }
    },
    drawOnTop({ brush }, frame) {
      for (const { pose, place, colour } of heroesIn(frame)) {
        at(brush, { x: pose.point.x, y: pose.point.y + FEET + 14 * frame.zoom }, () => {
          brush.globalAlpha = isAlive(pose.unit) ? 1 : 0.6;
          brush.scale(frame.zoom, frame.zoom);
          inked(brush, colour, oval(0, 0, 12), 4);
          lettering(brush, String(place + 1), `20px ${DISPLAY_FONT}`, INK, 0.1);
          brush.globalAlpha = 1;
        });
      }
    },
  };
}
