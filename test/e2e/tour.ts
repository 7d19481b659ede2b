import { expect } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "../support/clock.ts";
import { recordDrawing } from "./canvas.ts";
import { serveCatalog, wordsOf } from "./catalogs.ts";

import { plug, withGamepads } from "./gamepads.ts";
import { heroNamed, seat, serve } from "./support.ts";

/** One Meteor fells a hero anywhere, and the first offer comes soon. */
const QUICK_RULES = { settings: { relics: { offers: 10 } }, skills: { meteor: { damage: 99_999, reach: 12 } } };

/**
 * Takes a page through all the main screens in a catalog's words, and awaits `look(page, name)` at each.
 * That must leave the page at a desktop's size.
 */
export async function tour(open, { locale, catalog }, look) {
  const clock = new ManualClock();
  const { url } = await serve({ clock });
  const say = wordsOf(catalog);
  const request = { map: "random", seed: 1, bots: 4, teams: 2, autoStart: true, public: true };
  const ruleset = JSON.stringify({ name: "Быстро", ...QUICK_RULES });
  const { id, hostToken } = await createSession(url, { ...request, ruleset });
  const before = (opened) => Promise.all([recordDrawing(opened), withGamepads(opened), serveCatalog(opened, catalog)]);
  const page = await open(url, { locale, before, reducedMotion: "reduce" });

  const shown = (selector) => page.locator(selector).filter({ visible: true });
  const playUntil = async (isSo) => {
    while (!(await isSo())) {
      expect(clock.now(), "the tour has run for five minutes").toBeLessThan(300_000);
      await clock.pass(300);
      // The page must keep up, or the server would take it for gone.
      await page.evaluate(() => {});
    }
  };
  const stop = async (name, selector) => {
    await shown(selector).first().waitFor();
    await look(page, name);
  };
  const press = (label) =>
    page
      .getByRole("button", { name: say(label), exact: true })
      .first()
      .click();
  const stopInDialog = async (label, name, selector) => {
    await press(label);
    await stop(name, `dialog ${selector}`);
    await page.keyboard.press("Escape");
  };
  const visit = async (path, name, selector) => {
    await page.goto(`${url}/#/${path}`);
    await stop(name, selector);
  };

  await page.getByLabel(say("Your name")).fill("Анастасия");
  await stopInDialog("How to play", "help", "li");
  await stopInDialog("Controls", "controls", ".bindings");
  await visit("editor", "editor", ".board");
  await page.goto(`${url}/#/create`);
  await page.locator(".more > summary").click();
  await stop("create", ".more[open]");
  await press("Create");
  await stop("lobby", ".host-controls");
  await stopInDialog("Cup and handicaps", "handicaps", ".handicaps");

  const rival = await seat(url, id, "Вильгельмина", "pyromancer", hostToken);
  await visit(id, "gate", ".ways-in.centred");
  await press("Join");
  await playUntil(() => shown(".hints > p").count());
  await stop("arena", ".hints > p");
  await playUntil(() => shown(".offer").count());
  await stop("offer", ".offer");
  await page.keyboard.press("1");
  await page.locator(".chip:has(.burger)").click();
  await stop("menu", "dialog .invite");
  await page.keyboard.press("Escape");
  await playUntil(() => {
    const { row, col, hp } = heroNamed(rival, "Анастасия");
    rival.goto(row, col);
    rival.skill(row, col);
    return hp === 0;
  });
  await stop("death", ".overlay > .card");
  rival.send({ type: "endMatch" });
  await playUntil(() => rival.session.result?.final);
  await stop("result", ".podium");
  await stopInDialog("Highlights", "report", ".tallies");
  const { matchId } = rival.session.result;

  rival.send({ type: "startCup", matches: 3, handicaps: true });
  for (const match of [1, 2, 3]) {
    await playUntil(() => rival.session.cup?.match === match && rival.session.phase === "playing");
    await clock.pass(1000);
    rival.send({ type: "endMatch" });
    await playUntil(() => rival.session.result?.final);
    if (match === 1) await stop("vote", ".ballot");
    if (match < 3) rival.send({ type: "rematch" });
  }
  await stop("champion", ".champion");
  await visit(`${id}/tv`, "tv", ".cup-board");
  await page.goto(`${url}/#/replay/${matchId}/20`);
  await page.getByLabel(say("Pick a hero")).selectOption({ index: 1 });
  await stop("replay", ".hero-panel");
  await visit(`replay/${matchId}/0/${rival.you}/turn`, "challenge", ".challenge");
  await press("Play from here");
  await playUntil(() => shown(".try-again").count());
  await page.locator(".chip:has(.burger)").click();
  await press("End the match");
  await press("End it now");
  await playUntil(() => shown(".comparison ~ .actions > a").count());
  await stop("try", ".comparison");
  await visit("", "front", ".live-session");
  await visit("me", "personal", ".rows > li");
  await visit("ladder", "ladder", "nav + .card");
  await visit("daily", "daily", "main .button");
  await visit("ZZZZZZ/watch", "refusal", ".trouble");

  const dungeon = await createSession(url, { mode: "dungeon", bots: 3, autoStart: true });
  await page.goto(`${url}/#/${dungeon.id}`);
  await press("Join");
  await playUntil(() => shown(".hints > p").count());
  await stop("dungeon", ".room-text");

  const shared = await createSession(url, { map: "open", seed: 1, bots: 4 });
  await page.goto(`${url}/#/${shared.id}/tv`);
  await shown(".poster").waitFor();
  for (const index of [0, 1]) await (await plug(page, index)).press("A");
  await stop("sofa", ".sofa-plate + .sofa-plate .weapon, .sofa-plate + .sofa-plate .chosen-class");
}
