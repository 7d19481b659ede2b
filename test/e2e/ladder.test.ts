import { expect, test } from "vitest";
import { createSession, getLeaderboard } from "../../client/connection/index.ts";
import { contest, keyOf } from "../server/ladder/support.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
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

/** A server on which Ana has beaten Bo, in a session with a password. */
async function afterAnaWins() {
  const server = await stoppedClockServer();
  const { players, lead, finish } = await contest(server, ["Ana", "Bo"], { durationTicks: 240, password: "swordfish" });
  await lead(players[0]);
  await finish();
  return server;
}

test("a result shows what the match did to my rating, and the leaderboard marks me", async () => {
  const { url, clock } = await stoppedClockServer();
  const { id, hostToken } = await createSession(url, { seed: 1, bots: 0, seats: 4, tickRate: 4, durationTicks: 240 });
  const bo = await doorsOf(url, id).join("<i>Bo</i>", { key: keyOf("Bo"), hostToken });
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana");
  await until(() => clock.pass(100).then(() => bo.session.seats.length === 2));
  await bo.say({ type: "start" });
  await bo.say({ type: "goto", row: bo.view.shrines[0].row, col: bo.view.shrines[0].col });
  // The browser must have time to answer the server's pings.
  while (!bo.session.result?.final) await clock.pass(2000).then(() => page.title());
  const [, ana] = await getLeaderboard(url);
  await page.getByText(`Your rating: ${ana.rating} −${1000 - ana.rating} · Rank 2`).waitFor();
  await page.goto(url);
  await link(page, "Leaderboard").click();
  await eventually(() => page.getByRole("rowheader").allTextContents()).toEqual(["<i>Bo</i>", "Ana (you)"]);
  await expectAccessible(page);
});

test("my page has my rating and my matches, whose replays open without their password", async () => {
  const { url } = await afterAnaWins();
  const page = await open(url, { device: PHONE, ...as("Ana") });
  await link(page, "My page").click();
  const [{ rating }] = await getLeaderboard(url);
  expect(await region(page, "My rating").textContent()).toContain(`AnaRating${rating}Rank1Wins1Played1`);
  expect(await region(page, "My matches").textContent()).toMatch(new RegExp(`You won.*\\+${rating - 1000}`));
  await expectAccessible(page);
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
