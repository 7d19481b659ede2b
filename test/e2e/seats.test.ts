import { expect, test } from "vitest";
import { createSession, getSession, listSessions } from "../../client/connection/index.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  joinAs,
  observe,
  refuseStorage,
  region,
  seat,
  serve,
  talkOf,
  useChromium,
} from "./support.ts";

const open = useChromium();

const plays = (page, name) => region(page, "Hero").getByText(name, { exact: true }).waitFor();
const playersIn = ({ session }) => session.seats.filter(({ bot }) => !bot);

async function newTab(browser, url) {
  const tab = await browser.newPage();
  await tab.goto(url);
  return tab;
}

/** A window that a page opens starts with a copy of its session storage, as a duplicated tab does. */
async function copyOf(page, url = page.url()) {
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate((to) => void window.open(to), url)]);
  return copy;
}

async function hostInLobby(url) {
  const page = await open(url);
  await page.getByLabel("Your name").fill("Ana");
  await page.getByRole("link", { name: "Create a match" }).click();
  await button(page, "Create").click();
  await button(page, "Start").waitFor();
  return page;
}

test("a closed tab's hero comes back by the link and by Play, though the match is full and locked", async () => {
  const { url } = await serve();
  const options = { map: "random", botLevel: "easy", seats: 2, bots: 0, autoStart: true };
  const { id, hostToken } = await createSession(url, { map: "open", ...options });
  const host = await seat(url, id, "Host", "knight", hostToken);
  let page = await open(`${url}/#/${id}`);
  const browser = page.context();
  await joinAs(page, "Ana");
  await plays(page, "Ana");
  await page.keyboard.press("ArrowUp");
  host.send({ type: "lock", locked: true });
  const [, ana] = playersIn(host);

  for (const link of [page.url(), url]) {
    await page.close();
    await eventually(() => playersIn(host)[1].connected).toBe(false);
    page = await newTab(browser, link);
    if (link === url) await button(page, "Play").click();
    await plays(page, "Ana");
    await eventually(() => playersIn(host)[1]).toEqual(ana);
  }
  expect(await listSessions(url)).toMatchObject([{ id, players: 2, locked: true }]);
});

test("a second tab asks before it takes the hero over, even a copy of the first, and a reload does not", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 0, autoStart: true });
  const first = await open(`${url}/#/${id}`);
  await joinAs(first, "Ana");
  await plays(first, "Ana");
  await first.reload();
  await plays(first, "Ana");

  const copy = await copyOf(first);
  await copy.getByText("Ana is being played in another tab").waitFor();
  await expectAccessible(copy);
  await plays(first, "Ana");
  await button(copy, "Play here instead").click();
  await plays(copy, "Ana");
  await first.getByText("Another tab has taken over your hero").waitFor();
  await first.reload();
  await button(first, "Play here instead").click();
  await plays(first, "Ana");
  expect(await getSession(url, id)).toMatchObject({ players: 1 });
});

test("two people share a browser, each with a name and a seat to come back to, and only one is host", async () => {
  const { url } = await serve();
  const ana = await hostInLobby(url);
  const observer = await observe(url, codeOf(ana));
  let ben = await copyOf(ana);
  await button(ben, "Join as another player").click();
  await joinAs(ben, "Ben", "Rogue");
  await ben.getByText("Waiting for Ana to start").waitFor();
  await button(ana, "Start").click();
  await plays(ben, "Ben");
  await ben.keyboard.press("ArrowUp");
  const seated = playersIn(observer);

  await ben.close();
  await eventually(() => playersIn(observer)[1].connected).toBe(false);
  ben = await newTab(ana.context(), ana.url());
  await button(ben, "Play as Ben").click();
  await plays(ben, "Ben");
  await eventually(() => playersIn(observer)).toEqual(seated);
  await ana.goto(url);
  expect(await ana.getByLabel("Your name").inputValue()).toBe("Ana");
});

test("the host's second screen watches without the host's role, and leads back to the seat", async () => {
  const { url } = await serve();
  const host = await hostInLobby(url);
  const screen = await copyOf(host, `${host.url()}/watch`);
  await screen.getByText("Waiting for Ana to start").waitFor();
  await button(host, "Start").click();
  await plays(host, "Ana");
  await screen.getByRole("link", { name: "Play as Ana" }).click();
  await screen.getByRole("link", { name: "Watch instead" }).click();
  await screen.getByText("You are watching").waitFor();
});

test("with storage blocked a visitor plays, chats, and finds the same seat again while the page is open", async () => {
  const { url } = await serve();
  const page = await open(url, { before: refuseStorage });
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Play").click();
  await plays(page, "Ana");
  await page.keyboard.type("\nhello\n");
  await talkOf(page).getByText("Ana: hello").waitFor();
  await page.goBack();
  await button(page, "Play").click();
  await plays(page, "Ana");
  expect(await listSessions(url)).toMatchObject([{ players: 1 }]);

  const guest = await open(page.url(), { before: refuseStorage });
  await joinAs(guest, "Ben");
  await plays(guest, "Ben");
});

test("every form holds a name to the server's rule, and a real name in any script passes", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 0, autoStart: true });
  await seat(url, id, "Ana");
  const page = await open(url);
  const refuses = async (name, submit, reason) => {
    await page.getByLabel("Your name").fill(name);
    await button(submit === "Play" ? page : page.locator("form.stack"), submit).click();
    await page.getByRole("alert").getByText(reason).waitFor();
  };
  await refuses("\u3164", "Play", "A name must not be blank.");
  await page.goto(`${url}/#/${id}/watch`);
  await button(page, "Take a seat").click();
  await refuses("Bot Ana", "Join", "A name must not look like a bot's.");
  await page.goto(`${url}/#/${id}`);
  await page.getByRole("heading", { name: "Join the arena" }).waitFor();
  await refuses("A".repeat(21), "Join", "A name must have at most 20 characters.");
  await refuses(`Z${"\u0301".repeat(9)}`, "Join", "A name must not stack so many marks");
  await refuses("\u0410n\u0430", "Join", /already has/);
  await joinAs(page, " अनन्या 👩‍🚀 ");
  await plays(page, "अनन्या 👩‍🚀");
});
