import { expect, test } from "vitest";
import { createSession, getSession } from "../../client/connection/index.ts";
import { showOn } from "./fit.ts";
import { button, eventually, expectAccessible, joinAs, mapOf, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();
const TV = { viewport: { width: 1280, height: 720 } };

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const qrFor = (page, link) => page.getByRole("img", { name: `QR code for ${link}`, exact: true });

async function hosted(url, request) {
  const { id, hostToken } = await createSession(url, { map: "open", bots: 0, ...request });
  return { id, host: await seat(url, id, "Ana", "knight", hostToken) };
}

/** How many rows of the scoreboard can be read without scrolling, with the QR code in sight too. */
function scoresInSight(page) {
  return page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const isWithin = (inner, outer) =>
      box(inner).bottom <= box(outer).bottom + 1 && box(inner).right <= box(outer).right + 1;
    const [side, list] = [document.querySelector(".side"), document.querySelector(".scoreboard > ol")];
    if (!isWithin(document.querySelector(".qr"), side)) return 0;
    const isLegible = (row) => box(row.querySelector(".who")).height <= box(row).height;
    return [...list.children].filter((row) => isWithin(row, list) && isWithin(row, side) && isLegible(row)).length;
  });
}

test("the TV shows every score up to 48, with teams and in a dungeon too, and counts them all", async () => {
  const { url } = await serve();
  const page = await open("about:blank", { device: TV });
  for (const game of [{ bots: 8 }, { bots: 16, teams: 4 }, { bots: 8, mode: "dungeon" }, { bots: 52, teams: 4 }]) {
    const { id } = await createSession(url, { map: "open", ...game, seats: game.bots, autoStart: true, tickRate: 1 });
    await page.goto(`${url}/#/${id}/tv`);
    await qrFor(page, `${url}/#/${id}`).waitFor();
    for (const screen of [TV.viewport, { width: 960, height: 540 }, { width: 1920, height: 1080 }]) {
      await showOn(page, screen);
      expect
        .soft({ game, screen, rows: await scoresInSight(page) })
        .toEqual({ game, screen, rows: Math.min(48, game.bots) });
    }
  }
  await region(page, "Scoreboard").getByText("52 heroes in all").waitFor();
});

test("the TV says when a match is paused, and offers to play only where a newcomer gets a seat", async () => {
  const { url } = await serve();
  const { id, host } = await hosted(url, { seats: 2, bots: 2 });
  const page = await open(`${url}/#/${id}/tv`, { device: TV });
  const offersToWatch = async (code, why) => {
    await page.getByText(why).first().waitFor();
    await qrFor(page, `${url}/#/${code}/watch`).waitFor();
    expect(await page.getByText(/Scan to play|to join/).count()).toBe(0);
  };
  await heading(page, "Scan to play").waitFor();
  host.send({ type: "lock", locked: true });
  await offersToWatch(id, "This match is locked.");
  host.send({ type: "lock", locked: false });
  await heading(page, "Scan to play").waitFor();
  await seat(url, id, "Ben");
  await offersToWatch(id, "This match is full.");

  host.send({ type: "start" });
  host.send({ type: "pause", paused: true });
  await heading(page, "Paused").waitFor();
  await expectAccessible(page);
  host.send({ type: "pause", paused: false });
  await heading(page, "Paused").waitFor({ state: "detached" });

  const scenario = await createSession(url, { mode: "classic", scenario: "2 2\nLL\nLL\n2\nP 0 0\nW 1 1\n1\n_L\n" });
  await page.goto(`${url}/#/${scenario.id}/tv`);
  await offersToWatch(scenario.id, "This scenario plays by itself.");
});

test("the public TV leaves a match that stops being public, with no wait for the list and no invitation", async () => {
  const { url } = await serve();
  const { id, host } = await hosted(url);
  // The TV is given an old list throughout, and only when the test lets its time pass.
  const list = [await getSession(url, id)];
  const page = await open(`${url}/#/tv`, {
    before: async (opened) => {
      await opened.clock.install();
      await opened.route("**/api/sessions", (route) => route.fulfill({ json: list }));
    },
  });
  const isOn = () => qrFor(page, `${url}/#/${id}`).waitFor();
  const isOff = async () => {
    await qrFor(page, `${url}/#/`).waitFor();
    await eventually(() => host.session.spectators).toBe(0);
  };
  await isOn();
  await host.configure({ public: false });
  await isOff();

  await Promise.all([
    page.waitForEvent("websocket").then((socket) => socket.waitForEvent("close")),
    page.clock.fastForward(4000),
  ]);
  expect(await mapOf(page).count()).toBe(0);

  await host.configure({ public: true });
  await isOn();
  await host.configure({ password: "mellon" });
  await isOff();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    host.session.invitation,
  );
});

test("a pinned TV is asked for each new password, and is no way back for a kicked guest", async () => {
  const { url } = await serve();
  const { id, host } = await hosted(url);
  const page = await open(`${url}/#/${id}/tv`);
  await mapOf(page).waitFor();
  for (const password of ["first", "second"]) {
    await host.configure({ password });
    await heading(page, "This match has a password").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    await eventually(() => host.session.invitation).not.toBeNull();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(host.session.invitation);
    await page.getByLabel("Password").fill(password);
    await button(page, "Watch").click();
    await qrFor(page, `${url}/#/${id}?invitation=${host.session.invitation}`).waitFor();
  }

  await page.goto(`${url}/#/${id}`);
  await joinAs(page, "Ben");
  await eventually(() => host.session.seats.length).toBe(2);
  host.send({ type: "kick", seat: host.session.seats[1].id });
  await heading(page, "You were removed").waitFor();
  await page.goto("about:blank");
  await page.goto(`${url}/#/${id}/tv`);
  await heading(page, "You were removed").waitFor();
  host.send({ type: "unkick", person: host.session.barred[0].person });
  await eventually(() => host.session.barred).toEqual([]);
  await button(page, "Try again").click();
  await mapOf(page).waitFor();
});

test("the TV keeps its screen awake: by a wake lock that it renews, or on plain HTTP by a video", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/tv`, {
    before: (opened) =>
      opened.addInitScript(() => {
        window.locks = [];
        navigator.wakeLock.request = async () => {
          const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
          window.locks.push(lock);
          return lock;
        };
      }),
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await eventually(released).toEqual([false]);
  await setHidden(true);
  await setHidden(false);
  await eventually(released).toEqual([true, false]);
  await page.goto(`${url}/#/`);
  await eventually(released).toEqual([true, true]);

  await page.evaluate(() => delete Navigator.prototype.wakeLock);
  await page.goto(`${url}/#/tv`);
  const video = page.locator("video");
  await eventually(() => video.evaluate(({ paused, videoWidth }) => !paused && videoWidth > 0)).toBe(true);
  await page.goto(`${url}/#/`);
  await video.waitFor({ state: "detached" });
});

test("a TV shows each team's whole name clear of its wins", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { objective: "banner", teams: 4, autoStart: true });
  const page = await open(`${url}/#/${id}/tv`, TV);
  const teams = page.getByRole("list", { name: "Teams" });
  await teams.locator(".pips").first().waitFor();
  // As wide as they are late in a long match.
  await teams.locator(".score").evaluateAll((scores) => {
    for (const score of scores) score.textContent = "1,234.5";
  });
  const isCut = await teams.locator("b").evaluateAll((names) => names.map((b) => b.scrollWidth > b.clientWidth));
  expect(isCut).toEqual([false, false, false, false]);
});
