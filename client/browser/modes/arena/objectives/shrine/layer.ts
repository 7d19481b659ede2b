import type { Shrine } from "../../../../../../shared/modes/arena/objectives/shrine/fields.ts";
import { earnersOf, isOnShrine, isShrineOpen } from "../../../../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { leadingSide } from "../../../../../../shared/modes/arena/standing.ts";
import type { UnitView, View } from "../../../../../../shared/rules/view.ts";
import { isAlive } from "../../../../../../shared/rules/world.ts";
import { CREAM, GOLD, INK, TEXT_FONT } from "../../../../art/palette.ts";
import { t } from "../../../../lib/i18n.ts";
import { at, box, centreOf, inked, lettering, oval, type Point, stroke, TILE } from "../../../../stage/brush.ts";
import { type Layer, type Painters, passes } from "../../../../stage/layers.ts";
import { drawPointer } from "../../../../stage/pointer.ts";
import { square } from "../../../../stage/rect.ts";
import { FEET } from "../../../../stage/units.ts";
import { drawNotice } from "../../notice.ts";
import { drawShrine, SHRINE_ICON } from "./art.ts";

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
  ground: {
    dependsOn: ({ view, focus }) => [
      view.shrines,
      openShrines(view)
        .map(({ id }) => id)
        .join(),
      focus && shrineDenying(view, focus),
    ],
    draw({ sprites, stamps }, { view, focus }) {
      const unpaid = focus && shrineDenying(view, focus);
      for (const shrine of view.shrines) {
        const [isOpen, pays] = [isShrineOpen(shrine, view.tick), shrine !== unpaid];
        stamps.press(`shrine ${isOpen} ${pays}`, centreOf(shrine), EXTENT, (sheet) => {
          drawShrine(sheet, sprites, shrine, isOpen, pays);
        });
      }
    },
  },

  drawUnder(painters, frame) {
    const unpaid = frame.focus && shrineDenying(frame.view, frame.focus);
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
