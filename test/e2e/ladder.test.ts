import { expect, test } from "vitest";
import { createSession, getLeaderboard, setListed, UNRATED_TEXTS } from "../../client/connection/index.ts";
import { contest, keyOf } from "../server/ladder/support.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { expectFits, SCREENS } from "./fit.ts";
import { button, eventually, expectAccessible, joinAs, mapOf, PHONE, region, useChromium } from "./support.ts";

const open = useChromium();

const storedKey = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("tilefray.identity")).key);
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** A browser that belongs to somebody who has played before. */
function as(name) {
  const remember = ([key, name]) => {
    if (localStorage.length > 0) return;
    localStorage.setItem("tilefray.identity", JSON.stringify({ key }));
    localStorage.setItem("tilefray.profile", JSON.stringify({ name }));
  };
  return { before: (page) => page.addInitScript(remember, [keyOf(name), name]) };
}

/** A server on which Ana has beaten Bo. */
async function afterAnaWins(request = {}) {
  const server = await stoppedClockServer();
  const { players, lead, finish } = await contest(server, ["Ana", "Bo"], { durationTicks: 620, ...request });
  await lead(players[0]);
  await finish();
  return server;
}

test("a result says why it was not rated or what it did to my rating, and a private one lists me only if I agree", async () => {
  const { url, clock } = await stoppedClockServer();
  const { id, hostToken } = await createSession(url, {
    map: "open",
    seed: 1,
    bots: 0,
    seats: 4,
    durationTicks: 620,
    public: false,
  });
  const bo = await doorsOf(url, id).join("<i>Bo</i>", { key: keyOf("Bo"), hostToken });
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana");
  await until(() => clock.pass(100).then(() => bo.session.seats.length === 2));
  const playOut = async (matchNumber) => {
    // The browser must have time to answer the server's pings.
    while (!bo.session.result?.final || bo.session.matchNumber < matchNumber)
      await clock.pass(2000).then(() => page.title());
  };
  await bo.say({ type: "start" });
  await clock.pass(1000);
  await bo.say({ type: "endMatch" });
  await playOut(1);
  const tooShort = `Not rated. ${UNRATED_TEXTS["too-short"]}`;
  await page.getByText(tooShort).waitFor();
  const spectator = await open(`${url}/#/${id}/watch`);
  await spectator.getByText(tooShort).waitFor();
  await spectator.close();

  await bo.say({ type: "rematch" });
  await clock.pass(1000);
  await bo.say({ type: "goto", row: bo.view.shrines[0].row, col: bo.view.shrines[0].col });
  await playOut(2);
  await page.getByText("You are not on the public leaderboard.").waitFor();
  await expectFits(page, "unlisted-result", { screens: [SCREENS[0], SCREENS[2], SCREENS.at(-1)] });
  expect(await getLeaderboard(url)).toEqual([]);
  await setListed(url, keyOf("Bo"), true);
  await button(page, "List me as Ana").click();
  const shown = await page.getByText(/^Your rating.*Rank/).textContent();
  const board = await getLeaderboard(url);
  const { rating } = board.find(({ name }) => name === "Ana");
  // Ana may start on a shrine of her own, and then the two can draw and share the first place.
  const place = board.filter((other) => other.rating > rating).length;
  expect(shown).toBe(`Your rating: ${rating} ${["+", "−"][place]}${Math.abs(rating - 1000)} · Rank ${place + 1}`);
  await page.goto(url);
  await link(page, "Leaderboard").click();
  const rows = board.map(({ name }) => (name === "Ana" ? "Ana (you)" : "<i>Bo</i>"));
  await eventually(() => page.getByRole("rowheader").allTextContents()).toEqual(rows);
  await expectAccessible(page);
  await link(page, "My page").click();
  await region(page, "My matches").getByText(tooShort).waitFor();
  await expectFits(page, "my-page", { screens: [SCREENS[0], SCREENS.at(-1)] });
});

test("my page has my rating, my say on being listed, and my matches, whose replays open without their password", async () => {
  const { url } = await afterAnaWins({ password: "swordfish" });
  const page = await open(url, { device: PHONE, ...as("Ana") });
  await link(page, "My page").click();
  await button(page, "List me as Ana").click();
  await button(page, "Take me off").waitFor();
  const [{ rating }] = await getLeaderboard(url);
  expect(await region(page, "My rating").textContent()).toContain(`AnaRating${rating}Rank1Wins1Played1`);
  expect(await region(page, "My matches").textContent()).toMatch(new RegExp(`You won.*\\+${rating - 1000}`));
  await expectAccessible(page);
  await button(page, "Take me off").click();
  await page.getByText("You are not on the public leaderboard.").waitFor();
  expect(await getLeaderboard(url)).toEqual([]);
  await link(page, "Replay").click();
  await mapOf(page).waitFor();
});

test("a link carries me to another device: it holds no key, asks first, and is used up only by a yes", async () => {
  const { url } = await afterAnaWins();
  const laptop = await open(`${url}/#/me`, as("Ana"));
  await button(laptop, "Play on another device").click();
  const carrying = await laptop.getByRole("textbox").inputValue();
  expect(decodeURIComponent(carrying)).not.toContain("lasting-key");
  await laptop.goto(carrying);
  await laptop.getByRole("heading", { name: "That is you already" }).waitFor();

  const phone = await open(carrying, { device: PHONE, expects: /404/, ...as("Bo") });
  await phone.getByText(/This replaces Bo \(rating \d+\)/).waitFor();
  await expectAccessible(phone);
  await phone.reload();
  await button(phone, "No, change nothing").click();
  expect(await region(phone, "My rating").textContent()).toMatch(/^Bo/);

  await phone.goto(carrying);
  await button(phone, "Yes, that is me").click();
  expect(await region(phone, "My rating").textContent()).toMatch(/^Ana/);
  expect(await storedKey(phone)).toBe(keyOf("Ana"));
  await phone.goto(carrying);
  await phone.getByText("This link has been used").waitFor();
});

test("Forget me asks first, then takes me off the ladder and gives the browser a new key", async () => {
  const { url } = await afterAnaWins();
  const page = await open(`${url}/#/me`, as("Ana"));
  await button(page, "Forget me").click();
  expect(await getLeaderboard(url)).toHaveLength(2);
  await button(page, "Forget me for good").click();
  await page.getByRole("heading", { name: "Forgotten" }).waitFor();
  expect(await getLeaderboard(url)).toMatchObject([{ name: "Bo" }]);
  expect(await storedKey(page)).not.toBe(keyOf("Ana"));
});

test("with the ladder off, the page offers no leaderboard and promises no rating", async () => {
  const { url } = await stoppedClockServer({ ladder: false });
  const page = await open(url);
  await link(page, "My page").waitFor();
  await link(page, "Leaderboard").waitFor({ state: "detached" });
  await link(page, "My page").click();
  await region(page, "My matches").waitFor();
  await region(page, "My rating").waitFor({ state: "detached" });
});
