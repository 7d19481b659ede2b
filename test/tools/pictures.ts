// `npm run pictures`: takes the pictures of the guides from the built page, in Chromium.
// The match is seeded and its clock is stepped, so a picture shows the same moment until the rules or the bots change.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { join } from "../../dist/client/connection/index.js";
import { distance } from "../../shared/index.ts";
import { launchChromium } from "../e2e/chromium.ts";
import { TICK_MS, takeSeat, withStagedMatch } from "../e2e/staged-match.ts";
import { startBuiltServer } from "../support/built-server.ts";
import { launch, printed } from "../support/process.ts";
import { SCENES, SEED, seasonedPage, WHOLE_MAP, withScene } from "./scenes.ts";

const COMMAND = fileURLToPath(new URL("../../dist/server/cli/main.js", import.meta.url));
const FOLDER = process.argv[2] ?? fileURLToPath(new URL("../../docs/pictures/", import.meta.url));
const SCREEN = { viewport: { width: 1200, height: 720 }, reducedMotion: "reduce" };
const NAME = "Ana";
const MATCH = { seed: SEED, seats: 6, bots: 6 };
/** By then there are scores to see. */
const OPENING_TICKS = 120;
/** Time for the page to draw what it has been sent, and for the camera to arrive. */
const SETTLE_MS = 1200;

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await saveNow(page, name);
}

async function saveNow(page: Page, name: string) {
  const path = resolve(FOLDER, `${name}.jpg`);
  await page.screenshot({ path, quality: 70 });
  console.log(`Wrote ${path}`);
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function beforeAMatch(page: Page) {
  const server = await startBuiltServer({ publicUrl: "https://example.org/game/" });
  const friends = [];
  try {
    await page.goto(server.url);
    await page.getByLabel("Your name").fill(NAME);
    await save(page, "front-page");

    await press(page, "Arena");
    await page.getByRole("button", { name: "Start", exact: true }).waitFor();
    const code = new URL(page.url()).hash.slice(2);
    friends.push(await join(server.url, code, { name: "Ben", class: "wizard" }));
    friends.push(await join(server.url, code, { name: "Cleo", class: "rogue" }));
    await save(page, "lobby");

    await page.goto(`${server.url}/#/create`);
    await page.getByRole("group", { name: "Objective" }).scrollIntoViewIfNeeded();
    await save(page, "objectives");

    await page.goto(`${server.url}/#/editor`);
    await press(page, "Crossroads");
    await save(page, "editor");
  } finally {
    for (const friend of friends) friend.close();
    await server.close();
  }
}

/** Our hero waits in the thicket furthest from the shrines, until it is hidden and skills are about to land. */
async function inAMatch(page: Page, { link, tick }) {
  const order = await takeSeat(page, link, NAME, "Rogue");
  for (;;) {
    const { view } = await tick();
    if (view.match.over) throw new Error("The match had no such moment. Try another SEED.");
    const peace = (tile) => Math.min(...view.shrines.map((shrine) => distance(tile, shrine)));
    const [thicket] = view.thickets.toSorted((a, b) => peace(b) - peace(a));
    await order([{ type: "goto", row: thicket.row, col: thicket.col }]);
    const ours = view.units.find(({ name }) => name === NAME);
    const isAlone = view.units.every((unit) => unit === ours || distance(unit, thicket) > 3);
    if (view.tick > OPENING_TICKS && ours.hidden && isAlone && view.casts.length > 1) break;
  }
  await page.getByRole("region", { name: "Objective" }).waitFor({ state: "hidden" });
  await save(page, "match");
}

async function inEachObjective(browser: Browser) {
  for (const objective of Object.keys(SCENES)) {
    const page = await seasonedPage(browser, WHOLE_MAP);
    await withScene(page, objective, async (play) => {
      await play();
      await page.clock.runFor(TICK_MS);
      await saveNow(page, objective);
      await page.close();
    });
  }
}

/** Plays the contest of the bot writers' guide, and opens its replay as that guide does. */
async function afterAContest(page: Page) {
  const cwd = mkdtempSync(`${tmpdir()}/tilefray-pictures-`);
  const tilefray = (...words: string[]) => execFileSync(process.execPath, [COMMAND, ...words], { cwd });
  try {
    tilefray("starter", "python");
    const field = ["python3 bot.py", "easy", "hard"].flatMap((bot) => ["--bot", bot]);
    process.stdout.write(tilefray("contest", ...field, "--matches", "3", "--ticks", "600", "--replays", "games"));
    const viewer = launch(process.execPath, [COMMAND, "replay", "games/match-1.tilefray", "--no-open"], { cwd });
    try {
      await page.goto((await printed(viewer, /(http:\S+)\s/))[1]);
      await page.getByRole("slider").fill("200");
      await save(page, "replay");
    } finally {
      await viewer.stop();
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** A course's site, after a contest of the built-in bots. */
async function inACourse(page: Page) {
  const cwd = mkdtempSync(`${tmpdir()}/tilefray-pictures-`);
  try {
    const field = ["expert", "hard", "hard", "normal", "easy", "easy"].flatMap((bot) => ["--bot", bot]);
    execFileSync(process.execPath, [COMMAND, "contest", ...field, "--matches", "24", "--out", "site"], { cwd });
    await page.goto(pathToFileURL(resolve(cwd, "site/index.html")).href);
    await save(page, "course");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const browser = await launchChromium();
try {
  const page = await seasonedPage(browser, SCREEN);
  await beforeAMatch(page);
  await withStagedMatch(MATCH, (match) => inAMatch(page, match));
  await afterAContest(page);
  await inACourse(page);
  await page.close();
  await inEachObjective(browser);
} finally {
  await browser.close();
}
