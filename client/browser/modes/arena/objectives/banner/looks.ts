import { isAtHome, isDropped } from "../../../../../../shared/modes/arena/objectives/banner/banner.ts";
import { winsOf } from "../../../../../../shared/modes/arena/wins.ts";
import type { GameEvent } from "../../../../../../shared/rules/events.ts";
import type { UnitView, View } from "../../../../../../shared/rules/view.ts";
import { findById } from "../../../../../../shared/rules/world.ts";
import { GOLD } from "../../../../art/palette.ts";
import { teamStyle } from "../../../../art/teams.ts";
import { t } from "../../../../lib/i18n.ts";
import { isolated } from "../../../../lib/words.ts";
import { arpeggio, type Sound } from "../../../../sound/cues.ts";
import { centreOf, inked } from "../../../../stage/brush.ts";
import type { Hint, NewsItem, ObjectiveLooks } from "../../../looks.ts";
import { type Errand, errandOf } from "./errand.ts";
import { BANNER_ICON, BANNER_LAYER, drawBanner, drawHome } from "./layer.ts";

/** Each event's tune. It rises for good news, and is played backwards for bad. */
const TUNES = {
  bannerTaken: [392, 523, 659],
  bannerDropped: [330, 440],
  bannerReturned: [523, 784],
  bannerCaptured: [392, 523, 659, 784, 1047],
};

type Deed = Extract<GameEvent, { type: keyof typeof TUNES }>;

export const LOOKS: ObjectiveLooks = {
  layer: () => BANNER_LAYER,
  interest: ({ banners }) => banners.filter((banner) => !isAtHome(banner)),
  newsOfEvent: (event, view, you) => (isDeed(event) ? [newsOfDeed(event, view, findById(view.units, you ?? 0))] : null),
  sounds: ({ events, view }, listener) =>
    events.filter(isDeed).map((deed): Sound => {
      const tune = TUNES[deed.type];
      return arpeggio("square", 90, ...(toneOf(deed, view, listener) === "bad" ? tune.toReversed() : tune));
    }),

  lesson: ({ settings }) => ({
    icon: BANNER_ICON,
    title: t("Capture their banner"),
    text: t(
      "Step on it while no guard stands there, and carry it to your own, which must be at home. The first team with {captures, plural, one {# capture} other {# captures}} wins. A carrier cannot hide, and drops it on falling or when a skill moves them. Step on your dropped banner to send it home.",
      { captures: settings.banner?.captures ?? 0 },
    ),
  }),

  status({ banners, units, tick, match }, tickRate, me) {
    const own = me && findById(banners, me.team);
    if (!own)
      return banners.length > 0
        ? {
            icon: BANNER_ICON,
            label: t({ message: "First to", comment: "The number of captures that wins follows" }),
            value: match.winsNeeded,
          }
        : null;
    const status = {
      icon: BANNER_ICON,
      label: t({ message: "Your banner is", comment: "'taken' or 'home' follows" }),
      isAlarming: !isAtHome(own),
    };
    const isBlocked = own.carrier && banners.some(({ carrier }) => findById(units, carrier)?.team === own.id);
    if (isBlocked)
      return {
        ...status,
        label: t({ message: "You can't score: yours is", comment: "'taken' follows" }),
        value: t({ message: "taken", context: "banner", comment: "Follows 'Your banner is'. A phone shows it alone" }),
      };
    if (!isDropped(own))
      return {
        ...status,
        value: own.carrier
          ? t({ message: "taken", context: "banner", comment: "Follows 'Your banner is'. A phone shows it alone" })
          : t({ message: "home", context: "banner", comment: "Follows 'Your banner is'. A phone shows it alone" }),
      };
    return {
      ...status,
      label: t({ message: "Your banner returns in", comment: "Seconds follow" }),
      value: Math.ceil((own.returnsAt - tick) / tickRate),
    };
  },

  hints: {
    banner: hintFor("take", () =>
      t("Follow the gold arrow to the enemy's banner, and step on it. Deal with any guard first."),
    ),
    bannerBring: hintFor("bring", () =>
      t("Carry it to your own banner. Dodge skills: one that moves you makes you drop it."),
    ),
    bannerWait: hintFor("wait", () =>
      t("You can score only while your own banner is at home. Stay alive until it is."),
    ),
    bannerChase: hintFor("chase", () => t("They have your banner! Defeat the carrier, or move them with a skill.")),
    bannerReturn: hintFor("return", () => t("Your banner is on the ground. Step on it to send it home.")),
  },

  reportColumns: [
    {
      get heading() {
        return t("Captures");
      },
      gains: ({ events }) => events.flatMap((event) => (event.type === "bannerCaptured" ? [[event.unit, 1]] : [])),
    },
    {
      get heading() {
        return t({ message: "Carrying", comment: "A column: the time spent carrying the banner" });
      },
      isTime: true,
      gains: ({ view }) => view.banners.map(({ carrier }) => [carrier, 1]),
    },
  ],

  highlight(event, view) {
    const hero = event.type === "bannerCaptured" && findById(view.units, event.unit);
    if (!hero) return null;
    const count = winsOf(view, hero.team);
    const values = { name: isolated(hero.name), count, team: teamStyle(hero.team)?.name ?? "" };
    const isLast = count === view.match.winsNeeded;
    return {
      text: isLast
        ? t("{name} makes the winning capture", values)
        : t(
            {
              message: "{name} makes capture {count} for {team}",
              comment: "{count} is its number, and {team} a colour",
            },
            values,
          ),
      hero,
    };
  },

  picture: {
    get description() {
      return t("A knight carries the enemy's banner to his own, and a rogue gives chase");
    },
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
function hintFor(task: Errand["task"], text: () => string): Hint {
  const isDue = (view: View, me: UnitView): boolean => view.banners.length > 0 && errandOf(view, me).task === task;
  return {
    advise: (view, me) => (isDue(view, me) ? { icon: BANNER_ICON, text: text() } : null),
    isFollowed: (view, me) => !isDue(view, me),
    longestSeconds: 7,
    urgent: task !== "take",
  };
}

function isDeed(event: GameEvent): event is Deed {
  return event.type in TUNES;
}

function toneOf({ type, unit, team }: Deed, { units }: View, me: UnitView | undefined): NewsItem["tone"] {
  const helpsOwner = type === "bannerDropped" || type === "bannerReturned";
  if (me?.team === team) return helpsOwner ? "good" : "bad";
  if (!me || findById(units, unit)?.team !== me.team) return "notable";
  return helpsOwner ? "bad" : "good";
}

function newsOfDeed(deed: Deed, view: View, me: UnitView | undefined): NewsItem {
  const { type, team } = deed;
  const isCapture = type === "bannerCaptured";
  const text = wordsFor(deed, findById(view.units, deed.unit), me);
  const isCallout = isCapture || (type === "bannerTaken" && team === me?.team);
  return { text, tone: toneOf(deed, view, me), urgent: true, isCallout };
}

function wordsFor({ type, team }: Deed, hero: UnitView | undefined, me: UnitView | undefined): string {
  const isOurs = team === me?.team;
  const values = { name: isolated(hero?.name ?? ""), colour: teamStyle(team)?.name ?? "" };
  if (!hero && type === "bannerDropped") {
    return isOurs ? t("Your banner is on the ground.") : t("The {colour} banner is on the ground.", values);
  }
  if (!hero) return isOurs ? t("Your banner is back home.") : t("The {colour} banner is back home.", values);
  // A hero returns only its own side's banner, and does all else only to another's.
  if (hero === me) {
    return {
      bannerTaken: t(
        { message: "You took the {colour} banner.", comment: "{colour} is a team's name, such as Mint" },
        values,
      ),
      bannerDropped: t("You dropped the {colour} banner.", values),
      bannerReturned: t("You returned your banner."),
      bannerCaptured: t("You captured the {colour} banner!", values),
    }[type];
  }
  return {
    bannerTaken: isOurs ? t("{name} took your banner.", values) : t("{name} took the {colour} banner.", values),
    bannerDropped: isOurs ? t("{name} dropped your banner.", values) : t("{name} dropped the {colour} banner.", values),
    bannerReturned: isOurs
      ? t("{name} returned your banner.", values)
      : t("{name} returned the {colour} banner.", values),
    bannerCaptured: isOurs
      ? t("{name} captured your banner!", values)
      : t("{name} captured the {colour} banner!", values),
  }[type];
}
