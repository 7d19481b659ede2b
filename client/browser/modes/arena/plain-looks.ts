// Looks for an objective that brings no drawing of its own. They are made from what its rules say, so it can be played.

import { OBJECTIVES } from "../../../../shared/modes/arena/objectives/all.ts";
import type { ObjectiveName } from "../../../../shared/modes/arena/objectives/objective.ts";
import { distance } from "../../../../shared/rules/grid.ts";
import { GOLD } from "../../art/palette.ts";
import { known } from "../../lib/i18n.ts";
import { at, box, centreOf, inked, stroke } from "../../stage/brush.ts";
import type { Layer } from "../../stage/layers.ts";
import { drawPointer } from "../../stage/pointer.ts";
import { square } from "../../stage/rect.ts";
import type { ObjectiveLooks } from "../looks.ts";

const ICON = "crown";

export function plainLooksOf(name: ObjectiveName): ObjectiveLooks {
  const { title, summary, goals } = OBJECTIVES[name];
  const layer: Layer = {
    drawUnder({ sprites, stamps }, { view }) {
      for (const middle of goals(view).map(centreOf)) {
        stamps.press("goal", middle, square(34), (sheet) =>
          at(sheet, middle, () => {
            stroke(sheet, GOLD, 5, box(-29, -29, 58, 58, 14));
            sprites.icon(sheet, ICON, 44, GOLD);
          }),
        );
      }
    },
    drawOver: (painters, frame) => drawPointer(painters, frame, goals(frame.view), ICON),
    drawOnMinimap(brush, view, tilePx) {
      for (const { row, col } of goals(view)) inked(brush, GOLD, box(col * tilePx, row * tilePx, tilePx, tilePx), 2);
    },
    // Goals may follow the clock alone.
    differs: (before, view) => JSON.stringify(goals(before)) !== JSON.stringify(goals(view)),
  };
  return {
    layer: () => layer,
    lesson: () => ({ icon: ICON, title: known(title), text: known(summary) }),
    hints: {
      [name]: {
        advise: () => ({ icon: ICON, text: known(summary) }),
        isFollowed: (view, me) => goals(view).some((goal) => distance(goal, me) === 0),
        longestSeconds: 8,
      },
    },
  };
}
