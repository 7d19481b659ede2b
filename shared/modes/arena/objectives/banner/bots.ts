import { LEVELS } from "../../../../bots/levels.ts";
import { fightersNear, type Outlook } from "../../../../bots/outlook.ts";
import type { Liking } from "../../../../bots/skills.ts";
import { distance, MAX_SIDE, type Tile } from "../../../../rules/grid.ts";
import type { UnitView } from "../../../../rules/view.ts";
import { findById } from "../../../../rules/world.ts";
import { bannerCarriedBy, homeOf, isAtHome, isDropped } from "./banner.ts";
import type { Banner } from "./fields.ts";

/** A bot goes this far out of its way for a banner that lies on the ground. */
const FETCH_STEPS = 8;
/** A guard meets an enemy who comes this near to what it guards. */
const GUARD_STEPS = 4;
const HASTE = { running: 9, usual: 4, waiting: 2 };
/** What it is worth to stand on a banner that can be won or lost within so many steps and ticks. */
const STAKE = { worth: 30, steps: 2, ticks: 6 };
/** A bot shares the work with only the nearest few friends, so a large team costs no more than a small one. */
const SQUAD = { steps: 2 * MAX_SIDE, count: 5 };

export function isOnErrand({ me, view }: Outlook): boolean {
  return view.banners.some((banner) => !isAtHome(banner) && distance(me, banner) <= FETCH_STEPS);
}

/** A carrier who cannot score yet has time to choose its ground. */
export function hasteForBanners({ me, view }: Outlook): number {
  const own = findById(view.banners, me.team);
  if (own && bannerCarriedBy(view, me)) return isAtHome(own) ? HASTE.running : HASTE.waiting;
  const isFetching = view.banners.some((banner) => isDropped(banner) && distance(me, banner) <= FETCH_STEPS);
  return isFetching ? HASTE.running : HASTE.usual;
}

/** A bot that plays with its team takes a blow to keep its banner, or to pick one up. */
export function likeBanners({ me, view, foes }: Outlook): Liking {
  const isAtStake = (banner: Banner): boolean => {
    if (banner.carrier || banner.readyAt > view.tick + STAKE.ticks) return false;
    const isGuarded = banner.id === me.team && isAtHome(banner);
    return isGuarded ? foes.some((foe) => distance(foe, banner) <= STAKE.steps) : !bannerCarriedBy(view, me);
  };
  const stakes = LEVELS[me.botLevel].playsWithTeam ? view.banners.filter(isAtStake) : [];
  return (tile) => (stakes.some((banner) => distance(banner, tile) === 0) ? STAKE.worth : 0);
}

export function playForBanners(outlook: Outlook): Tile | undefined {
  const { me, view } = outlook;
  const own = findById(view.banners, me.team);
  if (!own) return undefined;
  const { playsWithTeam } = LEVELS[me.botLevel];
  const friends = fightersNear(outlook, me, SQUAD, (unit) => unit.team === me.team && unit.id !== me.id);
  const free = friends.filter((friend) => !bannerCarriedBy(view, friend));
  if (bannerCarriedBy(view, me)) {
    // With nobody else to get its own banner back, a carrier has to do that too.
    const mustFetch = friends.length === 0 || (isDropped(own) && rankAmong(me, free, own) === 0);
    return mustFetch ? own : homeOf(own);
  }
  const nearestFirst = view.banners.toSorted((a, b) => distance(me, a) - distance(me, b));
  const lying = nearestFirst.find((banner) => isDropped(banner) && distance(me, banner) <= FETCH_STEPS);
  if (lying && rankAmong(me, free, lying) <= 1) return lying;
  const prize = nearestFirst.find((banner) => banner !== own && banner.carrier === 0);
  if (!isAtHome(own)) {
    if (playsWithTeam) return answerTheft(outlook, free, own, prize);
    return prize && distance(me, prize) < distance(me, own) ? prize : own;
  }
  // One in three stays at home.
  if (rankAmong(me, free, own) < Math.floor((friends.length + 1) / 3)) return playsWithTeam ? own : guard(outlook, own);
  const carried = nearestFirst.find(({ carrier }) => findById(view.units, carrier)?.team === me.team);
  return prize ?? guard(outlook, carried ?? own);
}

/**
 * A thief cannot score while its own banner is gone. So the nearest goes for that, unless the thief is much nearer.
 * The others go for the thief, or, from afar, for where it is going.
 */
function answerTheft({ me, view }: Outlook, friends: readonly UnitView[], own: Banner, prize?: Banner): Tile {
  const isRunner = prize && friends.length > 0 && rankAmong(me, friends, prize) === 0;
  if (isRunner && distance(me, prize) < 1.7 * distance(me, own) + 5) return prize;
  const thief = findById(view.units, own.carrier);
  const theirs = thief && findById(view.banners, thief.team);
  return theirs && distance(me, own) > distance(own, homeOf(theirs)) ? homeOf(theirs) : own;
}

/** How many of its friends are nearer to a tile. Of two as near, the lower id counts as nearer. */
function rankAmong(me: UnitView, friends: readonly UnitView[], tile: Tile): number {
  return friends.filter((friend) => (distance(friend, tile) - distance(me, tile) || friend.id - me.id) < 0).length;
}

function guard({ foes }: Outlook, banner: Banner): Tile {
  return foes.find((foe) => distance(foe, banner) <= GUARD_STEPS) ?? banner;
}
