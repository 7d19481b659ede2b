import { expect, test } from "vitest";
import { createSession, getSession } from "../../client/connection/index.ts";
import { SCREENS, showOn } from "./fit.ts";
import {
  button,
  codeOf,
  command,
  eventually,
  joinAs,
  mapOf,
  region,
  seat,
  serve,
  talkOf,
  useChromium,
} from "./support.ts";

const open = useChromium();

const DOOM = { type: "addCharacter", character: { name: "Doom", hp: 99_999, xp: 0, weapon: "Club", damage: 99_999 } };

const crowns = (page) => page.getByRole("list", { name: "Podium" }).locator("li > .icon").count();

/** Ana in the browser, in a running match with a host who is outside it. */
async function match(url, options) {
  const { id, hostToken } = await createSession(url, { map: "open", bots: 0, seed: 1, ...options });
  const host = await seat(url, id, "Host", "knight", hostToken);
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana", "Wizard");
  await page.getByText("Waiting for Host").waitFor();
  host.send({ type: "start" });
  await mapOf(page).waitFor();
  return { id, host, page };
}

/** Keeps every card as new as when it appeared, until the returned function is called. */
async function freezeCards(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => devTools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

async function strayClick(target) {
  const { x, y, width, height } = await target.boundingBox();
  await target.page().mouse.click(x + width / 2, y + height / 2);
}

test("a click at the final whistle presses nothing, and a 0-0 draw crowns nobody", async () => {
  const { url } = await serve();
  const { host, page } = await match(url);
  const thaw = await freezeCards(page);
  host.send({ type: "endMatch" });
  await strayClick(button(page, "Rematch"));
  await command(page, "H Host");
  await talkOf(page).getByText("ERROR: the match is over").waitFor();
  await page.keyboard.type("\n\ngg\n");
  await eventually(() => host.chat.length).toBe(1);
  const votes = () => host.session.seats.filter(({ ready }) => ready).length;
  expect(votes()).toBe(0);

  await page.getByRole("heading", { name: "A draw" }).waitFor();
  expect(await crowns(page)).toBe(0);
  await thaw();
  await button(page, "Rematch").click();
  await eventually(votes).toBe(1);
  await page.goto(url);
  await region(page, "Recent matches").getByText("A draw").waitFor();
});

test("a death card takes no stray click or arrow and does not hide a pause, and a lost party has no crown", async () => {
  const { url } = await serve();
  const { host, page } = await match(url, { tickRate: 60 });
  const thaw = await freezeCards(page);
  const stopPausing = host.on("view", (_, events) => {
    const hasFallen = events.some(({ type, unit }) => type === "death" && unit === host.session.seats[1].id);
    if (hasFallen) host.send({ type: "pause", paused: true });
  });
  host.send(DOOM);
  const card = region(page, "Why you fell");
  const paused = page.getByRole("heading", { name: "Paused" });
  await paused.waitFor();
  await strayClick(card.getByRole("radio", { name: "Rogue" }));
  await page.keyboard.press("ArrowRight");
  expect(await card.getByRole("radio", { name: "Wizard" }).isChecked()).toBe(true);
  await thaw();
  await paused.click();

  // After a click that was meant, the class card has the focus, and the arrows still belong to the hero.
  await card.getByRole("radio", { name: "Rogue" }).check();
  await page.keyboard.press("ArrowRight");
  expect(await card.getByRole("radio", { name: "Rogue" }).isChecked()).toBe(true);

  stopPausing();
  host.send({ type: "endMatch" });
  await region(page, "Result").waitFor();
  // The log tells why you fell in this match, and never in an earlier one.
  const recaps = page.getByRole("log").getByText(/^You fell mostly to/);
  await recaps.first().waitFor();
  await host.configure({ mode: "dungeon", bots: 0, autoStart: true });
  await region(page, "Room").waitFor();
  await eventually(() => recaps.count()).toBe(0);
  host.send(DOOM);
  await page.getByText("Nobody got out").waitFor();
  expect(await crowns(page)).toBe(0);
});

test("Live now counts those who are there, and Play passes over a paused match", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "random", botLevel: "easy", seats: 8, autoStart: true });
  const host = await seat(url, id, "Host", "knight", hostToken);
  const gone = await seat(url, id, "Gone");
  gone.move("N");
  gone.close();
  host.send({ type: "pause", paused: true });
  await eventually(() => getSession(url, id)).toMatchObject({ present: 1, paused: true });
  const page = await open(url);
  await region(page, "Live now").getByText("1 of 8 seats · 1 away").waitFor();
  await region(page, "Live now").getByText("Paused").waitFor();
  await button(page, "Play").click();
  await mapOf(page).waitFor();
  expect(codeOf(page)).not.toBe(id);
});

test("a scenario's result has the level, XP, HP, row and column of each hero", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, {
    scenario: "2 2\nLL\nLL\n2\nP 0 0\nW 1 1\n1\n_L\n",
    mode: "classic",
    autoStart: true,
  });
  const page = await open(`${url}/#/${id}/watch`);
  const table = page.getByRole("table", { name: "Standings" });
  await table.waitFor();
  expect(await table.locator("thead th").allTextContents()).toEqual([
    "#",
    "Hero",
    "Level",
    "XP",
    "HP",
    "Row",
    "Column",
  ]);
  const wizard = await table.getByRole("row", { name: "Wizard" }).getByRole("cell").allTextContents();
  expect(wizard.slice(1)).toEqual(["0", "0", "400", "1", "0"]);
});

test("in a long table your own row stays in sight, whatever room the table has", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "open", seats: 21, bots: 0, tickRate: 1 });
  const host = await seat(url, id, "Ben", "wizard", hostToken);
  for (let guest = 2; guest <= 20; guest++) await seat(url, id, `Guest ${guest}`);
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Zoe", "Knight");
  await eventually(() => host.session.seats.length).toBe(21);
  host.send({ type: "start" });
  await eventually(() => host.session.phase).toBe("playing");
  host.send({ type: "endMatch" });
  const ownRow = page.locator(".standings .marked");
  await ownRow.waitFor();
  expect(await ownRow.evaluate((row) => row.rowIndex)).toBeGreaterThan(15);
  for (const screen of [...SCREENS].reverse()) {
    await showOn(page, screen);
    await eventually(async () => {
      const [frame, row] = [await page.locator(".standings").boundingBox(), await ownRow.boundingBox()];
      return row.y >= frame.y && row.y + row.height <= frame.y + frame.height + 1;
    }).toBe(true);
  }
  await showOn(page, SCREENS[0]);
  expect(await page.getByRole("button", { name: `Menu for ${id}`, includeHidden: true }).count()).toBe(1);
});
