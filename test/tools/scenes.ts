// A telling moment of each objective, for the film and the pictures. A hard bot plays the page's hero.
// Both the server's clock and the page's are stepped, so a scene is the same until the rules or the bots change.

import { hintsOf } from "../../client/browser/features/help/hints.ts";
import * as LOOKS from "../../client/browser/modes/arena/objectives/index.ts";
import { botCommands, distance } from "../../shared/index.ts";
import { OBJECTIVES } from "../../shared/modes/arena/objectives/all.ts";
import { TICK_MS, takeSeat, withStagedMatch } from "../e2e/staged-match.ts";

export const SEED = Number(process.env.SEED ?? 11);
/** It shows the whole of each objective's map. In a film, a camera that follows would change every pixel of a frame. */
export const WHOLE_MAP = { viewport: { width: 1200, height: 800 } };
const NAME = "Lucky Fox";
/** While nobody looks, the page draws once in so many ticks. */
const TICKS_A_DRAWING = 25;

const foesWithin = (steps, { units }, ours) =>
  units.filter((unit) => unit.team !== ours.team && unit.hp > 0 && !unit.hidden && distance(unit, ours) <= steps);

/** Each waits until there are scores to see. */
export const SCENES = {
  shrine: {
    heroClass: "Pyromancer",
    isDue: (view, ours) =>
      view.tick > 150 && foesWithin(5, view, ours).length > 0 && view.shrines.some((one) => distance(one, ours) <= 4),
  },
  banner: {
    heroClass: "Knight",
    isDue: ({ wins, banners, tick }) =>
      wins.length > 0 &&
      banners.every(({ readyAt }) => readyAt <= tick) &&
      banners.some((one) => one.carrier && distance(one, { row: one.homeRow, col: one.homeCol }) >= 7),
  },
  "last-stand": {
    heroClass: "Wizard",
    isDue: ({ wins, rounds: [round], tick, units }) =>
      wins.length > 0 && round.left >= 4 && round.closesAt - tick === 15 && units.filter(({ hp }) => hp > 0).length > 2,
  },
  turf: {
    heroClass: "Rogue",
    teams: 2,
    isDue: (view, ours) => view.tick > 200 && foesWithin(5, view, ours).length > 0,
  },
};

/** Opens a page that has been given every hint. */
export async function seasonedPage(browser, screen) {
  const page = await browser.newPage(screen);
  const all = await Promise.all(Object.values(LOOKS).map((looks) => looks.fetchRest?.() ?? looks));
  const given = all.flatMap((looks) => Object.keys(hintsOf(looks)));
  await page.addInitScript((hints) => localStorage.setItem("tilefray.hints", JSON.stringify(hints)), { given });
  return page;
}

/**
 * Seats a page in a match of this objective, and plays until its scene is due. `use` then gets a function that plays a
 * tick, and leaves it to move the page's clock.
 */
export function withScene(page, objective, use) {
  const { heroClass, teams, isDue } = SCENES[objective];
  const request = { objective, map: OBJECTIVES[objective].map, teams, seed: SEED, seats: 6, bots: 6 };
  return withStagedMatch(request, async ({ link, tick }) => {
    await page.clock.install();
    const order = await takeSeat(page, link, NAME, heroClass);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    const play = async ({ isWatched = true } = {}) => {
      const { view } = await tick();
      if (view.match.over) throw new Error(`The match of ${objective} had no such scene. Try another SEED.`);
      const ours = view.units.find(({ name }) => name === NAME);
      const units = view.units.map((unit) => ({ ...unit, bot: unit === ours, botLevel: "hard" }));
      const orders = botCommands({ ...view, units }).map(({ unit, ...rest }) => rest);
      if (isWatched || orders.length > 0) await order(orders);
      return { view, ours };
    };
    for (;;) {
      const { view, ours } = await play({ isWatched: false });
      if (ours.hp > ours.maxHp / 2 && ours.offer.length === 0 && isDue(view, ours)) break;
      if (view.tick % TICKS_A_DRAWING === 0) await page.clock.fastForward(TICKS_A_DRAWING * TICK_MS);
    }
    await order([]);
    // The figures catch up with their places, and old effects fade.
    await page.clock.fastForward(TICKS_A_DRAWING * TICK_MS);
    await page.clock.runFor(TICK_MS);
    return use(play);
  });
}
