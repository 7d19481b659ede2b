// `npm run film`: plays a real match in Chromium, and films a fight for the README. It needs ffmpeg.
// Both the server's clock and the page's are stepped, so the film is smooth however slow a screenshot is.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hintsOf } from "../../client/browser/features/help/hints.ts";
import { MAIN_OBJECTIVE } from "../../client/browser/modes/arena/looks.ts";
import { botCommands } from "../../shared/index.ts";
import { launchChromium } from "../e2e/chromium.ts";
import { programNamed } from "../e2e/programs.ts";
import { TICK_MS, takeSeat, withStagedMatch } from "../e2e/staged-match.ts";

const OUT = process.argv[2] ?? fileURLToPath(new URL("../../docs/fight.gif", import.meta.url));
const NAME = "Lucky Fox";
const MATCH = { seed: Number(process.env.SEED ?? 11), seats: 6, bots: 6 };
const SCREEN = { viewport: { width: 1120, height: 630 } };
/** By then there are scores, levels and a kill feed to see. */
const OPENING_TICKS = 300;
const FILMED_TICKS = 70;
const FRAMES_A_TICK = 2;
/** Only what moves is stored again, and without dithering most pixels stay as they were. */
const TO_GIF =
  "split[a][b];[a]palettegen=max_colors=128:stats_mode=diff[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";

const heroIn = (view) => view.units.find(({ name }) => name === NAME);

/** What a hard bot would do in our hero's place. */
function ordersFor(view) {
  const ours = heroIn(view);
  const units = view.units.map((unit) => ({ ...unit, bot: unit === ours, botLevel: "hard" }));
  return botCommands({ ...view, units }).map(({ unit, ...order }) => order);
}

/** Our hero is well, and two enemies are closing in on the same shrine. */
function isFightNear(view) {
  const ours = heroIn(view);
  const within = (tiles, { row, col }) => Math.hypot(row - ours.row, col - ours.col) <= tiles;
  const near = view.units.filter((unit) => unit !== ours && unit.hp > 0 && within(6, unit));
  return ours.hp > 0.8 * ours.maxHp && near.length >= 2 && view.shrines.some((shrine) => within(4, shrine));
}

async function film(page, { link, observer, tick }, folder) {
  await page.clock.install();
  await page.addInitScript(
    (given) => localStorage.setItem("tilefray.hints", JSON.stringify({ given })),
    Object.keys(hintsOf(MAIN_OBJECTIVE)),
  );
  const order = await takeSeat(page, link, NAME, "Pyromancer");
  await page.clock.pauseAt(Date.now() + 1000);
  let frames = 0;
  const play = async ({ filmed }) => {
    const { view } = await tick();
    if (view.match.over) throw new Error("The match had no such fight. Try another SEED.");
    await order(ordersFor(view));
    if (!filmed) return page.clock.fastForward(TICK_MS);
    for (let frame = 0; frame < FRAMES_A_TICK; frame++) {
      await page.clock.runFor(TICK_MS / FRAMES_A_TICK);
      await page.screenshot({ path: join(folder, `${frames++}.png`) });
    }
  };
  while (observer.view.tick < OPENING_TICKS || !isFightNear(observer.view)) await play({ filmed: false });
  for (let ticks = 0; ticks < FILMED_TICKS; ticks++) await play({ filmed: true });
}

const ffmpeg = programNamed("FFMPEG", ["ffmpeg"]);
const folder = mkdtempSync(join(tmpdir(), "tilefray-film-"));
const browser = await launchChromium();
try {
  const page = await browser.newPage(SCREEN);
  await withStagedMatch(MATCH, (match) => film(page, match, folder));
  const rate = String((FRAMES_A_TICK * 1000) / TICK_MS);
  execFileSync(ffmpeg, ["-v", "error", "-y", "-framerate", rate, "-i", join(folder, "%d.png"), "-lavfi", TO_GIF, OUT]);
  console.log(`Wrote ${OUT}`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
