import { listed } from "../../../../../../shared/content/words.ts";
import type { Shrine } from "../../../../../../shared/modes/arena/objectives/shrine/fields.ts";
import { isOnShrine, isShrineOpen } from "../../../../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { terrainAt, tilesAround } from "../../../../../../shared/rules/grid.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf } from "../../../../../../shared/rules/world.ts";
import { capitalised, counted } from "../../../../lib/words.ts";
import { arpeggio } from "../../../../sound/cues.ts";
import { at, centreOf, ORIGIN } from "../../../../stage/brush.ts";
import { ABILITY_FLOURISHES } from "../../../../stage/flourishes.ts";
import type { NewsItem, ObjectiveLooks } from "../../../looks.ts";
import { drawShrine, openShrines, SHRINE_ICON, SHRINE_LAYER } from "./layer.ts";

const CHIME = arpeggio("sine", 150, 784, 1175);

export const shrine: ObjectiveLooks = {
  isDefault: true,
  layer: () => SHRINE_LAYER,
  interest: openShrines,
  news: (before, view) => announced(before, view).map((site) => newsOfShrine(view, site)),
  sounds: ({ before, view }) => (before && announced(before, view).length > 0 ? [CHIME] : []),

  blurb: "Stand on a shrine to earn points, and fight for your share.",
  // House rules can do away with the shrine, or with its pay.
  isInPlay: (settings) => Boolean(settings.shrine?.pointsPerPay),

  lesson({ settings: { shrine: rules } }, tickRate) {
    const pay = rules ? Number(((rules.pointsPerPay * tickRate) / rules.payEveryTicks).toPrecision(3)) : 0;
    const claim = rules?.claimTicks ? " In a fight it pays only those who have just landed a strike or a skill." : "";
    const text = `It pays ${counted(pay, "point")} a second, shared among all on it, until it moves.${claim}`;
    return { icon: SHRINE_ICON, title: "Hold the shrine", text };
  },

  status(view, tickRate) {
    const [open] = openShrines(view);
    if (!open || open.closesAt >= (view.match.endsAt ?? Number.POSITIVE_INFINITY)) return null;
    return { icon: SHRINE_ICON, label: "Shrine moves in", value: Math.ceil((open.closesAt - view.tick) / tickRate) };
  },

  hints: {
    shrine: {
      advise({ shrines, match }) {
        const rules = match.rules.settings.shrine;
        if (shrines.length === 0 || !rules?.pointsPerPay) return null;
        const claim = rules.claimTicks > 0 ? " In a fight there, keep landing hits." : "";
        return { icon: SHRINE_ICON, text: `Stand on the gold shrine to earn points.${claim}` };
      },
      isFollowed: (view, me) => openShrines(view).some((site) => isOnShrine(site, me)),
      longestSeconds: 8,
    },
  },

  reportColumn: {
    heading: "On the shrine",
    isShown: ({ shrines }) => shrines.length > 0,
    // A view stands for the tick just gone, as a shrine's pay does. The time counts whether it was paid or not.
    counts: ({ shrines, tick }, hero) =>
      isAlive(hero) && shrines.some((site) => isShrineOpen(site, tick - 1) && isOnShrine(site, hero)),
  },

  picture: {
    description: "Four heroes close in on a shrine",
    draw(brush, sprites) {
      drawShrine(brush, sprites, { row: 1.5, col: 4 }, true, true);
      at(brush, centreOf({ row: 2.3, col: 5.3 }), () => ABILITY_FLOURISHES.fireblast(brush, 0.25, ORIGIN));
    },
    heroes: [
      ["wizard", 0.55, 6.75, -1],
      ["rogue", 1.1, 1.2, 1],
      ["knight", 2.35, 3.05, 1],
      ["pyromancer", 2.85, 6.9, -1],
    ],
  },

  frontPage: { tagline: "Four heroes, four terrains, and ground worth fighting for. Pick yours and hold it." },
};

function announced(before: View, view: View): Shrine[] {
  return view.shrines.filter(({ id }) => !findById(before.shrines, id));
}

function newsOfShrine(view: View, site: Shrine): NewsItem {
  const tiles = tilesOf(view, site);
  const terrains = new Set(tilesAround(site).flatMap((tile) => terrainAt(tiles, tile) ?? []));
  const text = `A shrine is about to open on ${listed([...terrains].map(capitalised))} ground.`;
  return { text, tone: "notable", urgent: true };
}
