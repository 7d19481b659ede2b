import type { Shrine } from "../../../../../../shared/modes/arena/objectives/shrine/fields.ts";
import { earnersOf, isOnShrine, isShrineOpen } from "../../../../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { leadingSide } from "../../../../../../shared/modes/arena/standing.ts";
import type { Tile } from "../../../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../../../shared/rules/view.ts";
import { isAlive } from "../../../../../../shared/rules/world.ts";
import { CREAM, GOLD, INK, TEXT_FONT } from "../../../../art/palette.ts";
import { t } from "../../../../lib/i18n.ts";
import {
  at,
  type Brush,
  box,
  centreOf,
  fill,
  inked,
  lettering,
  oval,
  type Point,
  star,
  stroke,
  TILE,
} from "../../../../stage/brush.ts";
import { type Layer, type Painters, passes } from "../../../../stage/layers.ts";
import { drawPointer } from "../../../../stage/pointer.ts";
import { square } from "../../../../stage/rect.ts";
import type { Sprites } from "../../../../stage/sprites.ts";
import { FEET } from "../../../../stage/units.ts";
import { drawNotice } from "../../notice.ts";

/** "diamond-trophy" from game-icons.net (CC BY 3.0). */
export const SHRINE_ICON = {
  name: "shrine",
  path: "m158.6 41l34.5 69.1L239.2 41zm114.2 0l46.1 69.1L353.4 41zM256 48.22L208.8 119h94.4zm-113.9.14L83.22 119h94.18zm227.8 0L334.6 119h94.2zM80.82 137L196.8 311H249l-63.4-174zm124.08 0L256 277.7L307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64l-53.69 94H432.5l-53.7-94H183zm26.8 46h192v18H160z",
};

/** Its glow reaches furthest. */
const EXTENT = square(2.5 * TILE);

/** The shrines, and a coin by each hero who has a bounty on it. */
export function shrineLayer(): Layer {
  // A frame lacks the hidden heroes, and one of them may be in the lead.
  let wanted: number | undefined;
  return {
    ...SHRINES,
    show({ view }) {
      wanted = wantedSide(view);
    },
    drawOver(painters, frame) {
      const text = `+${frame.view.match.rules.settings.shrine?.bounty}`;
      for (const { unit, point, team } of frame.poses) {
        if (unit.team !== wanted || !isAlive(unit)) continue;
        // A whole side's coins would hide the fight, so theirs are small, and lie on the ring at their feet.
        if (team) drawSmallCoin(painters, { x: point.x + 22, y: point.y + FEET + 8 });
        else drawCoin(painters, { x: point.x + 31, y: point.y + 12 }, text);
      }
      SHRINES.drawOver?.(painters, frame);
    },
  };
}

/** The side whose heroes pay a bounty to whoever defeats them. */
export function wantedSide({ match, teams, units }: View): number | undefined {
  if (!match.rules.settings.shrine?.bounty) return undefined;
  // A view's teams have their heroes' points already.
  return leadingSide({ teams, units: teams.length > 0 ? [] : units });
}

function drawCoin({ stamps }: Painters, point: Point, text: string): void {
  stamps.press(`bounty ${text}`, point, square(24), (sheet) =>
    at(sheet, point, () => {
      inked(sheet, GOLD, oval(0, 0, 14), 5);
      lettering(sheet, text, `900 16px ${TEXT_FONT}`, INK, 0.1);
    }),
  );
}

function drawSmallCoin({ stamps }: Painters, point: Point): void {
  stamps.press("bounty", point, square(12), (sheet) =>
    at(sheet, point, () => {
      inked(sheet, GOLD, oval(0, 0, 7), 4);
      stroke(sheet, INK, 2, "M-3.5 0h7M0-3.5v7");
    }),
  );
}

const SHRINES: Layer = {
  drawUnder(painters, frame) {
    const { sprites, stamps } = painters;
    const { view, focus } = frame;
    const unpaid = focus && shrineDenying(view, focus);
    for (const shrine of view.shrines) {
      const [isOpen, pays] = [isShrineOpen(shrine, view.tick), shrine !== unpaid];
      stamps.press(`shrine ${isOpen} ${pays}`, centreOf(shrine), EXTENT, (sheet) => {
        drawShrine(sheet, sprites, shrine, isOpen, pays);
      });
    }
    // It is on the ground, so that it hides no hero and no mark.
    if (unpaid) drawNotice(painters, frame, centreOf({ ...unpaid, row: unpaid.row + 1.42 }), t("Land a hit to earn"));
  },

  drawOver(painters, frame) {
    const { view } = frame;
    // The pointer leads to an announced shrine, not to one that is closing.
    const newest = Math.max(...view.shrines.map(({ opensAt }) => opensAt));
    const next = view.shrines.filter(({ opensAt }) => opensAt === newest);
    drawPointer(painters, frame, next, SHRINE_ICON);
  },

  drawOnMinimap(brush, view, tilePx) {
    for (const shrine of view.shrines) {
      const floor = box((shrine.col - 1) * tilePx, (shrine.row - 1) * tilePx, 3 * tilePx, 3 * tilePx, 2);
      if (isShrineOpen(shrine, view.tick)) inked(brush, GOLD, floor, 2);
      else stroke(brush, CREAM, 1.5, floor);
    }
  },

  earners: (view) => openShrines(view).flatMap((shrine) => earnersOf(shrine, view.units, view.tick)),

  differs: (before, view) =>
    view.shrines.some(({ opensAt }) => passes(before, view, opensAt)) ||
    view.units.some(({ claimUntil }) => passes(before, view, claimUntil)),
};

export function openShrines({ shrines, tick }: View): Shrine[] {
  return shrines.filter((shrine) => isShrineOpen(shrine, tick));
}

/** The open shrine on which a hero stands and earns nothing, because only others there have landed a hit. */
export function shrineDenying(view: View, hero: UnitView): Shrine | undefined {
  const { units, tick } = view;
  if (!isAlive(hero) || tick < hero.shieldedUntil) return undefined;
  return openShrines(view).find((shrine) => isOnShrine(shrine, hero) && !earnersOf(shrine, units, tick).includes(hero));
}

/** An open shrine is a ring of gold, or of grey while it does not pay you. One that is only announced is dashed. */
export function drawShrine(brush: Brush, sprites: Sprites, tile: Tile, isOpen: boolean, pays: boolean): void {
  const reach = 1.5 * TILE - 3;
  const floor = box(-reach, -reach, 2 * reach, 2 * reach, 22);
  at(brush, centreOf(tile), () => {
    if (!isOpen) {
      fill(brush, "#fff6df22", floor);
      brush.setLineDash([14, 16]);
      stroke(brush, INK, 9, floor);
      stroke(brush, CREAM, 5, floor);
      brush.globalAlpha = 0.7;
      sprites.icon(brush, SHRINE_ICON, 56, CREAM);
      return;
    }
    const glow = brush.createRadialGradient(0, 0, 10, 0, 0, 2.5 * TILE);
    glow.addColorStop(0, "#fff3b8b0");
    glow.addColorStop(0.55, "#ffcb4755");
    glow.addColorStop(1, "#ffcb4700");
    if (pays) fill(brush, glow, oval(0, 0, 2.5 * TILE));
    const colour = pays ? GOLD : "#a9a3ba";
    stroke(brush, INK, 10, floor);
    stroke(brush, colour, 6, floor);
    stroke(brush, "#fff6dfb0", 3, oval(0, 0, 68));
    stroke(brush, "#fff6df90", 2.5, star(8, 66, 42));
    sprites.icon(brush, SHRINE_ICON, 56, colour);
    for (const x of [-reach + 5, reach - 5]) for (const y of [-reach + 8, reach]) drawCrystal(brush, x, y, colour);
  });
}

function drawCrystal(brush: Brush, x: number, y: number, colour: string): void {
  at(brush, { x, y }, () => {
    inked(brush, "#a9a3ba", box(-11, -10, 22, 14, 4), 5);
    inked(brush, colour, "M0-42l10 16-10 15-10-15z", 5);
    fill(brush, CREAM, "M0-42v31l-10-15z");
  });
}
