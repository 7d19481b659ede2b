import { expect, onTestFinished, test } from "vitest";
import { createSession, getSession, join, listSessions } from "../../client/connection/index.ts";
import { expectFits, SCREENS } from "./fit.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  joinAs,
  mapOf,
  observe,
  PHONE,
  region,
  seat,
  serve,
  talkOf,
  useChromium,
} from "./support.ts";

const open = useChromium();
const calm = { reducedMotion: "reduce" };
const phone = { ...PHONE, deviceScaleFactor: 1 };

/** The narrowest screen, the lowest, and a desktop. */
const screens = SCREENS.filter(({ width }) => [320, 844, 1440].includes(width));

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const list = (page, name) => page.getByRole("list", { name, exact: true });
const openMenu = (page) => page.getByRole("button", { name: /^Menu/ }).click();

async function say(page, text) {
  await page.getByLabel("Chat message").fill(text);
  await page.keyboard.press("Enter");
}

async function gather(url, game, options = {}) {
  const host = await open(url, { ...calm, ...options });
  await host.getByLabel("Your name").fill("Ana");
  await button(host, game).click();
  await button(host, "Start").waitFor();
  return host;
}

async function endMatch(host) {
  await openMenu(host);
  await button(host, "End the match").click();
  await button(host, "End it now").click();
  await host.getByText("Final result").waitFor();
}

async function changeGame(host, fillIn) {
  await button(host, "Change the game").click();
  const form = host.getByRole("dialog", { name: "Change the game" });
  await fillIn(form);
  await button(form, "Change").click();
  await form.waitFor({ state: "detached" });
}

test("friends play arena, teams and a dungeon on one link, and keep their seats, chat and totals", async () => {
  const { url } = await serve();
  const ana = await gather(url, "Arena");
  const code = codeOf(ana);
  expect(await listSessions(url)).toEqual([]);
  const ben = await open(await ana.getByRole("textbox", { name: "Link to play" }).inputValue(), {
    ...calm,
    device: phone,
  });
  await joinAs(ben, "Ben");
  await button(ben, "Ready").waitFor();
  const cy = await seat(url, code, "Cy");
  const seatOf = (name) => cy.session.seats.find((one) => one.name === name);
  await say(ben, "evening all");
  await ana.getByText("Not ready yet: Ben and Cy.").waitFor();
  await button(ben, "Ready").click();
  cy.send({ type: "ready", ready: true });
  await ana.getByText("Everybody is ready.").waitFor();
  const ids = ["Ana", "Ben", "Cy"].map((name) => seatOf(name).id);

  await button(ana, "Remove a bot").click();
  await button(ana, "Start").click();
  await eventually(() => {
    const [shrine] = cy.view.shrines;
    if (shrine) cy.goto(shrine.row, shrine.col);
    return cy.me.points;
  }).toBeGreaterThan(0);
  await endMatch(ana);
  await button(ben, "Rematch").click();
  await ana.getByText("For a rematch: Ben (1 of 3).").waitFor();
  await ben.getByText("For a rematch: you (1 of 3).").waitFor();
  await expectFits(ben, "vote", { screens });
  await expectFits(ana, "host-result", { screens });
  await button(ben, "Rematch").click();
  await ana.getByText("For a rematch").waitFor({ state: "detached" });
  cy.send({ type: "ready", ready: true });
  await ben.getByText("For a rematch: Cy (1 of 3).").waitFor();
  expect(cy.session.phase).toBe("finished");
  await button(ben, "Rematch").click();
  await eventually(() => cy.session).toMatchObject({ phase: "playing", matchNumber: 2 });
  await region(ana, "Result").waitFor({ state: "detached" });

  await endMatch(ana);
  await changeGame(ana, async (form) => {
    await form.getByRole("group", { name: "Teams" }).getByLabel("2").check();
    await form.getByLabel("Hard").check();
    await form.getByText("More options").click();
    await form.getByLabel("Minutes").fill("2");
    await expectAccessible(ana);
    await expectFits(ana, "change-game", { screens });
  });
  expect(cy.session).toMatchObject({ phase: "lobby", teams: 2, botLevel: "hard", durationTicks: 1200, public: false });
  await button(ana, "Move Ben to Orange team").click();
  await list(ben, "Orange team").getByText("Ben").waitFor();
  expect(["Ana", "Ben", "Cy"].map((name) => seatOf(name).team)).toEqual([1, 1, 1]);
  await expectFits(ana, "host-lobby", { screens });
  await button(ana, "Shuffle the teams").click();
  await eventually(() => new Set(["Ana", "Ben", "Cy"].map((name) => seatOf(name).team)).size).toBe(2);
  await button(ana, "Start").click();
  await endMatch(ana);

  const { wins, points } = seatOf("Cy");
  expect(points).toBeGreaterThan(0);
  await changeGame(ana, (form) => form.getByRole("radio", { name: /^Dungeon/ }).check());
  await heading(ben, "Dungeon lobby").waitFor();
  await talkOf(ben).getByText("evening all").waitFor();
  const row = list(ben, "Seats").getByRole("listitem").filter({ hasText: "Cy" });
  expect(await row.textContent()).toMatch(new RegExp(`${wins} wins? · ${points} point`));
  await button(ana, "Start").click();
  await mapOf(ben).waitFor();
  expect(cy.session).toMatchObject({ mode: "dungeon", teams: 0, matchNumber: 4 });
  expect(["Ana", "Ben", "Cy"].map((name) => seatOf(name).id)).toEqual(ids);
});

test("a password is asked of players, spectators and replays, and the invitation skips it", async () => {
  const { url } = await serve();
  const ana = await gather(url, "Teams", { device: phone });
  const code = codeOf(ana);
  const setPassword = (password) =>
    changeGame(ana, async (form) => {
      await form.getByText("More options").click();
      const replace = button(form, "Replace or remove Password");
      if (await replace.count()) await replace.click();
      await form.getByLabel("Password").fill(password);
    });
  await setPassword("open sesame");
  expect(await getSession(url, code)).toMatchObject({ hasPassword: true, teams: 2 });
  const link = await ana.getByRole("textbox", { name: "Link to play" }).inputValue();
  await ana.getByRole("img", { name: `QR code for ${link}`, exact: true }).waitFor();

  const ben = await open(link, calm);
  await joinAs(ben, "Ben");
  await button(ben, "Leave").waitFor();
  expect(ben.url()).toBe(`${url}/#/${code}`);
  await ben.goto(`${url}/#/${code}/tv`);
  await ben.getByRole("img", { name: `QR code for ${link}`, exact: true }).waitFor();
  await ben.goto(url);

  const cy = await open(`${url}/#/${code}`, calm);
  await cy.getByLabel("Password").fill("open barley");
  await joinAs(cy, "Cy");
  await cy.getByText("That is not this session's password.").waitFor();
  await expectFits(cy, "gate", { screens });
  await cy.getByLabel("Password").fill("open sesame");
  await button(cy, "Join").click();
  await button(cy, "Leave").click();

  await setPassword("second");
  await cy.goto(link.replace("?", "/watch?"));
  await cy.getByLabel("Password").fill("second");
  await button(cy, "Watch").click();
  await cy.getByText("You are watching").waitFor();

  await button(ana, "Start").click();
  await endMatch(ana);
  const invited = await cy.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
  const [replay] = `${url}/${invited}`.split("?");
  await cy.goto(replay);
  await button(cy, "Download").waitFor();
  await cy.close();
  const di = await open(replay, { ...calm, expects: /status of 40[13]/ });
  await di.getByLabel("Password").fill("open sesame");
  await button(di, "Watch").click();
  await di.getByText("That is not this session's password.").waitFor();
  await di.getByLabel("Password").fill("second");
  await button(di, "Watch").click();
  await button(di, "Download").waitFor();
  await di.close();

  await changeGame(ana, (form) => form.getByLabel("Easy").check());
  expect((await getSession(url, code)).hasPassword).toBe(true);
  await setPassword("");
  expect((await getSession(url, code)).hasPassword).toBe(false);
});

test("a spectator chats by name and queues for a seat, and the host can mute, kick and undo both", async () => {
  const { url } = await serve();
  const { id: code, hostToken } = await createSession(url, { map: "open", seats: 1, bots: 0 });
  const ben = await join(url, code, { name: "Ben", class: "rogue" });
  onTestFinished(() => ben.close());
  const before = (page) =>
    page.addInitScript(
      ([name, ticket]) => sessionStorage.setItem(name, ticket),
      [`tilefray.${code}`, JSON.stringify({ hostToken })],
    );
  const host = await open(`${url}/#/${code}/watch`, { ...calm, before });
  const di = await open(`${url}/#/${code}/watch`, { ...calm, device: phone });
  await button(di, "Change name").click();
  await di.getByLabel("Your name").fill("Ben");
  await button(di, "Save").click();
  await di.getByRole("dialog").getByRole("alert").waitFor();
  await di.getByLabel("Your name").fill("Di");
  await expectFits(di, "chat-name", { screens });
  await button(di, "Save").click();
  await di.getByText("You are Di.").waitFor();
  await say(di, "go on, Ben");
  await talkOf(host).getByText("Di (watching): go on, Ben").waitFor();

  await button(host, "Mute Di").click();
  await list(di, "Watching").getByText("you · muted").waitFor();
  await button(host, "Unmute Di").click();
  await button(host, "Silence spectators").click();
  await di.getByPlaceholder("Spectators' chat is off").waitFor();
  await say(host, "quiet, please");
  await eventually(() => ben.chat.at(-1).text).toBe("quiet, please");
  await button(host, "Let spectators chat").click();

  await button(host, "Kick Di").click();
  await button(di, "Try again").click();
  await heading(di, "You were removed").waitFor();
  await button(list(host, "Kicked or muted"), "Let back Di").click();
  await list(host, "Kicked or muted").waitFor({ state: "detached" });
  await button(di, "Try again").click();

  const queue = async () => {
    await button(di, "Queue for a seat").click();
    await button(di, "Queue").click();
    await di.getByText("The next free seat is yours.").waitFor();
  };
  await queue();
  await expectFits(di, "queue", { screens });
  await button(di, "Leave the queue").click();
  await queue();
  await list(host, "Watching").getByText("number 1 in the queue").waitFor();
  await expectAccessible(host);
  ben.leave();
  await button(di, "Ready").waitFor();
  expect((await observe(url, code)).session.seats).toMatchObject([{ name: "Di" }]);
});
