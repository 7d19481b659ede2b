import type { UnitView, View } from "../../../shared/rules/view.ts";
import { lookOf } from "../art/looks.ts";
import { CREAM, DISPLAY_FONT, INK } from "../art/palette.ts";
import { isUnseen, type SeenBy } from "../state/sight.ts";
import { centreOf, lettering, oval, stroke } from "./brush.ts";
import type { Layer, Painters, StageFrame } from "./layers.ts";
import { FEET, heightOf } from "./units.ts";

/** Counted in ticks, so that a trace keeps pace with a replay, and stands still in a pause. */
export const TRACE_TICKS = 40;
/** The ring and the question mark need this much, however small the figure is. */
const LEAST_REACH = 64;

/** A pale figure where a hidden enemy was last seen. It has no name and no health bar, and it fades away. */
export class Traces implements Layer {
  private vanished = new Map<number, { hero: UnitView; tick: number }>();

  /** Notes who has gone out of sight. A hero who is seen again leaves no trace behind. */
  update({ units, tick }: View, seenBy: SeenBy): void {
    const sinceOf = ({ id, row, col }: UnitView): number => {
      const known = this.vanished.get(id);
      return known?.hero.row === row && known.hero.col === col ? Math.min(known.tick, tick) : tick;
    };
    const unseen = units.filter((unit) => isUnseen(unit, seenBy));
    this.vanished = new Map(unseen.map((hero) => [hero.id, { hero, tick: sinceOf(hero) }]));
  }

  /** `strength` falls from 1 to 0. */
  shownAt(tick: number): { hero: UnitView; strength: number }[] {
    return [...this.vanished.values()]
      .map((trace) => ({ hero: trace.hero, strength: 1 - (tick - trace.tick) / TRACE_TICKS }))
      .filter(({ strength }) => strength > 0);
  }

  differs(before: View): boolean {
    return this.shownAt(before.tick).length > 0;
  }

  drawUnder({ brush, sprites, stamps }: Painters, { view, room }: StageFrame): void {
    const { rules } = view.match;
    for (const { hero, strength } of this.shownAt(view.tick)) {
      if (hero.room !== room.id) continue;
      const { x, y } = centreOf(hero);
      const height = heightOf(hero, rules.settings.heroSize);
      const reach = Math.max(LEAST_REACH, height);
      const extent = { left: -reach / 2, top: -reach, right: reach / 2, bottom: reach / 4 };
      brush.globalAlpha = strength;
      stamps.press(`trace ${hero.class} ${height}`, { x, y: y + FEET }, extent, (sheet) => {
        sheet.translate(x, y + FEET);
        sheet.globalAlpha = 0.55;
        sprites.figure(sheet, lookOf(rules, hero), height, CREAM);
        sheet.globalAlpha = 1;
        sheet.setLineDash([7, 10]);
        stroke(sheet, INK, 7, oval(0, 0, 27, 11));
        stroke(sheet, CREAM, 3.5, oval(0, 0, 27, 11));
        sheet.setLineDash([]);
        sheet.translate(0, -30);
        lettering(sheet, "?", `34px ${DISPLAY_FONT}`, CREAM, 6);
      });
    }
    brush.globalAlpha = 1;
  }
}
