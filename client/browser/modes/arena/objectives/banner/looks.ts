import { isAtHome, isDropped } from "../../../../../../shared/modes/arena/objectives/banner/banner.ts";
import { winsOf } from "../../../../../../shared/modes/arena/wins.ts";
import type { GameEvent } from "../../../../../../shared/rules/events.ts";
import type { UnitView, View } from "../../../../../../shared/rules/view.ts";
import { findById } from "../../../../../../shared/rules/world.ts";
import { GOLD } from "../../../../art/palette.ts";
import { teamStyle } from "../../../../art/teams.ts";
import { capitalised, counted, isolated } from "../../../../lib/words.ts";
import { arpeggio, type Sound } from "../../../../sound/cues.ts";
import { centreOf, inked } from "../../../../stage/brush.ts";
import type { Hint, NewsItem, ObjectiveLooks } from "../../../looks.ts";
import { type Errand, errandOf } from "./errand.ts";
import { BANNER_ICON, BANNER_LAYER, drawBanner, drawHome } from "./layer.ts";

/** What is told of each event, and its tune. That rises for good news, and is played backwards for bad. */
const DEEDS = {
  bannerTaken: { verb: "took", tune: [392, 523, 659] },
  bannerDropped: { verb: "dropped", tune: [330, 440] },
  bannerReturned: { verb: "returned", tune: [523, 784] },
  bannerCaptured: { verb: "captured", tune: [392, 523, 659, 784, 1047] },
};

type Deed = Extract<GameEvent, { type: keyof typeof DEEDS }>;

export const LOOKS: ObjectiveLooks = {
  layer: () => BANNER_LAYER,
  interest: ({ banners }) => banners.filter((banner) => !isAtHome(banner)),
  newsOfEvent: (event, view, you) => (isDeed(event) ? [newsOfDeed(event, view, findById(view.units, you ?? 0))] : null),
  sounds: ({ events, view }, listener) =>
    events.filter(isDeed).map((deed): Sound => {
      const { tune } = DEEDS[deed.type];
      return arpeggio("square", 90, ...(toneOf(deed, view, listener) === "bad" ? tune.toReversed() : tune));
    }),

  lesson: ({ settings }) => ({
    icon: BANNER_ICON,
    title: "Capture their banner",
    text: `Step on it while no guard stands there, and carry it to your own, which must be at home. The first team with ${counted(settings.banner?.captures ?? 0, "capture")} wins. A carrier cannot hide, and drops it on falling or when a skill moves them. Step on your dropped banner to send it home.`,
  }),

  status({ banners, units, tick, match }, tickRate, me) {
    const own = me && findById(banners, me.team);
    if (!own) return banners.length > 0 ? { icon: BANNER_ICON, label: "First to", value: match.winsNeeded } : null;
    const status = { icon: BANNER_ICON, label: "Your banner is", isAlarming: !isAtHome(own) };
    const isBlocked = own.carrier && banners.some(({ carrier }) => findById(units, carrier)?.team === own.id);
    if (isBlocked) return { ...status, label: "You can't score: yours is", value: "taken" };
    if (!isDropped(own)) return { ...status, value: own.carrier ? "taken" : "home" };
    return { ...status, label: "Your banner returns in", value: Math.ceil((own.returnsAt - tick) / tickRate) };
  },

  hints: {
    banner: hintFor("take", "Follow the gold arrow to the enemy's banner, and step on it. Deal with any guard first."),
    bannerBring: hintFor("bring", "Carry it to your own banner. Dodge skills: one that moves you makes you drop it."),
    bannerWait: hintFor("wait", "You can score only while your own banner is at home. Stay alive until it is."),
    bannerChase: hintFor("chase", "They have your banner! Defeat the carrier, or move them with a skill."),
    bannerReturn: hintFor("return", "Your banner is on the ground. Step on it to send it home."),
  },

  reportColumns: [
    {
      heading: "Captures",
      gains: ({ events }) => events.flatMap((event) => (event.type === "bannerCaptured" ? [[event.unit, 1]] : [])),
    },
    { heading: "Carrying", isTime: true, gains: ({ view }) => view.banners.map(({ carrier }) => [carrier, 1]) },
  ],

  highlight(event, view) {
    const hero = event.type === "bannerCaptured" && findById(view.units, event.unit);
    if (!hero) return null;
    const count = winsOf(view, hero.team);
    const which =
      count === view.match.winsNeeded ? "the winning capture" : `capture ${count} for ${teamStyle(hero.team)?.name}`;
    return { text: `${isolated(hero.name)} makes ${which}`, hero };
  },

  picture: {
    description: "A knight carries the enemy's banner to his own, and a rogue gives chase",
    draw(brush) {
      const home = centreOf({ row: 1.7, col: 1.2 });
      drawHome(brush, home, 1);
      drawBanner(brush, home, 1, { height: 115 });
      inked(brush, GOLD, "M182 150l36-30v18h38v24h-38v18z", 7);
      drawBanner(brush, centreOf({ row: 1.5, col: 4.9 }), 2, { height: 125, lean: 0.2 });
    },
    heroes: [
      ["knight", 1.95, 4.4, -1],
      ["rogue", 2.5, 7.4, -1],
    ],
  },
};

/** It is given when the task first comes up. All but the opening one pass too soon to wait their turn. */
function hintFor(task: Errand["task"], text: string): Hint {
  const isDue = (view: View, me: UnitView): boolean => view.banners.length > 0 && errandOf(view, me).task === task;
  return {
    advise: (view, me) => (isDue(view, me) ? { icon: BANNER_ICON, text } : null),
    isFollowed: (view, me) => !isDue(view, me),
    longestSeconds: 7,
    urgent: task !== "take",
  };
}

function isDeed(event: GameEvent): event is Deed {
  return event.type in DEEDS;
}

function toneOf({ type, unit, team }: Deed, { units }: View, me: UnitView | undefined): NewsItem["tone"] {
  const helpsOwner = type === "bannerDropped" || type === "bannerReturned";
  if (me?.team === team) return helpsOwner ? "good" : "bad";
  if (!me || findById(units, unit)?.team !== me.team) return "notable";
  return helpsOwner ? "bad" : "good";
}

function newsOfDeed(deed: Deed, view: View, me: UnitView | undefined): NewsItem {
  const { type, team } = deed;
  const hero = findById(view.units, deed.unit);
  const whose = team === me?.team ? "your" : `the ${teamStyle(team)?.name}`;
  const isCapture = type === "bannerCaptured";
  const text = hero
    ? `${hero === me ? "You" : isolated(hero.name)} ${DEEDS[type].verb} ${whose} banner${isCapture ? "!" : "."}`
    : `${capitalised(whose)} banner is ${type === "bannerDropped" ? "on the ground" : "back home"}.`;
  const isCallout = isCapture || (type === "bannerTaken" && team === me?.team);
  return { text, tone: toneOf(deed, view, me), urgent: true, isCallout };
}
