import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { distance } from "../../shared/rules/grid.ts";
import { ManualClock } from "../support/clock.ts";
import { expectFits, intrudersOf, SCREENS, showOn } from "./fit.ts";
import { slowLine } from "./slow-line.ts";
import { button, expectAccessible, heroNamed, joinAs, mapOf, region, seat, serve, useChromium } from "./support.ts";
import { fingersOn, pointIn } from "./touch.ts";

const open = useChromium();
const [SMALL_PHONE, PHONE, SIDEWAYS] = SCREENS;
const LAPTOP = { width: 1280, height: 720 };
const FEW_SCREENS = [SMALL_PHONE, PHONE, SIDEWAYS, LAPTOP];

/** Ana on a page and Ben outside it, on a server whose time passes only in `playUntil`. One Meteor fells a Knight. */
async function frozenDuel(request, settings) {
  const clock = new ManualClock();
  const { url } = await serve({ clock });
  const ruleset = JSON.stringify({ settings, skills: { meteor: { damage: 99_999, reach: 12 } } });
  const { id } = await createSession(url, { bots: 0, seed: 1, autoStart: true, ruleset, ...request });
  const ben = await seat(url, id, "Ben", "pyromancer");
  const page = await open(`${url}/#/${id}`, { reducedMotion: "reduce" });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();
  const ana = () => heroNamed(ben, "Ana");
  const playUntil = async (isSo) => {
    do {
      expect(clock.now(), "the match has run for two minutes").toBeLessThan(120_000);
      await clock.pass(200);
      // The page must keep up, or the server would take it for gone.
      await page.evaluate(() => {});
    } while (!(await isSo()));
  };
  const fellAna = () =>
    playUntil(() => {
      if (ana() && distance(ana(), ben.me) > 8) ben.goto(ana().row, ana().col);
      else if (ana()) {
        ben.goto(ben.me.row, ben.me.col);
        ben.skill(ana().row, ana().col);
      }
      return ana()?.hp === 0;
    });
  return { url, id, page, ben, ana, playUntil, fellAna };
}

test("relics are offered clear of the map on every screen, and one press takes one, alive or dead", async () => {
  const settings = { relics: { offers: 10 }, respawn: { afterTicks: 600 } };
  const { page, ben, ana, playUntil, fellAna } = await frozenDuel({ map: "open", durationTicks: 800 }, settings);
  const offer = page.getByRole("group", { name: /^Take one relic or get the first in \d+ s/ });
  const take = async (place, press) => {
    await playUntil(() => offer.count());
    const relic = ana().offer[place];
    await press(offer.getByRole("button").nth(place));
    await playUntil(() => ana().relics.includes(relic));
    return ben.rules.relics[relic].title;
  };
  const hidesNothing = async () => {
    const [a, b] = [await offer.boundingBox(), await mapOf(page).boundingBox()];
    const isClear = a.y + a.height <= b.y + 1 || a.x >= b.x + b.width;
    return [...(await intrudersOf(page)), ...(isClear ? [] : ["the offer lies over the map"])];
  };

  const first = await take(1, () => page.keyboard.press("2"));
  await button(page, `Relics: ${first}`).waitFor();
  await playUntil(() => offer.count());
  await region(page, "Objective").waitFor({ state: "detached" });
  await expectFits(page, "relics", { screens: [...SCREENS, LAPTOP], also: hidesNothing });
  await expectAccessible(page);

  await fellAna();
  await region(page, "Why you fell").waitFor();
  await take(2, (relic) => relic.click());
  await playUntil(() => offer.count());
  await expectFits(page, "relics-fallen", { screens: FEW_SCREENS });
  await showOn(page, PHONE);
  const touch = await fingersOn(page);
  await take(1, async (relic) => {
    await touch("touchStart", await pointIn(relic));
    await touch("touchEnd");
  });
});

test("a hero who falls in Last stand has the whole map to cast on, and is promised no exact time", async () => {
  const { url, id, page, ben, ana, playUntil, fellAna } = await frozenDuel(
    { objective: "last-stand" },
    { relics: null },
  );
  // A third side keeps the round going.
  await seat(url, id, "Cy");
  await fellAna();
  await page.getByText(/^Ben defeated you\..* to cast Haunt\. Back within \d+ s/).waitFor();
  await region(page, "Objective").waitFor({ state: "detached" });
  expect(await region(page, "Why you fell").count()).toBe(0);
  await expectFits(page, "fallen", { screens: FEW_SCREENS, also: () => intrudersOf(page) });

  const castBy = async (press) => {
    await playUntil(() => ben.view.tick > ana().skillAt);
    await press();
    await playUntil(() => ben.view.casts.some((cast) => cast.id === ana().id && cast.skill === "haunt"));
  };
  await castBy(() => page.keyboard.press("e"));
  await castBy(() => mapOf(page).click());
  await showOn(page, PHONE);
  const touch = await fingersOn(page);
  await castBy(async () => {
    await touch("touchStart", await pointIn(page.locator(".clearing"), 0.3));
    await touch("touchEnd");
  });

  await button(page, "More").click();
  await region(page, "Why you fell").getByText("Ben's Meteor").waitFor();
  await expectFits(page, "fallen-card", { screens: FEW_SCREENS });
});

test("one who enters is shown the objective once, and their delay, with a warning when it is high", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { objective: "turf", modifiers: ["all-wizards"], bots: 0, autoStart: true });
  const proxy = await slowLine(url, { delayMs: 130 });
  onTestFinished(proxy.close);
  const page = await open(`${proxy.url}/#/${id}`);
  await page.getByText("everybody is a Wizard").waitFor();
  expect(await page.getByRole("radio").count()).toBe(0);
  await button(page, "Join").click();
  await region(page, "Objective").getByRole("heading", { name: "Turf" }).waitFor();
  await region(page, "Objective").waitFor({ state: "detached" });
  const warning = await page.getByText(/^High delay \d+ ms$/).textContent();
  expect(Number(/\d+/.exec(warning))).toBeGreaterThanOrEqual(2 * 130 - 2);

  await page.reload();
  await region(page, "Hero").waitFor();
  expect(await region(page, "Objective").count()).toBe(0);
});
