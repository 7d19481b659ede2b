import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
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
    description: Mind your head, {name}.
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
  await ana
    .getByLabel("dungeon file")
    .setInputFiles({ name: "cellar.yaml", mimeType: "", buffer: Buffer.from(DUNGEON) });
  await button(ana, "Create").click();
  await button(ana, "Start").waitFor();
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
  expect(await region(ana, "Room").textContent()).toBe("StairfootLook");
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
  await command(page, "L");
  await printed(page, /Smeagol \d+ \d+ Fishbone 1/).waitFor();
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
  await command(page, "H Ben");
  await printed(page, `${host.name} attacked Ben with Dagger by ${host.weaponDamage} damage.`).waitFor();
  await command(page, "Q");
  await button(page, "Play").waitFor();
  await eventually(() => ben.session.seats.map(({ name }) => name)).toEqual(["Ben"]);
});

test("a spectator is refused the host's commands", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { autoStart: true });
  const page = await open(`${url}/#/${id}/watch`);
  await mapOf(page).waitFor();
  await command(page, "A Smeagol 14 Ring 1");
  await printed(page, "ERROR: only the host can do that").waitFor();
});
