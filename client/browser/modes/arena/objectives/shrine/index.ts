import { listed } from "../../../../../../shared/content/words.ts";
import type { Shrine } from "../../../../../../shared/modes/arena/objectives/shrine/fields.ts";
import { isOnShrine, isShrineOpen } from "../../../../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { distance, terrainAt, tilesAround } from "../../../../../../shared/rules/grid.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf } from "../../../../../../shared/rules/world.ts";
import { capitalised, counted } from "../../../../lib/words.ts";
import { arpeggio } from "../../../../sound/cues.ts";
import { at, centreOf, ORIGIN } from "../../../../stage/brush.ts";
import { ABILITY_FLOURISHES } from "../../../../stage/flourishes.ts";
import type { NewsItem, ObjectiveLooks } from "../../../looks.ts";
import { factorText, newsOfFinalStretch } from "../../final-stretch.ts";
import { drawShrine, openShrines, SHRINE_ICON, shrineLayer, wantedSide } from "./layer.ts";

const CHIME = arpeggio("sine", 150, 784, 1175);
/** The bounty is explained when a hero who has one is this near. */
const BOUNTY_STEPS = 4;
/** In the first moments the lead means little, and a newcomer has other things to learn. */
const BOUNTY_HINT_POINTS = 20;

export const shrine: ObjectiveLooks = {
  isDefault: true,
  layer: shrineLayer,
  interest: openShrines,
  news: (before, view) => [
    ...newsOfShrines(view, announced(before, view)),
    ...newsOfFinalStretch(before, view, view.match.rules.settings.shrine, "Shrines pay"),
  ],
  sounds: ({ before, view }) => (before && announced(before, view).length > 0 ? [CHIME] : []),

  blurb: "Stand on a shrine to earn points, and fight for your share.",
  // House rules can do away with the shrine, or with its pay.
  isInPlay: (settings) => Boolean(settings.shrine?.pointsPerPay),

  lesson({ settings: { shrine: rules } }, tickRate) {
    const pay = rules ? Number(((rules.pointsPerPay * tickRate) / rules.payEveryTicks).toPrecision(3)) : 0;
    const claim = rules?.claimTicks ? " In a fight it pays only those who have just landed a strike or a skill." : "";
    const final = rules?.finalTicks && rules.finalFactor > 1 ? ` Near the end it pays ×${rules.finalFactor}.` : "";
    const bounty = rules?.bounty ? ` Defeating the leader pays ${rules.bounty} extra.` : "";
    const text = `It pays ${counted(pay, "point")} a second, shared among all on it, until it moves.${claim}${final}${bounty}`;
    return { icon: SHRINE_ICON, title: "Hold a shrine", text };
  },

  status(view, tickRate) {
    const [open, another] = openShrines(view);
    const factor = factorText(view, view.match.rules.settings.shrine);
    if (!open || open.closesAt >= (view.match.endsAt ?? Number.POSITIVE_INFINITY)) {
      return open && factor
        ? { icon: SHRINE_ICON, label: another ? "Shrines pay" : "Shrine pays", value: factor }
        : null;
    }
    const seconds = Math.ceil((open.closesAt - view.tick) / tickRate);
    const label = factor ? `Pay${factor} · Moves in` : another ? "Shrines move in" : "Shrine moves in";
    return { icon: SHRINE_ICON, label, value: seconds };
  },

  hints: {
    shrine: {
      advise({ shrines, match }) {
        const rules = match.rules.settings.shrine;
        if (shrines.length === 0 || !rules?.pointsPerPay) return null;
        const claim = rules.claimTicks > 0 ? " In a fight there, keep landing hits." : "";
        const which = shrines.length > 1 ? "a" : "the";
        return { icon: SHRINE_ICON, text: `Stand on ${which} gold shrine to earn points.${claim}` };
      },
      isFollowed: (view, me) => openShrines(view).some((site) => isOnShrine(site, me)),
      longestSeconds: 8,
    },
    bounty: {
      advise(view, me) {
        const wanted = wantedSide(view);
        const isNear = view.units.some(
          (unit) =>
            unit.team === wanted &&
            unit.points >= BOUNTY_HINT_POINTS &&
            !unit.hidden &&
            distance(unit, me) <= BOUNTY_STEPS,
        );
        if (!isNear || wanted === me.team) return null;
        const extra = counted(view.match.rules.settings.shrine?.bounty ?? 0, "extra point");
        return { icon: "crown", text: `A gold coin marks whoever is in the lead. Defeat them for ${extra}.` };
      },
      isFollowed: () => false,
      longestSeconds: 6,
    },
  },

  reportColumns: [
    {
      heading: "On a shrine",
      isTime: true,
      // A view stands for the tick just gone, as a shrine's pay does. The time counts whether it was paid or not.
      gains: ({ view: { units, shrines, tick } }) =>
        units
          .filter(
            (hero) => isAlive(hero) && shrines.some((site) => isShrineOpen(site, tick - 1) && isOnShrine(site, hero)),
          )
          .map(({ id }) => [id, 1]),
    },
  ],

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

/** One line, however many there are. */
function newsOfShrines(view: View, sites: readonly Shrine[]): NewsItem[] {
  const [site] = sites;
  if (!site) return [];
  const tiles = tilesOf(view, site);
  const terrains = new Set(tilesAround(site).flatMap((tile) => terrainAt(tiles, tile) ?? []));
  const text =
    sites.length > 1
      ? `${sites.length} new shrines are about to open.`
      : `A shrine is about to open on ${listed([...terrains].map(capitalised))} ground.`;
  return [{ text, tone: "notable", urgent: true }];
}
