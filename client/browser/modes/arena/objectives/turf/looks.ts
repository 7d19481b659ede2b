import { classOf } from "../../../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../../../shared/rules/view.ts";
import { findById } from "../../../../../../shared/rules/world.ts";
import { titled } from "../../../../lib/built-in.ts";
import { t } from "../../../../lib/i18n.ts";
import { arpeggio } from "../../../../sound/cues.ts";
import type { Scene } from "../../../../state/feed.ts";
import type { ObjectiveLooks } from "../../../looks.ts";
import { factorText, newsOfFinalStretch } from "../../final-stretch.ts";
import { aimAtTurf } from "./aim.ts";
import { bordersOf, drawTurf, turfLayer } from "./layer.ts";
import { shareOf, styleOfSide } from "./sides.ts";

/** "checkered-diamond" from game-icons.net (CC BY 3.0). */
const ICON = {
  name: "turf",
  path: "M362 15l-22 72a59 59 0 0 0-8 4l-61-69-207 174 84 297h19l-80-284 1 0 182-160 0 0 0 0 48 54a59 59 0 0 0-11 18l-38 11 0-58-161 142 1 1 0 0 81 276h19l-79-268 136 52-29 216h62l106-258-36 10 15-49a59 59 0 0 0 11-6l33 38-2 0 2 1-109 264h21l112-266-44-49a59 59 0 0 0 8-14l73-22-72-21c-6-15-18-28-33-34z m73 26c-13 0-24 11-23 24 0 13 11 24 23 24s24-11 24-24-11-24-24-24z m-167 111l40 12c6 14 18 26 32 32l16 53-89 28 1-125z",
};

const SWEEP = arpeggio("sine", 45, 523, 659, 784);
/** To take so many tiles at once, as a skill or a kill does, is heard. */
const SWEEP_TILES = 3;
/** Each tile's side, in the picture. */
const PICTURED = ["111....22", "1111.2222", "11111.222", ".11...22."];

export const LOOKS: ObjectiveLooks = {
  layer: turfLayer,
  aimWithoutEnemy: aimAtTurf,
  news: (before, view) =>
    newsOfFinalStretch(before, view, view.match.rules.settings.turf, (factor) =>
      t("Tiles pay ×{factor, number} until the end!", { factor }),
    ),
  sounds: (scene, listener) =>
    takersOf(scene).filter((id) => id === listener?.id).length >= SWEEP_TILES ? [SWEEP] : [],
  tag: (view, team, isMarked) => ({ text: shareOf(view, team), style: styleOfSide(team, isMarked) }),

  lesson({ settings: { turf } }) {
    const text = [
      t("Walk on tiles, or hit them with a skill."),
      turf?.killSteps &&
        t(
          {
            message: "A kill takes those within {steps, plural, one {# step} other {# steps}}.",
            comment: "Those: tiles",
          },
          { steps: turf.killSteps },
        ),
      t({
        message: "They pay for as long as they are yours, and those of your home ground pay double.",
        comment: "They: tiles",
      }),
      turf?.finalTicks &&
        turf.finalFactor > 1 &&
        t(
          { message: "Near the end they pay ×{factor, number}.", comment: "They: tiles" },
          { factor: turf.finalFactor },
        ),
    ]
      .filter(Boolean)
      .join(" ");
    return { icon: ICON, title: t("Take turf"), text };
  },

  status(view, _tickRate, me) {
    const { turf } = view.match.rules.settings;
    const factor = factorText(view, turf);
    const pay =
      factor &&
      `${t({ message: "Pay {factor}", comment: "A noun: what tiles earn, such as ×2" }, { factor: factor.trim() })} · `;
    const label =
      pay +
      (me
        ? t({ message: "Your turf", comment: "A percentage of the map follows" })
        : t({ message: "Turf taken", comment: "A percentage of the map follows" }));
    return turf ? { icon: ICON, label, value: shareOf(view, me?.team) } : null;
  },

  hints: {
    turf: {
      advise: ({ match }) =>
        match.rules.settings.turf
          ? { icon: ICON, text: t("Keep walking to take tiles. Yours have a gold edge, and they earn points.") }
          : null,
      isFollowed: () => false,
      longestSeconds: 6,
    },
    turfDouble: {
      advise(view, me) {
        if (!me.class || !holdsDouble(view, me)) return null;
        const terrain = titled(classOf(view.match.rules, me.class).home);
        return {
          icon: ICON,
          text: t("{terrain} tiles pay you double, and have two marks. Aim a skill at tiles to take them.", {
            terrain,
          }),
          touch: t("{terrain} tiles pay you double, and have two marks. Drag a skill's button to take tiles with it.", {
            terrain,
          }),
        };
      },
      isFollowed: () => false,
      longestSeconds: 6,
    },
  },

  reportColumns: [
    {
      get heading() {
        return t("Tiles taken");
      },
      gains: (scene) => takersOf(scene).map((hero) => [hero, 1]),
    },
  ],

  picture: {
    get description() {
      return t("Two heroes colour the ground, each from one side");
    },
    draw(brush) {
      const ownerAt = (row: number, col: number) => ({ row, col, team: Number(PICTURED[row]?.[col]), worth: 1 });
      for (let index = 0; index < 36; index++) {
        const tile = ownerAt(index % 4, index >> 2);
        if (tile.team) drawTurf(brush, tile, styleOfSide(tile.team), bordersOf(tile, ownerAt), false);
      }
    },
    heroes: [
      ["wizard", 0.95, 5.6, -1],
      ["knight", 2, 3.8, 1],
    ],
  },
};

function holdsDouble({ turf }: View, me: UnitView): boolean {
  return turf.some(({ hero, worth }) => hero === me.id && worth > 1);
}

/** The hero who took each tile that changed sides in a tick. */
function takersOf({ before, view }: Scene): number[] {
  if (!before || before.turf === view.turf) return [];
  return view.turf.filter(({ id, team }) => findById(before.turf, id)?.team !== team).map(({ hero }) => hero);
}
