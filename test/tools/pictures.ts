// `npm run pictures`: takes the pictures of the guides from the built page, in Chromium.
// The match is seeded and its clock is stepped, so a picture shows the same moment until the rules or the bots change.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { hintsOf } from "../../client/browser/features/help/hints.ts";
import { MAIN_OBJECTIVE } from "../../client/browser/modes/arena/looks.ts";
import { join } from "../../dist/client/connection/index.js";
import { distance } from "../../shared/index.ts";
import { launchChromium } from "../e2e/chromium.ts";
import { takeSeat, withStagedMatch } from "../e2e/staged-match.ts";
import { startBuiltServer } from "../support/built-server.ts";
import { launch, printed } from "../support/process.ts";

const COMMAND = fileURLToPath(new URL("../../dist/server/cli/main.js", import.meta.url));
const FOLDER = new URL("../../docs/pictures/", import.meta.url);
const SCREEN = { viewport: { width: 1200, height: 720 }, reducedMotion: "reduce" };
const NAME = "Ana";
const MATCH = { seed: Number(process.env.SEED ?? 11), seats: 6, bots: 6 };
/** By then there are scores to see. */
const OPENING_TICKS = 120;
/** Time for the page to draw what it has been sent, and for the camera to arrive. */
const SETTLE_MS = 1200;

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  const path = fileURLToPath(new URL(`${name}.jpg`, FOLDER));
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

    await page.goto(`${server.url}/#/editor`);
    await press(page, "Crossroads");
    await save(page, "editor");
  } finally {
    for (const friend of friends) friend.close();
    await server.close();
  }
}

/** Our hero waits in the thicket nearest to the shrine, until it is hidden and a skill is about to land there. */
async function inAMatch(page: Page, { link, tick }) {
  const order = await takeSeat(page, link, NAME, "Rogue");
  for (;;) {
    const { view } = await tick();
    if (view.match.over) throw new Error("The match had no such moment. Try another SEED.");
    const [shrine] = view.shrines;
    const [thicket] = view.thickets.toSorted((a, b) => distance(a, shrine) - distance(b, shrine));
    await order([{ type: "goto", row: thicket.row, col: thicket.col }]);
    const ours = view.units.find(({ name }) => name === NAME);
    if (view.tick > OPENING_TICKS && ours.hidden && view.casts.some((cast) => distance(cast, shrine) <= 3)) break;
  }
  await save(page, "match");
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

const browser = await launchChromium();
try {
  const page = await browser.newPage(SCREEN);
  await page.addInitScript(
    (given) => localStorage.setItem("tilefray.hints", JSON.stringify({ given })),
    Object.keys(hintsOf(MAIN_OBJECTIVE)),
  );
  await beforeAMatch(page);
  await withStagedMatch(MATCH, (match) => inAMatch(page, match));
  await afterAContest(page);
} finally {
  await browser.close();
}
