// Taking a banner, carrying it, dropping it and bringing it home.

import { samePlace } from "../../../../rules/grid.ts";
import { payUnseen, reveal } from "../../../../rules/thickets.ts";
import { crowdAt, isInPlay, type Tick } from "../../../../rules/tick.ts";
import { findById, isAlive, putById, type Unit } from "../../../../rules/world.ts";
import { addWin, winsBehind } from "../../wins.ts";
import { bannerCarriedBy, homeOf, isAtHome, isDropped } from "./banner.ts";
import type { Banner, BannerSettings } from "./fields.ts";

/** A dropped banner cannot be touched for this long, so that both sides have time to go for it. */
const SETTLE_TICKS = 10;

export function moveBanners(tick: Tick): void {
  const { world } = tick;
  const settings = world.rules.settings.banner;
  if (!settings) return;
  const revise = (change: (banner: Banner) => Banner): void => {
    for (const banner of [...world.banners]) putById(world.banners, change(banner));
  };
  revise((banner) => (banner.carrier ? carried(tick, settings, banner) : touched(tick, settings, banner)));
  // This comes after, so that a carrier who waits at home scores in the tick in which its own banner is back.
  revise((banner) => captured(tick, settings, banner));
}

function carried(tick: Tick, settings: BannerSettings, banner: Banner): Banner {
  const { world, now, events } = tick;
  const hero = findById(world.units, banner.carrier);
  const isLost = events.some(
    (event) =>
      (event.type === "death" || (event.type === "displace" && event.by !== 0)) && event.unit === banner.carrier,
  );
  if (hero && isAlive(hero) && !isLost && hero.team !== banner.id) {
    reveal(tick, hero);
    hero.burden = Math.max(0, settings.burdenTicks - Math.min(1, winsBehind(world, hero.team)));
    return samePlace(hero, banner) ? banner : { ...banner, row: hero.row, col: hero.col };
  }
  // It stays where the carrier was a tick ago.
  if (hero) hero.burden = 0;
  events.push({ type: "bannerDropped", unit: banner.carrier, team: banner.id });
  return { ...banner, carrier: 0, returnsAt: now + settings.returnTicks, readyAt: now + SETTLE_TICKS };
}

/** Of two who reach a dropped banner together, its owner has it. A hero carries one at a time. */
function touched(tick: Tick, settings: BannerSettings, banner: Banner): Banner {
  const { world, now, events } = tick;
  const heroes = now < banner.readyAt ? [] : crowdAt(tick, banner).filter((unit) => unit.class && isInPlay(tick, unit));
  const owner = heroes.find(({ team }) => team === banner.id);
  if (isDropped(banner) && (owner || now >= banner.returnsAt)) {
    if (owner) reward(tick, owner, settings.touchPoints);
    events.push({ type: "bannerReturned", unit: owner?.id ?? 0, team: banner.id });
    return sentHome(banner, now + SETTLE_TICKS);
  }
  const thief = heroes.find((hero) => hero.team !== banner.id && !bannerCarriedBy(world, hero));
  // A guard must first be slain, or moved off it by a skill.
  if (!thief || owner) return banner;
  reward(tick, thief, isAtHome(banner) ? settings.touchPoints : 0);
  events.push({ type: "bannerTaken", unit: thief.id, team: banner.id });
  return carried({ ...tick, events: [] }, settings, { ...banner, carrier: thief.id, returnsAt: 0 });
}

/** A capture needs the team's own banner to be at home, so a team cannot win without defending. */
function captured(tick: Tick, settings: BannerSettings, banner: Banner): Banner {
  const { world, now, events } = tick;
  const hero = findById(world.units, banner.carrier);
  const own = hero && findById(world.banners, hero.team);
  if (!hero || !own || !isAtHome(own) || !samePlace(hero, own)) return banner;
  hero.burden = 0;
  addWin(world, hero.team);
  for (const friend of world.units) if (friend.team === hero.team) payUnseen(friend, settings.capturePoints);
  events.push({ type: "bannerCaptured", unit: hero.id, team: banner.id });
  return sentHome(banner, now + settings.restTicks);
}

function sentHome(banner: Banner, readyAt: number): Banner {
  return { ...banner, ...homeOf(banner), carrier: 0, returnsAt: 0, readyAt };
}

function reward(tick: Tick, hero: Unit, points: number): void {
  hero.points += points;
  reveal(tick, hero);
}
