import { expect, onTestFinished, test } from "vitest";
import { resume } from "../../client/connection/index.ts";
import { ManualClock } from "../support/clock.ts";
import { expectFits, SCREENS } from "./fit.ts";
import { button, codeOf, eventually, PHONE, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

const rowOf = (page, name) => page.locator(".seats li").filter({ has: page.getByText(name, { exact: true }) });
/** But for players' names, which anybody can press. */
const buttonsIn = (scope) => scope.getByRole("button").and(scope.locator(":not(.name-button)")).allTextContents();

async function lobbyOf(url, game, options) {
  const page = await open(url, { reducedMotion: "reduce", ...options });
  await page.getByLabel("Your name").fill("Ana");
  await button(page, game).click();
  await button(page, "Add a bot").waitFor();
  return page;
}

/** Stops the page's clock, so that the gap between two taps is exact on a machine of any speed. */
async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

async function centreOf(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the second half of a double tap presses nothing that the first put there, by mouse, touch or keyboard", async () => {
  const { url } = await serve();
  const device = { ...PHONE, deviceScaleFactor: 1 };
  const page = await lobbyOf(url, "Arena", { device, before: (opened) => opened.clock.install() });
  const code = codeOf(page);
  for (const name of ["Ben", "Cy", "Di"]) await seat(url, code, name);
  const ed = await seat(url, code, "Ed");
  await rowOf(page, "Ed").waitFor();
  await stopTime(page);
  const people = () => ed.session.seats.filter(({ bot }) => !bot);
  const doubleTap = async (name, tap, gapMs) => {
    await page.clock.runFor(1000);
    const control = button(page, name);
    const place = await centreOf(control);
    // Enter is the chat's key, except on a control that was reached with Tab.
    await control.press("Shift+Tab");
    await page.keyboard.press("Tab");
    await tap(...place);
    await control.waitFor({ state: "detached" });
    await page.clock.runFor(gapMs);
    await tap(...place);
    // The server takes a socket's messages in order, so this line arrives after whatever the taps sent.
    await page.getByLabel("Chat message").fill(name);
    await page.keyboard.press("Enter");
    await eventually(() => ed.chat.at(-1)?.text).toBe(name);
  };

  await doubleTap("Kick Ben", (x, y) => page.mouse.click(x, y), 900);
  await doubleTap("Kick Cy", (x, y) => page.touchscreen.tap(x, y), 100);
  await doubleTap("Mute Di", () => page.keyboard.press("Enter"), 600);
  await doubleTap("Lock", (x, y) => page.touchscreen.tap(x, y), 600);
  await page.clock.runFor(1000);
  await button(page, "Mute Ed").click();
  await eventually(() => people().map(({ name, muted }) => [name, muted])).toEqual([
    ["Ana", false],
    ["Di", true],
    ["Ed", true],
  ]);
  expect(ed.session.locked).toBe(true);

  // A row can also move because somebody leaves, just as the host goes to press.
  await page.clock.runFor(1000);
  await button(page, "Unlock").click();
  await eventually(() => ed.session.locked).toBe(false);
  const [flo] = [await seat(url, code, "Flo"), await seat(url, code, "Gil")];
  await rowOf(page, "Gil").waitFor();
  await page.clock.runFor(1000);
  flo.leave();
  await rowOf(page, "Flo").waitFor({ state: "detached" });
  expect(await button(page, "Kick Gil").isDisabled()).toBe(true);
  await page.clock.runFor(500);
  expect(await button(page, "Kick Gil").isDisabled()).toBe(false);
});

test("the host hands the role over, and a stand-in is shown as one and has no hold on the owner", async () => {
  const clock = new ManualClock();
  const ticking = setInterval(() => clock.advance(50), 50);
  onTestFinished(() => clearInterval(ticking));
  const { url } = await serve({ clock });
  const page = await lobbyOf(url, "Teams");
  const [ben] = [await seat(url, codeOf(page), "Ben"), await seat(url, codeOf(page), "Cy")];
  // A seat that was never used is not kept for its player.
  ben.send({ type: "ready", ready: true });
  await button(page, "Make host Cy").waitFor();
  await expectFits(page, "make-host", { screens: [SCREENS[0], SCREENS.at(-1)] });
  await button(page, "Make host Ben").click();
  await rowOf(page, "Ben").getByText("· host").waitFor();
  expect([ben.isHost, await buttonsIn(rowOf(page, "Cy"))]).toEqual([true, []]);

  ben.close();
  await rowOf(page, "Ben").getByText("host · away").waitFor();
  // A second at a time. One jump could span two of the server's pings, and it would drop everybody for not answering.
  await eventually(() => {
    clock.advance(1000);
    return rowOf(page, "Ana").getByText("stands in for the host").isVisible();
  }).toBe(true);
  await rowOf(page, "Ben").getByText("host · away").waitFor();
  expect(await buttonsIn(rowOf(page, "Ben"))).toEqual([expect.stringMatching(/^Move/)]);
  expect(await buttonsIn(rowOf(page, "Cy"))).toContain("Kick Cy");

  const log = page.getByRole("log", { name: "Chat and console" });
  await log.getByText("You stand in for the host until they are back.").waitFor();

  const back = await resume(url, codeOf(page), ben.token);
  onTestFinished(() => back.close());
  await page.getByText("stands in for the host").waitFor({ state: "detached" });
  expect(await log.locator(".notable").allTextContents()).toEqual([
    "You are no longer the host.",
    "You stand in for the host until they are back.",
    "You are no longer the host.",
  ]);
  expect(await buttonsIn(rowOf(page, "Cy"))).toEqual([]);
});

test("whoever presses Play first can pause their own game, and has no control once a stranger has come", async () => {
  const { url } = await serve();
  const page = await open(url);
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Play").click();
  await page.getByRole("button", { name: /^Menu/ }).click();
  const party = page.locator(".party");
  await button(party, "Pause").waitFor();
  expect(await buttonsIn(party)).toEqual(["Pause", "End the match", "Add a bot", "Remove a bot"]);

  const ben = await seat(url, codeOf(page), "Ben");
  await rowOf(page, "Ben").waitFor();
  expect(await buttonsIn(party)).toEqual([]);
  ben.leave();
  await button(party, "End the match").click();
  await button(party, "End it now").click();
  await button(page, "Change the game").waitFor();

  const cy = await seat(url, codeOf(page), "Cy");
  await button(page, "Change the game").waitFor({ state: "detached" });
  await button(page, "Rematch").click();
  await eventually(() => cy.session.seats.find(({ name }) => name === "Ana").ready).toBe(true);
  expect(cy.session.phase).toBe("finished");
});
