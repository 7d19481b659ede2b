import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay } from "../../client/connection/index.ts";
import { parseReplay } from "../../shared/formats/replay.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { launch } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { button, eventually, expectAccessible, observe, serve, shownHp, useChromium } from "./support.ts";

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
