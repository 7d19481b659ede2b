import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import staticFiles from "@fastify/static";
import fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay } from "../../client/connection/index.ts";
import { BROWSER_FOLDER } from "../../server/package.ts";
import { parseReplay, writeReplay } from "../../shared/formats/replay.ts";
import { distance } from "../../shared/rules/grid.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { launch } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { clickTile, drawnAt, recordDrawing } from "./canvas.ts";
import { plug, withGamepads } from "./gamepads.ts";
import { button, eventually, expectAccessible, observe, region, serve, shownHp, useChromium } from "./support.ts";

const open = useChromium();
const TICK_RATE = 100;

async function finishedMatch() {
  const { url } = await serve();
  const { id } = await createSession(url, {
    map: "open",
    bots: 6,
    seed: 1,
    autoStart: true,
    durationTicks: 400,
    tickRate: TICK_RATE,
  });
  const observer = await observe(url, id);
  await eventually(() => observer.session.result?.final).toBe(true);
  const { matchId, standings } = observer.session.result;
  const file = Buffer.from(await fetchReplay(url, matchId));
  const { value: replay } = parseReplay(file);
  const hpAt = (tick) => Object.fromEntries(replay.at(tick).view.units.map(({ name, hp }) => [`${name}'s HP`, hp]));
  return { url, matchId, standings, file, hpAt };
}

const positionOf = async (page) => Number(await page.getByLabel("Position").inputValue());

test("a recent match is replayed from the front page, with pause, scrubbing, speed and a link to a tick", async () => {
  const { url, matchId, standings, hpAt } = await finishedMatch();
  const page = await open(url);
  await page.getByText(`${standings[0].name} won`).waitFor();
  await page.getByRole("link", { name: "Replay", exact: true }).click();
  await page.getByLabel("Position").waitFor();
  await eventually(() => positionOf(page)).toBe(400);
  await expectAccessible(page);

  await button(page, "Play").waitFor();
  await page.getByLabel("Position").fill("150");
  expect(hpAt(150)).not.toEqual(hpAt(400));
  await eventually(() => shownHp(page)).toEqual(hpAt(150));

  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this moment").inputValue();
  expect(link).toBe(`${url}/#/replay/${matchId}/150`);
  const linked = await open(link, { before: (opened) => opened.clock.install() });
  await eventually(() => shownHp(linked)).toEqual(hpAt(150));

  // From here the page's time passes only when the test says so.
  await linked.clock.pauseAt(Date.now() + 60_000);
  const ticksInAFifth = async (speed) => {
    await linked.getByLabel("Speed").selectOption(speed);
    await linked.clock.runFor(20);
    const before = await positionOf(linked);
    await linked.clock.runFor(200);
    return (await positionOf(linked)) - before;
  };
  await button(linked, "Play").click();
  expect(await ticksInAFifth("0.5")).toBe((0.5 * TICK_RATE) / 5);
  expect(await ticksInAFifth("2")).toBe((2 * TICK_RATE) / 5);
  await button(linked, "Pause").click();
  expect(await ticksInAFifth("1")).toBe(0);
});

test("keys, buttons and a gamepad step by one tick, and a panel has the numbers of the hero picked on the map", async () => {
  const { url, matchId, file } = await finishedMatch();
  const before = (opened) => Promise.all([recordDrawing(opened), withGamepads(opened)]);
  const page = await open(`${url}/#/replay/${matchId}/150`, { before });
  await button(page, "One tick forward").click();
  await eventually(() => positionOf(page)).toBe(151);
  for (const key of ["ArrowLeft", ",", "ArrowLeft", "."]) await page.keyboard.press(key);
  await eventually(() => positionOf(page)).toBe(149);
  await (await plug(page)).press("RT", "RT", "LT");
  await eventually(() => positionOf(page)).toBe(150);

  const { view } = parseReplay(file).value.at(150);
  const living = view.units.filter(({ hp }) => hp > 0);
  const hero = living.find((one) => living.every((other) => other === one || distance(other, one) > 1));
  await button(page, "Whole map").click();
  const shownName = async () => {
    await clickTile(page, view, hero);
    return region(page, "Hero").locator(".name").allTextContents();
  };
  await eventually(shownName).toEqual([hero.name]);
  const numbers = await region(page, "Hero")
    .locator("dl > div")
    .evaluateAll((rows) => Object.fromEntries(rows.map((row) => [...row.children].map((cell) => cell.textContent))));
  expect(numbers).toMatchObject({
    Level: `${hero.level}`,
    Points: `${hero.points}`,
    Row: `${hero.row}`,
    Column: `${hero.col}`,
  });
  await expectAccessible(page);
});

test("a plain file server shows a bot's notes, marks and standard error as text, and is asked for no API", async () => {
  const { file } = await finishedMatch();
  const { value: replay } = parseReplay(file);
  const { id, name, row, col } = replay.at(20).view.units[0];
  const marks = [{ row, col: col + (col > 0 ? -1 : 1), text: "goal", color: "red" }];
  const turns = [
    { tick: 20, notes: ["<b>flee</b>"], marks, stderr: "line 1\n<script>line 2" },
    { tick: 90, notes: ["x".repeat(500)], cut: true },
  ];
  const site = scratchFolder();
  await cp(BROWSER_FOLDER, site, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const html = await readFile(join(site, "index.html"), "utf8");
  await writeFile(join(site, "index.html"), html.replace("</head>", '<meta name="tilefray" content="static"></head>'));
  // The frames follow three lines of text.
  const frames = file.subarray([0, 1, 2].reduce((from) => file.indexOf("\n", from) + 1, 0));
  await writeFile(join(site, "1.tilefray"), writeReplay(replay.match, frames, [{ hero: id, turns }]));
  const server = fastify({ forceCloseConnections: true }).register(staticFiles, { root: site });
  onTestFinished(() => server.close());
  const url = await server.listen({ host: "127.0.0.1", port: 0 });

  const page = await open(`${url}/#/replay/-/20?file=1.tilefray`, { before: recordDrawing });
  await page.getByLabel("Pick a hero").selectOption(`${name} (has notes)`);
  const notes = region(page, "The bot's notes");
  await notes.getByText("<b>flee</b>").waitFor();
  expect(await notes.locator("pre").textContent()).toBe(turns[0].stderr);
  await eventually(() => drawnAt(page, "goal")).toBeDefined();
  expect(await button(page, "Play from here").count()).toBe(0);
  await expectAccessible(page);

  await button(page, "One tick forward").click();
  await notes.getByText("Nothing at this tick.").waitFor();
  await eventually(() => drawnAt(page, "goal")).toBeUndefined();
  await button(notes, "Later").click();
  await notes.getByText("The rest is left out.").waitFor();
  expect(await positionOf(page)).toBe(90);
});

test("a replay is downloaded and opens as a local file, and a cut or foreign file is refused in plain words", async () => {
  const { url, matchId, file, hpAt } = await finishedMatch();
  const page = await open(`${url}/#/replay/${matchId}`, { expects: /status of 404/ });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(download.suggestedFilename()).toBe(`${matchId}.tilefray`);
  expect((await readFile(await download.path())).equals(file)).toBe(true);

  await page.goto(`${url}/#/replay/unheardof`);
  await page.getByRole("heading", { name: "No replay" }).waitFor();
  await page.goto(`${url}/#/replay`);
  const choose = (buffer) =>
    page.getByLabel("Replay file").setInputFiles({ name: "match.tilefray", mimeType: "", buffer });
  await choose(file.subarray(0, -10));
  await page.getByRole("alert").getByText("This replay is cut short").waitFor();
  await choose(Buffer.from("Dear diary"));
  await page.getByRole("alert").getByText("This is not a Tilefray replay").waitFor();
  await expectAccessible(page);
  await choose(file);
  await eventually(() => positionOf(page)).toBe(400);
  expect(await shownHp(page)).toEqual(hpAt(400));
});

test("tilefray replay opens a contest's match in the browser, with no server running", async () => {
  const cwd = scratchFolder();
  const flags = ["--matches", "1", "--ticks", "300", "--replays", "."];
  await runTilefray(["contest", "--bot", "hard", "--bot", "normal", ...flags], { cwd });
  // In place of the system's browser, this notes the address that it is given.
  await writeFile(join(cwd, "xdg-open"), '#!/bin/sh\necho "$1" > address\n', { mode: 0o755 });
  const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}` };
  const viewer = launch(process.execPath, [...TILEFRAY, "replay", "match-1.tilefray"], { cwd, env });
  onTestFinished(() => viewer.stop());
  const page = await open(await until(() => readFile(join(cwd, "address"), "utf8").catch(() => "")), {
    expects: /status of 404/,
  });
  await button(page, "Pause").click();
  await page.getByLabel("Position").fill("250");
  const { view } = parseReplay(await readFile(join(cwd, "match-1.tilefray"))).value.at(250);
  await eventually(() => shownHp(page)).toEqual(
    Object.fromEntries(view.units.map(({ name, hp }) => [`${name}'s HP`, hp])),
  );
  await button(page, "Share").click();
  await page.getByText("These links work only on this computer").waitFor();
});
