import { homeOf, isAtHome, isDropped } from "../../../../../../shared/modes/arena/objectives/banner/banner.ts";
import type { Banner } from "../../../../../../shared/modes/arena/objectives/banner/fields.ts";
import { keyOf } from "../../../../../../shared/rules/grid.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { isAlive } from "../../../../../../shared/rules/world.ts";
import type { StageIcon } from "../../../../art/icon-sources.ts";
import { CREAM, INK } from "../../../../art/palette.ts";
import { type TeamStyle, teamStyle } from "../../../../art/teams.ts";
import { t } from "../../../../lib/i18n.ts";
import { at, type Brush, box, centreOf, fill, inked, oval, type Point, stroke, TURN } from "../../../../stage/brush.ts";
import type { Layer } from "../../../../stage/layers.ts";
import { drawPointer } from "../../../../stage/pointer.ts";
import { square } from "../../../../stage/rect.ts";
import { drawNotice, pointBelow } from "../../notice.ts";
import { type Errand, errandOf } from "./errand.ts";

/** "flying-flag" from game-icons.net (CC BY 3.0). */
export const BANNER_ICON = {
  name: "banner",
  path: "M357 19c-7 0-13 1-18 2-24 5-36 22-51 41-15 19-31 41-63 48-30 6-71-1-134-31-10 45-33 129-61 178 60 29 97 35 121 31 0 0 0 0 0 0 22-6 34-20 48-43 17-29 33-72 60-123l17 9c-17 31-29 59-40 83 9-7 19-12 31-15 28-6 65 0 122 25-7-29-2-62 9-92 13-33 33-63 57-84-43-20-73-28-95-29-1 0-2 0-3 0z m127 14a11 11 0 0 0-2 1c-4 1-9 4-13 11l-179 452h23l178-448c3-10-1-16-7-16z",
};

const HOME_REACH = 92;
const POINTER_ICONS: Partial<Record<Errand["task"], StageIcon>> = { bring: "door", wait: "door", chase: "battle" };

export const BANNER_LAYER: Layer = {
  ground: {
    dependsOn: ({ view }) => [view.banners.map((banner) => keyOf({ ...banner, ...homeOf(banner) })).join()],
    draw({ stamps }, { view }) {
      for (const banner of view.banners) {
        const home = centreOf(homeOf(banner));
        stamps.press(`home ${banner.id}`, home, square(HOME_REACH + 6), (sheet) => drawHome(sheet, home, banner.id));
      }
    },
  },

  drawUnder({ brush }, { view, poses }) {
    const { returnTicks = 1, restTicks = 1 } = view.match.rules.settings.banner ?? {};
    for (const banner of view.banners) {
      const { id, carrier, returnsAt, readyAt } = banner;
      const pose = poses.find(({ unit }) => unit.id === carrier);
      const point = carrier ? pose?.point : centreOf(banner);
      if (!point) continue;
      // In the banner's colour, a carrier's glow would pass it off as one of the other team.
      if (!isAtHome(banner)) drawGlow(brush, point, pose?.unit.team ?? id);
      if (isDropped(banner)) drawTimer(brush, point, (returnsAt - view.tick) / returnTicks);
      else if (isResting(banner, view)) drawTimer(brush, point, (readyAt - view.tick) / restTicks);
    }
  },

  // A banner is where the crowd is, so it is drawn over the heroes, and flies above their names.
  drawOver(painters, frame) {
    const { brush } = painters;
    for (const banner of frame.view.banners) {
      const carrier = frame.poses.find(({ unit }) => unit.id === banner.carrier);
      brush.globalAlpha = isResting(banner, frame.view) ? 0.45 : 1;
      if (carrier) {
        const { point, facing, lift, hop } = carrier;
        drawBanner(brush, { x: point.x - 26 * facing, y: point.y - lift - hop }, banner.id, { flies: -facing });
      } else if (isDropped(banner)) drawBanner(brush, centreOf(banner), banner.id, { lean: -0.6, height: 75 });
      else if (!banner.carrier) drawBanner(brush, centreOf(banner), banner.id);
    }
    brush.globalAlpha = 1;
    const yours = frame.you;
    if (!yours || !isAlive(yours.unit)) return;
    const { task, places } = errandOf(frame.view, yours.unit);
    drawPointer(painters, frame, places, POINTER_ICONS[task] ?? BANNER_ICON);
    if (task === "bring")
      drawNotice(
        painters,
        frame,
        pointBelow(yours),
        t({ message: "Bring it home", comment: "The enemy's banner" }),
        "good",
      );
    if (task === "wait") drawNotice(painters, frame, pointBelow(yours), t("Your banner must be home"));
  },

  drawOnMinimap(brush, { banners }, tilePx) {
    const small = ({ row, col }: { row: number; col: number }): Point => ({
      x: (col + 0.5) * tilePx,
      y: (row + 0.5) * tilePx,
    });
    for (const banner of banners) {
      const { colour } = styleOf(banner.id);
      at(brush, small(homeOf(banner)), () => {
        stroke(brush, INK, 4, oval(0, 0, 6));
        stroke(brush, colour, 2, oval(0, 0, 6));
      });
      at(brush, small(banner), () => inked(brush, colour, "M-1 1v-16l13 5-11 5v6z", 3));
    }
  },

  earners: ({ banners }) => banners.map(({ carrier }) => ({ id: carrier })),

  differs: (before, { banners }) =>
    banners.some(({ returnsAt, readyAt }) => before.tick < Math.max(returnsAt, readyAt)),
};

/** After a capture it cannot be taken for a while. */
function isResting(banner: Banner, { tick }: View): boolean {
  return isAtHome(banner) && tick < banner.readyAt;
}

function styleOf(team: number): TeamStyle {
  return teamStyle(team) as TeamStyle;
}

/** The slab is the one tile on which a capture is made. */
export function drawHome(brush: Brush, point: Point, team: number): void {
  const { colour, shape } = styleOf(team);
  at(brush, point, () => {
    fill(brush, `${colour}55`, oval(0, 0, HOME_REACH));
    stroke(brush, INK, 9, oval(0, 0, HOME_REACH));
    stroke(brush, colour, 5, oval(0, 0, HOME_REACH));
    inked(brush, "#4a4462", box(-29, -29, 58, 58, 12), 6);
    stroke(brush, colour, 4, box(-26, -26, 52, 52, 10));
    for (const [x, y] of [
      [-HOME_REACH, 0],
      [HOME_REACH, 0],
      [0, HOME_REACH],
    ] as const) {
      at(brush, { x: 0.76 * x, y: 0.76 * y }, () => inked(brush, colour, shape, 5));
    }
  });
}

/** Its pole stands on a tile's middle, and its cloth flies to the east or, with `flies` -1, to the west. */
export function drawBanner(brush: Brush, point: Point, team: number, { height = 170, lean = 0, flies = 1 } = {}): void {
  const { colour, shape } = styleOf(team);
  at(brush, { x: point.x, y: point.y + 14 }, () => {
    brush.scale(flies, 1);
    brush.rotate(lean);
    brush.translate(0, -height);
    inked(brush, colour, "M0 0q20-10 38 0t38 0L63 27l13 27q-20 10-38 0T0 54z", 8);
    inked(brush, CREAM, box(-3, -8, 6, height + 8, 3), 5);
    brush.translate(32, 27);
    brush.scale(1.3, 1.3);
    inked(brush, CREAM, shape, 5);
  });
}

function drawGlow(brush: Brush, { x, y }: Point, team: number): void {
  const { colour } = styleOf(team);
  fill(brush, `${colour}80`, oval(x, y, 48));
  stroke(brush, colour, 4, oval(x, y, 48));
}

/** A ring that runs out. */
function drawTimer(brush: Brush, { x, y }: Point, share: number): void {
  const arc = (path: CanvasPath): void => path.arc(x, y, 48, -TURN / 4, (Math.min(1, share) - 0.25) * TURN);
  stroke(brush, INK, 13, arc);
  stroke(brush, CREAM, 7, arc);
}
