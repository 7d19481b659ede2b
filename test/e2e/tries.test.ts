import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createSession, fetchReplay } from "../../client/connection/index.ts";
import { parseReplay } from "../../shared/formats/replay.ts";
import { ManualClock } from "../support/clock.ts";
import { expectFits, intrudersOf, SCREENS } from "./fit.ts";
import { plug, withGamepads } from "./gamepads.ts";
import {
  button,
  codeOf,
  DESKTOP,
  eventually,
  expectAccessible,
  observe,
  PHONE,
  region,
  seat,
  serve,
  shownHp,
  useChromium,
} from "./support.ts";

const open = useChromium();
const FEW_SCREENS = [0, 4].map((index) => SCREENS[index]);
/** Longer than `nudged` can use up, however slow the machine is. */
const COUNTDOWN_MS = 20_000;

/** A match that Ana has stood through among bots, on a server whose clock moves only by `playUntil`. */
async function afterAMatch(request = {}) {
  const clock = new ManualClock();
  const { url } = await serve({ clock, limits: { countdownMs: COUNTDOWN_MS } });
  const playUntil = async (isSo, ...pages) => {
    for (const from = clock.now(); !(await isSo()); ) {
      expect(clock.now() - from, "the match has run for five minutes").toBeLessThan(300_000);
      await clock.pass(300);
      // A page must keep up, or the server would take it for gone.
      for (const page of pages) await page.evaluate(() => {});
    }
  };
  // A session gathers its notices for a moment of that clock.
  const nudged = (read) => eventually(() => clock.pass(20).then(read));
  const game = { map: "open", bots: 4, seed: 1, durationTicks: 150, autoStart: true, public: false, ...request };
  const { id, hostToken } = await createSession(url, game);
  const ana = await seat(url, id, "Ana", "knight", hostToken);
  await playUntil(() => ana.session.result?.final);
  const { matchId, replayPass } = ana.session.result;
  const { value: replay } = parseReplay(await fetchReplay(url, matchId, { replayPass }));
  return { url, id, ana, matchId, replayPass, replay, playUntil, nudged };
}

/** Waits until a page is in a try, and watches that from outside. */
async function tryOn(page, url) {
  await page.locator(".try-countdown, .lobby").waitFor();
  return observe(url, codeOf(page));
}

const placesIn = ({ units }) => units.map(({ id, row, col, hp }) => ({ id, row, col, hp }));
const peopleIn = ({ session }) => session.seats.filter(({ bot }) => !bot).map(({ id }) => id);
const countdownOn = (page) => page.getByText("Get ready…").waitFor();

test("a viewer plays on from a moment, starts over with one press, and is told how the try compares", async () => {
  const { url, ana, matchId, replay, playUntil, nudged } = await afterAMatch();
  const page = await open(`${url}/#/replay/${matchId}/99`);
  await page.getByLabel("Pick a hero").selectOption("Ana");
  // The list has the focus after a pick, and must leave this key to the replay.
  await page.getByLabel("Pick a hero").press("ArrowRight");
  await eventually(() => page.getByLabel("Position").inputValue()).toBe("100");
  await expectFits(page, "picked", { screens: FEW_SCREENS, also: () => intrudersOf(page) });
  await button(page, "Play from here").click();
  const watcher = await tryOn(page, url);
  expect(watcher.session).toMatchObject({ public: false, countingDown: true });
  expect(peopleIn(watcher)).toEqual([ana.you]);
  expect(placesIn(watcher.view)).toEqual(placesIn(replay.at(100).view));

  await playUntil(() => watcher.view.tick > 110, page);
  await button(page, "Try again").waitFor();
  await expectFits(page, "try", { screens: FEW_SCREENS });
  await page.keyboard.press("Backspace");
  await nudged(() => placesIn(watcher.view)).toEqual(placesIn(replay.at(100).view));
  await countdownOn(page);

  await playUntil(() => watcher.session.result?.final, page);
  await page.getByRole("link", { name: "Watch this try" }).waitFor();
  const rankIn = (standings) => `${standings.find(({ id }) => id === ana.you).rank}`;
  const { comparison, standings } = watcher.session.result;
  const places = page.getByRole("row", { name: /^Place/ }).getByRole("cell");
  expect(await places.allTextContents()).toEqual([comparison.before, replay.match.standings, standings].map(rankIn));
  await page.getByRole("heading", { name: /the real match/ }).waitFor();
  expect(await page.locator(".comparison .real-name").allTextContents()).toEqual(["(Ana)"]);
  await expectAccessible(page);
  await expectFits(page, "try-result", { screens: FEW_SCREENS });

  // A try that is ended early is not judged against the whole match.
  await button(region(page, "Result"), "Try again").click();
  await playUntil(() => watcher.session.phase === "playing", page);
  await page.getByRole("button", { name: /^Menu/ }).click();
  await button(page, "End the match").click();
  await button(page, "End it now").click();
  await playUntil(() => watcher.session.result?.final, page);
  await page.getByRole("link", { name: "Watch this try" }).waitFor();
  expect(await page.locator(".judgement").textContent()).not.toMatch(/real match/);

  await button(page, "Back to the replay").click();
  await eventually(() => page.getByLabel("Position").inputValue()).toBe("100");
  expect(await page.getByLabel("Pick a hero").inputValue()).toBe(`${ana.you}`);
  await button(page, "Play").waitFor();

  // Heroes come in shielded, and can use nothing until that ends.
  const anaAt = (tick) => replay.at(tick).view.units.find(({ id }) => id === ana.you);
  const arrival = replay.ticks.find(anaAt);
  await page.getByLabel("Position").fill(`${arrival}`);
  const wait = `(${anaAt(arrival).shieldedUntil - arrival} ticks)`;
  await eventually(() => region(page, "Hero").getByText(wait).count()).toBe(3);
});

test("a challenge holds only the replay's pass, and a gamepad takes it up with one press", async () => {
  const { url, ana, matchId, replayPass, playUntil, nudged } = await afterAMatch({ password: "open sesame" });
  const page = await open(`${url}/#/replay/${matchId}/60?pass=${replayPass}`);
  await page.getByLabel("Pick a hero").selectOption("Ana");
  await button(page, "Share").click();
  const link = await page.getByLabel("Challenge to play Ana from here").inputValue();
  expect(link).toBe(`${url}/#/replay/${matchId}/60/${ana.you}/try?pass=${replayPass}`);

  const friend = await open(link, { before: withGamepads });
  await region(friend, "Challenge").getByText("Take over Ana at 0:06").waitFor();
  await expectAccessible(friend);
  await expectFits(friend, "challenge", { screens: FEW_SCREENS, also: () => intrudersOf(friend) });
  const pad = await plug(friend);
  await pad.choose(button(friend, "Play from here"));
  const watcher = await tryOn(friend, url);
  expect([watcher.view.tick, peopleIn(watcher)]).toEqual([60, [ana.you]]);

  await playUntil(() => watcher.view.tick > 60, friend);
  await button(friend, "Try again").waitFor();
  await pad.press("View", "Y");
  await nudged(() => watcher.session.countingDown).toBe(true);
  await countdownOn(friend);
});

test("with friends a try waits in its lobby, and its link offers the moment's heroes", async () => {
  const { url, matchId, replay, playUntil, nudged } = await afterAMatch({ teams: 2 });
  const [first, second, third] = replay.at(80).view.units;
  const host = await open(`${url}/#/replay/${matchId}/80`);
  await button(host, "With friends").click();
  await host.getByRole("radio", { name: first.name }).waitFor();
  await button(host, "Start at 0:08").click();
  const watcher = await tryOn(host, url);

  const guest = await open(await host.getByLabel("Link to play", { exact: true }).inputValue(), { device: PHONE });
  await guest.getByRole("radio", { name: "Taken", disabled: true }).waitFor();
  await guest.getByRole("radio", { name: third.name }).tap();
  await expectAccessible(guest);
  await expectFits(guest, "try-gate", { screens: FEW_SCREENS });
  await button(guest, "Join").click();
  await nudged(() => peopleIn(watcher)).toEqual([first.id, third.id]);
  await button(guest, "Ready").waitFor();
  await guest.getByRole("radio", { name: second.name }).click();
  await nudged(() => peopleIn(watcher)).toEqual([first.id, second.id]);
  await guest.reload();
  await button(guest, "Ready").waitFor();
  await expectFits(host, "try-lobby", { screens: FEW_SCREENS });

  await button(host, "Start").click();
  await nudged(() => watcher.session.countingDown).toBe(true);
  await countdownOn(guest);
  await playUntil(() => watcher.view.tick > 80, host, guest);
  // Ana's hero keeps her name, but she is not expected back.
  const remarks = () => region(host, "Scoreboard").locator(".who:has(> small)").allTextContents();
  await eventually(remarks).toEqual(["Ana bot"]);
  expect(peopleIn(watcher)).toEqual([first.id, second.id]);

  // Nor is she in the try's own replay.
  await playUntil(() => watcher.session.result?.final, host, guest);
  await host.goto(`${url}/#/replay/${watcher.session.result.matchId}/90`);
  await host.getByLabel("Position").waitFor();
  await eventually(remarks).toEqual(["Ana bot"]);
});

test("a result and its report lead each player to their own turning point", async () => {
  const { url, id, ana, playUntil, nudged } = await afterAMatch();
  const page = await open(`${url}/#/${id}`);
  await button(page, "Join").click();
  await nudged(() => region(page, "Result").count()).toBe(1);
  ana.send({ type: "rematch" });
  await playUntil(() => ana.session.matchNumber === 2 && ana.session.result?.final, page);
  const { id: hero } = ana.session.seats.find(({ bot, name }) => !bot && name !== "Ana");

  await button(page, "Highlights").click();
  await region(page, "Your turning point").getByRole("link", { name: "Try it" }).waitFor();
  await page.keyboard.press("Escape");
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Retry your turning point" }).click(),
  ]);
  await tab.getByText("The turning point, at").waitFor();
  await tab.keyboard.press("Enter");
  const watcher = await tryOn(tab, url);
  expect(peopleIn(watcher)).toEqual([hero]);
});

test("a file of an earlier release is played from, a little before its end if need be, and Leave leads back to it", async () => {
  const { url } = await serve({ clock: new ManualClock(), limits: { countdownMs: COUNTDOWN_MS } });
  const buffer = readFileSync(new URL("../fixtures/v1/match.tilefray", import.meta.url));
  const { value: replay } = parseReplay(buffer);
  const page = await open(`${url}/#/replay`);
  await page.getByLabel("Replay file").setInputFiles({ name: "old.tilefray", mimeType: "", buffer });
  await page.getByLabel("Position").fill(`${replay.ticks.at(-1)}`);
  await page.setViewportSize(PHONE.viewport);
  await eventually(async () => (await page.getByLabel("Pick a hero").boundingBox()).width).toBeGreaterThan(120);
  await page.setViewportSize(DESKTOP.viewport);
  await button(page, "Play from here").click();
  await page.getByText("The match is over at this moment. You can start a little earlier.").waitFor();
  await page.getByRole("button", { name: /^Start at/ }).click();
  const watcher = await tryOn(page, url);
  const { view } = replay.at(watcher.session.from.tick);
  expect(view.match.over).toBe(false);
  expect(Object.values(await shownHp(page)).sort()).toEqual(view.units.map(({ hp }) => hp).sort());

  await page.getByRole("button", { name: /^Menu for/ }).click();
  await button(page, "Leave").click();
  await eventually(() => page.getByLabel("Position").inputValue()).toBe(`${view.tick}`);
});

test("a dungeon's replay says why it cannot be played from", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { mode: "dungeon", autoStart: true });
  const ana = await seat(url, id, "Ana", "knight", hostToken);
  await eventually(() => ana.me).toBeTruthy();
  ana.send({ type: "endMatch" });
  await eventually(() => ana.session.result?.final).toBe(true);
  const page = await open(`${url}/#/replay/${ana.session.result.matchId}/0/${ana.you}/try`);
  await button(page, "Play from here").click();
  await page.getByRole("dialog").getByText("A dungeon cannot be played from here").waitFor();
});
