import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { centreOf } from "../../client/browser/stage/brush.ts";
import { aimCamera, toScreen } from "../../client/browser/stage/camera.ts";
import { createSession } from "../../client/connection/index.ts";
import { stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { expectFits, intrudersOf, SCREENS, showOn } from "./fit.ts";
import {
  button,
  codeOf,
  command,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  region,
  seat,
  serve,
  talkOf,
  tileBeside,
  useChromium,
} from "./support.ts";

const open = useChromium();

const DUNGEON = `name: The Cellar
start: 1
rooms:
  - id: 1
    name: Stairfoot
    description: Mind your head, {name}. #1 rule here.
    exits: { N: 2 }
  - id: 2
    name: Wine Vault
    description: Every <b>bottle</b> is empty.
    terrain: desert
    dark: true
    exits: { S: 1, E: exit }
`;

const told = (page, text) => page.getByRole("log", { name: "Events", exact: true }).getByText(text);
const printed = (page, text) => talkOf(page).getByText(text);

test("two players walk an uploaded dungeon to Game over while a spectator watches", async () => {
  const { url } = await serve();
  const ana = await open(url);
  await ana.getByLabel("Your name").fill("Ana");
  await ana.getByRole("link", { name: "Create a match" }).click();
  await ana.getByRole("radio", { name: /^Dungeon/ }).check();
  await ana.getByText("More options").click();
  await ana.getByLabel("Bots fill up to").fill("0");
  await ana.getByLabel("dungeon file").setInputFiles(textFile("cellar.yaml", DUNGEON));
  await button(ana, "Create").click();
  await ana
    .getByRole("alert")
    .getByText(/line 6/)
    .waitFor();
  await button(ana, "Change the game").click();
  await button(ana, "Choose another Dungeon").click();
  await ana.getByLabel("dungeon file").setInputFiles(textFile("cellar.yaml", `\n${DUNGEON}`));
  await ana.getByText("cellar.yaml").waitFor();
  await button(ana, "Change").click();
  await ana
    .getByRole("alert")
    .getByText(/line 7/)
    .waitFor();
  const ben = await open(ana.url());
  await joinAs(ben, "Ben", "Rogue");
  const spectator = await open(`${ana.url()}/watch`);
  await ana.getByText("2 of 8 · 1 watching").waitFor();
  await ben.getByText("The Cellar.").waitFor();
  await button(ana, "Start").click();

  await region(ana, "Scoreboard").getByText("The Cellar").waitFor();
  await region(ana, "Room").getByText("Mind your head, Ana.").waitFor();
  await region(ben, "Room").getByText("Mind your head, Ben.").waitFor();
  await spectator.getByRole("img", { name: "Map of 1 room found: Stairfoot" }).waitFor();
  await expectAccessible(ana);

  await command(ana, "W");
  await printed(ana, "ERROR: there is a wall to the west").waitFor();
  await command(ana, "n");
  await told(ana, "Every <b>bottle</b> is empty.").waitFor();
  await spectator.getByRole("img", { name: "Map of 2 rooms found: Stairfoot, Wine Vault" }).waitFor();
  await command(ana, "south");
  await told(ana, "Ana, you are back in the Stairfoot.").waitFor();
  expect(await region(ana, "Room").textContent()).toBe("StairfootLandLook");
  await button(ana, "Look").click();
  await region(ana, "Room").getByText("Mind your head, Ana.").waitFor();
  await told(ana, "Ana, you are in the Stairfoot.").waitFor();

  for (const page of [ana, ben]) {
    await command(page, "N");
    await region(page, "Room").getByRole("heading", { name: "Wine Vault" }).waitFor();
    await command(page, "E");
    await told(page, "you step out into the open air").waitFor();
  }
  for (const page of [ana, ben, spectator]) await page.getByRole("heading", { name: "Game over" }).waitFor();
  await spectator.getByText("Everybody got out").waitFor();
  expect((await observe(url, codeOf(ana))).view.match.over).toBe(true);
});

const KEEP = `name: The Toll House
rooms:
  - { id: gate, name: Gatehouse, description: The way on is locked., relics: true, potions: 2, danger: 0,
      exits: { N: crypt, E: cellar }, locks: { N: iron } }
  - { id: cellar, name: Cellar, description: "Cell 3 is open.", terrain: desert, monster: warden, key: iron, relics: true,
      camp: true, danger: 0, exits: { W: gate } }
  - { id: crypt, name: Crypt, description: Something stirs., terrain: volcanic, monster: guardian, danger: 0,
      exits: { S: gate, N: exit } }
`;

/** The monsters' numbers are the test's own, so that tuning the game does not change the run. */
const RULES = `name: Short
classes: { knight: { hp: { base: 10000, perLevel: 0 } } }
monsters: { warden: { hp: { base: 1500, perLevel: 0 } }, guardian: { hp: { base: 4500, perLevel: 0 } } }
dungeon: { difficulties: { easy: { hp: 1, damage: 0.4 } } }
`;

const [SMALL_PHONE, PHONE, SIDEWAYS] = SCREENS;
const DESKTOP = SCREENS.at(-1);
const textFile = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });

async function clickTile(page, view, { room, row, col }) {
  const camera = aimCamera(await mapOf(page).boundingBox(), view.rooms[room].tiles, "room", undefined);
  await mapOf(page).click({ position: toScreen(camera, centreOf({ row, col })) });
}

test("a run through a lock, a guarded key, a camp, relics and the guardian, by keyboard, mouse and touch", async () => {
  const { url, clock } = await stoppedClockServer();
  const page = await open(`${url}/#/create`);
  await page.getByRole("radio", { name: /^Dungeon/ }).check();
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByText("More options").click();
  await page.getByLabel("Bots fill up to").fill("0");
  await page.getByLabel("dungeon file").setInputFiles(textFile("keep.yaml", KEEP));
  await page.getByLabel("House rules").setInputFiles(textFile("short.yaml", RULES));
  await page.getByText("short.yaml").waitFor();
  await button(page, "Create").click();
  await page.getByText("Difficulty: easy").waitFor();
  await page.getByRole("radio", { name: /^Knight/ }).check();
  const server = await observe(url, codeOf(page));
  await button(page, "Start").click();
  await eventually(() => server.session.phase).toBe("playing");

  const me = () => server.view.units[0];
  const monster = () => server.view.units.find((unit) => unit.monster && unit.hp > 0 && unit.room === me().room);
  const itemOf = (kind) => server.view.items.find((item) => item.kind === kind);
  // A tick at a time, so that the match stands still at the very view that was waited for.
  const playUntil = async (isDone) => {
    for (let ticks = 0; !(await isDone()); ticks++) {
      expect(ticks, String(isDone)).toBeLessThan(2000);
      const { tick } = server.view;
      await clock.pass(100);
      await until(() => server.view.tick > tick || server.view.match.over);
    }
  };
  const walk = async (exit, isDone) => {
    await command(page, exit);
    await page.keyboard.press("Escape");
    await playUntil(isDone);
  };
  const goTo = async (place, isDone) => {
    await clickTile(page, server.view, place);
    await playUntil(isDone);
  };
  const fits = (name, ...screens) => expectFits(page, name, { screens, also: () => intrudersOf(page) });
  const room = region(page, "Room");
  const offer = room.getByRole("group", { name: "Take one relic" }).getByRole("button");

  await playUntil(() => me().offer.length === 3);
  const { relics } = server.view.match.rules.dungeon;
  const [first, second] = me().offer;
  await offer.first().getByText(relics[first].summary).waitFor();
  await fits("offer", SMALL_PHONE, SIDEWAYS, DESKTOP);
  await page.keyboard.press("2");
  await playUntil(() => me().relics[0] === second);
  await button(page, `Relics: ${relics[second].title}`).waitFor();
  for (const count of [1, 2]) if (itemOf("potion")) await goTo(itemOf("potion"), () => me().potions >= count);

  await walk("N", () => told(page, "The door is locked. It needs the iron key.").isVisible());
  await page.getByRole("img", { name: "Gatehouse (a door needs the Iron key)" }).waitFor();

  await walk("E", () => me().room === 1 && monster());
  await page.getByRole("img", { name: "Cellar (camp; Iron key lies here)" }).waitFor();
  await playUntil(() => me().offer.length === 3);
  await showOn(page, PHONE);
  await offer.last().click();
  await playUntil(() => me().relics.length === 2);
  await showOn(page, DESKTOP);
  if (itemOf("key")) await goTo(itemOf("key"), () => !itemOf("key"));
  await page.getByRole("button", { name: "Keys and relics: Iron key" }).waitFor();
  await goTo({ room: 1, ...server.view.rooms[1].camp }, () => me().hp === me().maxHp);
  await told(page, "You rest by the fire").waitFor();
  await page.keyboard.press("q");
  await page.getByText("You are not hurt").waitFor({ state: "attached" });

  await walk("W", () => me().room === 0);
  await walk("N", () => server.view.marks.length > 0 && me().hp < me().maxHp);
  await told(page, "You turn the iron key in the lock.").waitFor();
  await room.getByRole("meter", { name: "Guardian's HP" }).waitFor({ state: "attached" });
  await fits("guardian", SMALL_PHONE, DESKTOP);
  await page.keyboard.press("q");
  await playUntil(() => me().potions === 1);
  await goTo(monster(), () => monster().hp <= monster().maxHp / 2);
  await room.getByText("Guardian, enraged").waitFor();
  await expectAccessible(page);
  await showOn(page, PHONE);
  await playUntil(() => me().hp < me().maxHp);
  await button(page, "Drink a potion, 1 left").click();
  await playUntil(() => me().potions === 0);
  await showOn(page, DESKTOP);

  await playUntil(() => monster()?.monster !== "guardian");
  await walk("N", () => server.view.match.over);
  await eventually(() => server.session.result?.final).toBe(true);
  await region(page, "Result")
    .getByText(/^Easy · \d:\d\d · 3 rooms found · \d monsters slain$/)
    .waitFor();
  await expectFits(page, "won", { screens: [SMALL_PHONE, SIDEWAYS, DESKTOP] });
  await button(page, "Again on normal").click();
  await eventually(() => server.session).toMatchObject({ phase: "playing", difficulty: "normal", matchNumber: 2 });
});

test("the front page leads to today's dungeon, whose table is on the result and shows a name as text", async () => {
  const { url } = await serve();
  const page = await open(url);
  await page.getByRole("link", { name: "Today's dungeon" }).click();
  await page.getByText("Nobody has tried it yet.").waitFor();
  await page.getByLabel("Your name").fill("<i>Ana</i>");
  await button(page, "Enter").click();
  await page.getByText(/^The dungeon of \d{4}/).waitFor();
  await button(page, "Start").click();
  await region(page, "Room").waitFor();
  await page.getByRole("button", { name: "Menu" }).click();
  await button(page, "End the match").click();
  await button(page, "End it now").click();
  const row = page.getByRole("row", { name: /^1 <i>Ana<\/i> 1 person, 2 bots Lost, 1 room 0:\d\d$/ });
  await row.waitFor();
  await expectFits(page, "daily-result", { screens: [SMALL_PHONE] });
  await page.goto(`${url}/#/daily`);
  await page.getByRole("heading", { name: "Today's best" }).waitFor();
  await row.waitFor();
  await expectFits(page, "daily", { screens: [SMALL_PHONE] });
});

test("the console line speaks the roster language in a live match", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/create`);
  // Ben is to walk to the tile beside the host, which must not be rock.
  await page.getByRole("radio", { name: "Open" }).check();
  await page.getByText("More options").click();
  await page.getByLabel("Seats").fill("4");
  await page.getByLabel("Bots fill up to").fill("0");
  await button(page, "Create").click();
  await button(page, "Start").click();
  await mapOf(page).waitFor();
  const ben = await seat(url, codeOf(page), "Ben");

  await command(page, "A Smeagol 5000 Fishbone 1");
  await eventually(() => heroNamed(ben, "Smeagol")).toMatchObject({ maxHp: 5000, weapon: "Fishbone" });
  // The list is made from the page's own view, which may be behind Ben's.
  await eventually(async () => {
    await command(page, "L");
    return printed(page, /Smeagol \d+ \d+ Fishbone 1/).count();
  }).toBeGreaterThan(0);
  const [download] = await Promise.all([page.waitForEvent("download"), command(page, "W party.txt")]);
  expect(download.suggestedFilename()).toBe("party.txt");
  expect(await readFile(await download.path(), "utf8")).toMatch(/^Smeagol \d+ \d+ Fishbone 1$/m);

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), command(page, "O")]);
  await chooser.setFiles({ name: "foes.txt", mimeType: "", buffer: Buffer.from("Bert 0 7 Club 2\r\n") });
  await eventually(() => ben.view.units.filter((unit) => !unit.class).map(({ name }) => name)).toEqual(["Bert"]);

  const host = ben.view.units.find(({ id }) => id === ben.session.host);
  const beside = tileBeside(host, ben.me);
  ben.goto(beside.row, beside.col);
  await eventually(() => ben.me).toMatchObject(beside);
  await eventually(() => ben.view.tick).toBeGreaterThan(ben.me.shieldedUntil + 10);
  // The console judges reach by the page's own view. A line that Ben says now arrives behind his last step.
  ben.send({ type: "chat", text: "Here I am" });
  await printed(page, "Here I am").waitFor();
  await command(page, "H Ben");
  await printed(page, `${host.name} attacked Ben with Dagger by ${host.weaponDamage} damage.`).waitFor();
  await command(page, "Q");
  await button(page, "Play").waitFor();
  await eventually(() => ben.session.seats.map(({ name }) => name)).toEqual(["Ben"]);
});

test("a spectator is refused the host's commands", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", autoStart: true });
  const page = await open(`${url}/#/${id}/watch`);
  await mapOf(page).waitFor();
  await command(page, "A Smeagol 14 Ring 1");
  await printed(page, "ERROR: only the host can do that").waitFor();
});
