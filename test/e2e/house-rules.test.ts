import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { parseRuleset } from "../../shared/formats/ruleset.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  PHONE,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";

const open = useChromium();

const BOG_NIGHT = `name: Bog night
settings:
  killPoints: 7
classes:
  hag:
    title: Bog Hag
    looksLike: wizard
    hp: { base: 7777, perLevel: 100 }
    home: woods
    abilities: [drain, ignite]
`;

test("house rules are downloaded, refused with their line, mended, chosen again and played", async () => {
  const { url } = await serve();
  const folder = await mkdtemp(join(tmpdir(), "tilefray-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "bog.yaml");
  const page = await open(`${url}/#/create`);
  await page.getByText("More options").click();
  const [start] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download a file to start from").click(),
  ]);
  expect(parseRuleset(await readFile(await start.path()))).toMatchObject({ ok: true, value: { name: "My rules" } });

  await writeFile(file, BOG_NIGHT.replace("woods", "wods"));
  await page.getByLabel("House rules").setInputFiles(file);
  expect(await page.getByRole("alert").textContent()).toMatch(/line 9.*woods/);
  expect(await button(page, "Create").isDisabled()).toBe(true);
  await writeFile(file, BOG_NIGHT);
  await page.getByLabel("House rules").setInputFiles(file);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await expectAccessible(page);
  await button(page, "Create").click();

  await page.getByText("Rules: Bog night").waitFor();
  await page.getByRole("radio", { name: /^Bog Hag.*Frail\. Strongest on Woods/ }).check();
  await page.getByText("Bog Hag · you · host").waitFor();
  const observer = await observe(url, codeOf(page));
  await button(page, "Start").click();
  await region(page, "Hero").getByText("/ 7777").waitFor();
  expect(observer.view.units.filter(({ bot }) => !bot)).toMatchObject([{ class: "hag" }]);
  await button(page, "How to play").click();
  await page.getByRole("dialog").getByText("A kill pays 7 points").waitFor();
  await page.getByText("What each class can do").click();
  await page.getByText(/^Bog Hag.*Drain.*Ignite/).waitFor();

  // The next session knows nothing of the class, and the browser does not ask it for one.
  await page.goto(url);
  expect(await page.getByRole("radio").count()).toBe(4);
  const { id } = await createSession(url, { map: "open", autoStart: true });
  await page.goto(`${url}/#/${id}`);
  await button(page, "Join").click();
  await mapOf(page).waitFor();
});

test("an added class is picked at the door, and its replay tells it from the class that it looks like", async () => {
  const { url } = await serve();
  const request = { ruleset: BOG_NIGHT, bots: 0, durationTicks: 30, tickRate: 30 };
  const { id, hostToken } = await createSession(url, { map: "open", ...request });
  const host = await seat(url, id, "Host", "wizard", hostToken);
  const page = await open(`${url}/#/${id}`);
  await page.getByText("Rules: Bog night").waitFor();
  await joinAs(page, "Ana", "Bog Hag");
  await eventually(() => heroNamed(host, "Ana")?.class).toBe("hag");
  host.send({ type: "start" });
  await eventually(() => host.session.result?.final).toBe(true);

  await page.goto(`${url}/#/replay/${host.session.result.matchId}/5`);
  const figureOf = (title) => region(page, "Scoreboard").getByRole("img", { name: title }).getAttribute("src");
  expect(await figureOf("Bog Hag")).not.toBe(await figureOf("Wizard"));
});

test("twelve classes fit the death card of a phone, and the last can be returned as", async () => {
  const { url } = await serve();
  const added = ["hag", "paladin", "necromancer", "bard", "monk", "druid", "ranger", "warlock"];
  const models = ["wizard", "knight", "pyromancer", "rogue"];
  const lines = added.map((name, index) => `  ${name}: { looksLike: ${models[index % 4]}, hp: { base: 1 } }`);
  const ruleset = ["classes:", ...lines].join("\n");
  const { id, hostToken } = await createSession(url, {
    map: "open",
    ruleset,
    seats: 2,
    bots: 0,
    autoStart: true,
    tickRate: 30,
  });
  const hunter = await seat(url, id, "Hunter", "knight", hostToken);
  const page = await open(`${url}/#/${id}`, { device: PHONE });
  await page.getByRole("radio", { name: /^Warlock/ }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await joinAs(page, "Ana", "Hag");
  await mapOf(page).waitFor();
  hunter.on("view", (_, events) => {
    if (events.some(({ type }) => type === "death")) hunter.send({ type: "pause", paused: true });
  });
  await eventually(() => heroNamed(hunter, "Ana")).toBeDefined();
  hunter.goto(heroNamed(hunter, "Ana").row, heroNamed(hunter, "Ana").col);

  const card = region(page, "Why you fell");
  await card.getByRole("radio", { name: "Warlock" }).check();
  expect(await card.getByRole("radio").count()).toBe(12);
  expect(await card.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await eventually(() => hunter.session.seats.at(-1).class).toBe("warlock");
  hunter.send({ type: "pause", paused: false });
  await eventually(() => heroNamed(hunter, "Ana").class).toBe("warlock");
});
