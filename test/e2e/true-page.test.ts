import { expect, onTestFinished, test } from "vitest";
import { createSession, getSession } from "../../client/connection/index.ts";
import { table } from "../support/table.ts";
import { slowLine } from "./slow-line.ts";
import {
  button,
  codeOf,
  command,
  eventually,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";
import { translate } from "./translator.ts";

const open = useChromium();
const FAILED_DIAL = /WebSocket connection to .* failed|net::ERR_/;

const rulesWith = (heroClass) => `classes:\n  ${heroClass}: { looksLike: wizard }\n`;
const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const radio = (scope, name) => scope.getByRole("radio", { name: new RegExp(`^${name}`) });
const MAP = ["LLLLVVVV", "LLLL#VVV", "WWWWDDDD", "WWWWDDDD", "WWWWDDDD"];
const DUNGEON = `name: The Cellar
rooms:
  - { id: 1, name: Stairfoot, description: Mind your head., exits: { N: 2 } }
  - { id: 2, name: Vault, description: It is empty., exits: { S: 1, E: exit } }
`;

test("the join page and the lobby follow the game, and a class that is gone gives way to another", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "open", ruleset: rulesWith("hag"), bots: 0 });
  const host = await seat(url, id, "Host", "knight", hostToken);
  const page = await open(`${url}/#/${id}`);
  await radio(page, "Hag").check();
  await host.configure({ ruleset: rulesWith("bard") });
  await radio(page, "Bard").waitFor();
  await page.reload();
  await page.getByText("the class that you chose is no longer in it").waitFor();
  await button(page, "Join").click();

  await button(page, "Ready").waitFor();
  await radio(page, "Bard").check();
  await page.getByText("Bard · you").waitFor();
  await host.configure({ ruleset: rulesWith("monk"), map: MAP.join("\n") });
  await radio(page, "Monk").waitFor();
  expect(await radio(page, "Knight").isChecked()).toBe(true);
  await eventually(() => page.locator(".lobby-map svg").getAttribute("viewBox")).toBe("0 0 8 5");
});

test("house rules outlast a change of mode, and each mode keeps its settings, in the form and when played", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/create`);
  await page.getByText("More options").click();
  await page.getByLabel("House rules").setInputFiles(textFile("ours.yaml", "name: Ours\n"));
  await radio(page, "Your own").check();
  await page.getByLabel("Map file").setInputFiles(textFile("field.txt", MAP.join("\n")));
  await page.getByText("field.txt").waitFor();
  for (const choice of ["2", "Hard"]) await radio(page, choice).check();
  await page.getByLabel("Seats").fill("6");
  await page.getByLabel("Minutes").fill("7");
  await radio(page, "Dungeon").check();
  await radio(page, "Arena").check();
  for (const file of ["ours.yaml", "field.txt"]) await page.getByText(file).waitFor();
  await button(page, "Create").click();
  await button(page, "Start").waitFor();
  const observer = await observe(url, codeOf(page));
  const arena = { rulesName: "Ours", map: "custom", teams: 2, botLevel: "hard", capacity: 6, durationTicks: 4200 };
  expect(observer.session).toMatchObject(arena);
  const { bots } = observer.session;

  // Each reload comes before the page has heard that its change was made.
  let isDeaf = false;
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => isDeaf || socket.send(message));
  });
  await page.reload();
  const changeTo = async (mode, edit) => {
    await button(page, "Change the game").click();
    await radio(page.getByRole("dialog"), mode).check();
    await edit?.();
    isDeaf = true;
    await button(page, "Change").click();
    await eventually(() => [observer.session.mode, observer.view.match.mode]).toEqual(
      Array(2).fill(mode.toLowerCase()),
    );
    await page.reload({ waitUntil: "commit" });
    isDeaf = false;
  };
  await changeTo("Dungeon", async () => {
    await radio(page, "Easy").check();
    await page.getByLabel("dungeon file").setInputFiles(textFile("cellar.yaml", DUNGEON));
    await page.getByText("cellar.yaml").waitFor();
  });
  await changeTo("Arena");
  expect(observer.session).toMatchObject({ ...arena, bots });
  expect(observer.view.rooms[0].tiles).toEqual(MAP);
  await changeTo("Dungeon");
  expect(observer.session).toMatchObject({ rulesName: "Ours", dungeonName: "The Cellar", difficulty: "easy" });
});

test.each([
  ["after", false],
  ["during", true],
])(
  "a reload keeps a new room's text, and %s a walk does not bring back a revisited one's",
  async (_when, missesTheWalk) => {
    const { url } = await serve();
    const { id } = await createSession(url, { dungeon: DUNGEON, bots: 0, autoStart: true, tickRate: 30 });
    const page = await open("about:blank");
    let isDeaf = false;
    await page.routeWebSocket(/./, (socket) =>
      socket.connectToServer().onMessage((data) => isDeaf || socket.send(data)),
    );
    await page.goto(`${url}/#/${id}`);
    const room = region(page, "Room");
    await joinAs(page, "Ana");
    await room.waitFor();
    await command(page, "north");
    await room.getByText("It is empty.").waitFor();
    await page.reload();
    await room.getByText("It is empty.").waitFor();
    const stairfoot = room.getByRole("heading", { name: "Stairfoot" });
    const observer = await observe(url, id);
    isDeaf = missesTheWalk;
    await command(page, "south");
    await eventually(() => heroNamed(observer, "Ana").room).toBe(0);
    if (!missesTheWalk) await stairfoot.waitFor();
    await page.goto("about:blank");
    isDeaf = false;
    await page.goBack();
    await stairfoot.waitFor();
    expect(await room.textContent()).not.toContain("Mind your head.");
    await button(page, "Look").click();
    await room.getByText("Mind your head.").waitFor();
  },
);

test("Leave gives the seat up once the network is back, also if the tab has been closed", async () => {
  // The clock stands still, so no seat lapses by itself.
  const { url, id } = await table();
  const line = await slowLine(url);
  onTestFinished(line.close);
  await seat(url, id, "Host");
  const players = async () => (await getSession(url, id)).players;
  const page = await open(`${line.url}/#/${id}`, { expects: FAILED_DIAL });
  await joinAs(page, "Ana");
  await button(page, "Ready").waitFor();
  line.cut();
  await page.getByText("The connection was lost").waitFor();
  await button(page, "Leave").click();
  expect(await players()).toBe(2);
  line.mend();
  await eventually(players).toBe(1);

  await page.goto(`${line.url}/#/${id}`);
  await joinAs(page, "Ana");
  await button(page, "Ready").waitFor();
  // This time the page cannot tell that the network is down.
  const release = line.stall();
  await button(page, "Leave").click();
  const next = await page.context().newPage();
  await page.close();
  line.cut();
  release();
  line.mend();
  expect(await players()).toBe(2);
  await next.goto(line.url);
  await eventually(players).toBe(1);
  await eventually(() => next.evaluate(() => localStorage["tilefray.leaving"])).toBe("{}");
});

test("a queued spectator is told of their seat, in a hidden tab by its title and a chime", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", seats: 1, bots: 0, autoStart: true });
  const player = await seat(url, id, "First");
  const page = await open(`${url}/#/${id}/watch`);
  await button(page, "Queue for a seat").click();
  await button(page, "Queue").click();
  await page.getByText("The next free seat is yours").waitFor();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
    }, hidden);
  await setHidden(true);
  player.leave();
  await eventually(() => page.title()).toBe(`You have a seat! · Arena ${id} · Tilefray`);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await page.getByRole("alert").getByText("You have a seat!").waitFor();
  await setHidden(false);
  await eventually(() => page.title()).toBe(`Arena ${id} · Tilefray`);
});

test.each([false, true])("changing text stays right in a translated page (nodes kept: %s)", async (keepsNodes) => {
  const { url, id, hostToken, clock } = await table({ durationTicks: 600 });
  const host = await seat(url, id, "Host", "knight", hostToken);
  const page = await open(`${url}/#/${id}`, { before: (page) => translate(page, { keepsNodes }) });
  const passUntil = (read) => eventually(() => clock.pass(100).then(read));
  await joinAs(page, "Ana");
  await button(page, "Ready").click();
  const heading = await page.locator("h1 > font").elementHandle();
  host.send({ type: "lock", locked: true });
  host.send({ type: "addBot" });
  await passUntil(() => region(page, "Players").locator("header").textContent()).toMatch(
    /in Locked · 3 of 12 · 0 watching$/,
  );
  expect(await button(page, "Ready").locator("> :first-child").getAttribute("class")).toBe("tick");
  // What has not changed keeps its translation.
  expect(await heading.evaluate(({ isConnected }) => isConnected)).toBe(true);

  host.send({ type: "start" });
  await passUntil(() => mapOf(page).count()).toBe(1);
  await clock.pass(100 * (50 - host.view.tick));
  await eventually(() => page.getByRole("timer").textContent()).toBe("0:55");
});
