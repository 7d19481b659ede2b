import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { OBJECTIVE_NAMES } from "../../shared/modes/arena/objectives/all.ts";
import { distance } from "../../shared/rules/grid.ts";
import { ManualClock } from "../support/clock.ts";
import { drawingsOf, recordDrawing, stillness } from "./canvas.ts";
import { builtCatalog, serveCatalog } from "./catalogs.ts";
import {
  button,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  region,
  seat,
  serve,
  ticksPass,
  tileBeside,
  useChromium,
} from "./support.ts";

const open = useChromium();

// It counts the front page too, since that is where Play is, and then a relic offer, a death, the menu and the result.
// Every language but English needs one more script, the same for all. So German stands for the most that any needs.
test.each([["shrine", "en"], ...OBJECTIVE_NAMES.map((objective) => [objective, "de"])])(
  "the JavaScript for a whole match of %s in %s comes to under 110 KB gzipped",
  async (objective, locale) => {
    const clock = new ManualClock();
    const { url } = await serve({ clock });
    // One Meteor fells a hero anywhere, and the first offer comes soon.
    const ruleset = JSON.stringify({
      settings: { relics: { offers: 10 } },
      skills: { meteor: { damage: 99_999, reach: 12 } },
    });
    const { id, hostToken } = await createSession(url, {
      objective,
      bots: 0,
      seed: 1,
      durationTicks: 800,
      autoStart: true,
      ruleset,
    });
    const ben = await seat(url, id, "Ben", "pyromancer", hostToken);
    const scripts = new Map();
    const page = await open(url, {
      reducedMotion: "reduce",
      locale,
      before: async (opened) => {
        opened.on("request", (request) => request.url().endsWith(".js") && scripts.set(request.url(), request));
        // The page takes itself for German, but has the English words that this test looks for.
        if (locale !== "en") await serveCatalog(opened, { ...builtCatalog(locale), ...builtCatalog("en") });
      },
    });
    const playUntil = async (isSo) => {
      while (!(await isSo())) {
        expect(clock.now(), "the match has run for two minutes").toBeLessThan(120_000);
        await clock.pass(300);
        // The page must keep up, or the server would take it for gone.
        await page.evaluate(() => {});
      }
    };
    await button(page, "Play").waitFor();
    await page.goto(`${url}/#/${id}`);
    await joinAs(page, "Ana");
    await mapOf(page).waitFor();
    // A third hero keeps a round going after one death.
    await seat(url, id, "Cy");
    // A hint comes only once the objective's looks have.
    await playUntil(() => page.locator(".hints > p").count());

    const offer = page.getByRole("group", { name: /^Take one relic/ });
    await playUntil(() => offer.count());
    const icon = offer.locator("svg").first();
    await eventually(() => icon.evaluate((svg) => svg.getBBox().width)).toBeGreaterThan(0);
    await page.keyboard.press("1");
    await playUntil(() => page.getByRole("button", { name: /^Relics: / }).count());
    await playUntil(() => {
      const ana = heroNamed(ben, "Ana");
      if (ana) ben.goto(ana.row, ana.col);
      if (ana && distance(ana, ben.me) <= 8) ben.skill(ana.row, ana.col);
      return page.getByText(/^Ben defeated you/).count();
    });
    // The menu has what the lobby has.
    await page.getByRole("button", { name: /^Menu/ }).click();
    await button(page, "QR code").waitFor();
    await page.keyboard.press("Escape");
    ben.send({ type: "endMatch" });
    await playUntil(() => page.getByText("Final result").count());
    await page.getByRole("table", { name: "Standings" }).waitFor();

    const bodies = await Promise.all([...scripts.values()].map(async (request) => (await request.response()).body()));
    // Only the script for other languages has the pattern for a refused name.
    expect(bodies.join().includes("A name $1.")).toBe(locale !== "en");
    const sizes = bodies.map((script) => gzipSync(script).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(110_000);
  },
);

test("nothing is drawn while ticks pass and nothing changes", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, {
    map: "open",
    mode: "classic",
    bots: 0,
    seed: 1,
    autoStart: true,
    tickRate: 10,
    durationTicks: 9000,
  });
  const ana = await seat(url, id, "Ana");
  const page = await open(`${url}/#/${id}/watch`, { before: recordDrawing });
  await stillness(page);
  const { length } = await drawingsOf(page);
  await ticksPass(ana, 20);
  expect(await drawingsOf(page)).toHaveLength(length);
  ana.move(ana.me.row > 0 ? "N" : "S");
  await eventually(async () => (await drawingsOf(page)).length).toBeGreaterThan(length);
});

test("ground that is drawn again only where skills have changed it is the same as ground that is drawn afresh", async () => {
  const clock = new ManualClock();
  const { url } = await serve({ clock });
  const { id } = await createSession(url, { map: "random", seats: 9, bots: 8, seed: 1, autoStart: true });
  const ana = await seat(url, id, "Ana");
  const page = await open(`${url}/#/${id}/watch`, { before: recordDrawing });
  await page.getByText("Whole map").click();
  const fadedTiles = new Set();
  while (fadedTiles.size < 20) {
    await clock.pass(200);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { tick, patches, hazards, rocks } = ana.view;
    for (const { id, endsAt } of [...patches, ...hazards, ...rocks]) if (endsAt - tick < 6) fadedTiles.add(id);
  }
  const ground = () => page.locator(".ground-window > canvas").evaluate((canvas) => canvas.toDataURL());
  await stillness(page);
  const mended = await ground();
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, width: size.width - 50 });
  await eventually(async () => (await ground()) === mended).toBe(false);
  await page.setViewportSize(size);
  await eventually(async () => (await ground()) === mended).toBe(true);
});

test("nothing is drawn while the tab is hidden", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 8, autoStart: true });
  const observer = await observe(url, id);
  const page = await open(`${url}/#/${id}/watch`, { before: recordDrawing });
  await eventually(async () => (await drawingsOf(page)).length).toBeGreaterThan(5);
  // A headless tab is never really hidden.
  const setHidden = (value) =>
    page.evaluate(async (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      await new Promise(requestAnimationFrame);
    }, value);

  await setHidden(true);
  const { length } = await drawingsOf(page);
  await ticksPass(observer, 20);
  expect(await drawingsOf(page)).toHaveLength(length);
  await setHidden(false);
  await eventually(async () => (await drawingsOf(page)).length).toBeGreaterThan(length);
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("with a motion preference of %s, damage numbers move and dialogs animate: %s", async (reducedMotion, moves) => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 0, seats: 4, seed: 1, autoStart: true });
  const [ana, ben] = [await seat(url, id, "Ana"), await seat(url, id, "Ben")];
  const page = await open(`${url}/#/${id}/watch`, { before: recordDrawing, reducedMotion });
  const beside = tileBeside(ben.me, ana.me);
  ana.goto(beside.row, beside.col);
  await eventually(() => ana.me).toMatchObject(beside);
  await eventually(() => ana.view.tick).toBeGreaterThan(ben.me.shieldedUntil);
  await stillness(page);
  ana.strike();

  const number = `${ana.me.weaponDamage}`;
  const places = async () => (await drawingsOf(page)).flatMap(({ texts }) => texts[number]?.x ?? []);
  await eventually(async () => (await places()).length).toBeGreaterThan(1);
  expect(new Set(await places()).size > 1).toBe(moves);
  await button(page, "How to play").click();
  const duration = await page.getByRole("dialog").evaluate((dialog) => getComputedStyle(dialog).animationDuration);
  expect(duration !== "0s").toBe(moves);
  await expectAccessible(page);
});

test("sound is synthesized until it is muted, and the mute is remembered", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 8, seats: 8, autoStart: true, tickRate: 30 });
  const observer = await observe(url, id);
  const countNotes = (page) =>
    page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
  const page = await open(`${url}/#/${id}/watch`, { before: countNotes });
  const notes = () => page.evaluate(() => window.notes);
  await page.getByRole("timer").click();
  await eventually(notes).toBeGreaterThan(0);

  await button(page, "Mute").click();
  await page.reload();
  await page.getByRole("timer").click();
  expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("true");
  await new Promise((resolve) =>
    observer.on("view", (_, events) => events.some(({ type }) => type === "hit") && resolve()),
  );
  await ticksPass(observer, 15);
  expect(await notes()).toBe(0);
});

test("a match is created and started with the keyboard alone", async () => {
  const { url } = await serve();
  const page = await open(url);
  const tabTo = async (target) => {
    await target.waitFor();
    await eventually(async () => {
      await page.keyboard.press("Tab");
      return target.evaluate((element) => element === document.activeElement);
    }).toBe(true);
  };
  await tabTo(page.getByRole("link", { name: "Create a match" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("radio", { name: /^Arena/ }));
  await page.keyboard.press("ArrowRight");
  await tabTo(button(page, "Create"));
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Classic lobby" }).waitFor();
  await tabTo(button(page, "Start"));
  await page.keyboard.press("Space");
  await tabTo(page.getByRole("button", { name: /^Menu/ }));
  await page.keyboard.press("Space");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("names and chat stay text, under a policy that allows no inline script", async () => {
  const { url } = await serve();
  const policy = (await fetch(url)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain("unsafe");

  const { id } = await createSession(url, { map: "open", bots: 0, autoStart: true });
  const markup = "<i>Al</i>";
  const family = "👩‍👩‍👧é".repeat(10);
  const other = await seat(url, id, markup);
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, family);
  await mapOf(page).waitFor();
  other.send({ type: "chat", text: "<img src=x> &amp; <b>bold</b>" });
  await page.getByText(`${markup}: <img src=x> &amp; <b>bold</b>`).first().waitFor({ state: "attached" });
  for (const name of [markup, family]) await region(page, "Scoreboard").getByText(name).waitFor();
  await eventually(() => heroNamed(other, family)).toBeDefined();
});
