import type { Shrine } from "../../../../../../shared/modes/arena/objectives/shrine/fields.ts";
import { isOnShrine, isShrineOpen } from "../../../../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { distance, terrainAt, tilesAround } from "../../../../../../shared/rules/grid.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf } from "../../../../../../shared/rules/world.ts";
import { titled } from "../../../../lib/built-in.ts";
import { listOf, t } from "../../../../lib/i18n.ts";
import { arpeggio } from "../../../../sound/cues.ts";
import type { NewsItem, ObjectiveLooks } from "../../../looks.ts";
import { factorText, newsOfFinalStretch } from "../../final-stretch.ts";
import { SHRINE_ICON } from "./art.ts";
import { openShrines, shrineLayer, wantedSide } from "./layer.ts";

const CHIME = arpeggio("sine", 150, 784, 1175);
/** The bounty is explained when a hero who has one is this near. */
const BOUNTY_STEPS = 4;
/** In the first moments the lead means little, and a newcomer has other things to learn. */
const BOUNTY_HINT_POINTS = 20;

export const LOOKS: ObjectiveLooks = {
  layer: shrineLayer,
  interest: openShrines,
  news: (before, view) => [
    ...newsOfShrines(view, announced(before, view)),
    ...newsOfFinalStretch(before, view, view.match.rules.settings.shrine, (factor) =>
      t("Shrines pay ×{factor, number} until the end!", { factor }),
    ),
  ],
  sounds: ({ before, view }) => (before && announced(before, view).length > 0 ? [CHIME] : []),

  lesson({ settings: { shrine: rules } }, tickRate) {
    const pay = rules ? Number(((rules.pointsPerPay * tickRate) / rules.payEveryTicks).toPrecision(3)) : 0;
    const text = [
      t("It pays {pay, plural, one {# point} other {# points}} a second, shared among all on it, until it moves.", {
        pay,
      }),
      rules?.claimTicks && t("In a fight it pays only those who have just landed a strike or a skill."),
      rules?.finalTicks &&
        rules.finalFactor > 1 &&
        t("Near the end it pays ×{factor, number}.", { factor: rules.finalFactor }),
      rules?.bounty && t("Defeating the leader pays {bounty, number} extra.", { bounty: rules.bounty }),
    ]
      .filter(Boolean)
      .join(" ");
    return { icon: SHRINE_ICON, title: t("Hold a shrine"), text };
  },

  status(view, tickRate) {
    const [open, another] = openShrines(view);
    const factor = factorText(view, view.match.rules.settings.shrine);
    if (!open || open.closesAt >= (view.match.endsAt ?? Number.POSITIVE_INFINITY)) {
      return open && factor
        ? {
            icon: SHRINE_ICON,
            label: another
              ? t({ message: "Shrines pay", comment: "Before a factor, such as ×2" })
              : t({ message: "Shrine pays", comment: "Before a factor, such as ×2" }),
            value: factor,
          }
        : null;
    }
    const seconds = Math.ceil((open.closesAt - view.tick) / tickRate);
    const label = factor
      ? t(
          { message: "Pay {factor} · Moves in", comment: "The shrine's pay, such as ×2. Seconds follow" },
          { factor: factor.trim() },
        )
      : another
        ? t({ message: "Shrines move in", comment: "Seconds follow" })
        : t({ message: "Shrine moves in", comment: "Seconds follow" });
    return { icon: SHRINE_ICON, label, value: seconds };
  },

  hints: {
    shrine: {
      advise({ shrines, match }) {
        const rules = match.rules.settings.shrine;
        if (shrines.length === 0 || !rules?.pointsPerPay) return null;
        const claim = rules.claimTicks > 0 ? ` ${t("In a fight there, keep landing hits.")}` : "";
        const stand =
          shrines.length > 1
            ? t("Stand on a gold shrine to earn points.")
            : t("Stand on the gold shrine to earn points.");
        return { icon: SHRINE_ICON, text: stand + claim };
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
        const bounty = view.match.rules.settings.shrine?.bounty ?? 0;
        return {
          icon: "crown",
          text: t(
            "A gold coin marks whoever is in the lead. Defeat them for {bounty, plural, one {# extra point} other {# extra points}}.",
            { bounty },
          ),
        };
      },
      isFollowed: () => false,
      longestSeconds: 6,
    },
  },

  reportColumns: [
    {
      get heading() {
        return t({ message: "On a shrine", comment: "A column: the time spent there" });
      },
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
      ? t("{count, plural, one {# new shrine is} other {# new shrines are}} about to open.", { count: sites.length })
      : t("A shrine is about to open on {terrains} ground.", { terrains: listOf([...terrains].map(titled)) });
  return [{ text, tone: "notable", urgent: true }];
}
