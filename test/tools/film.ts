// `npm run film`: plays each objective in Chromium, and films a few seconds of it for the README. It needs ffmpeg.
// The page's clock is stepped, so the film is smooth however slow a screenshot is.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../e2e/chromium.ts";
import { programNamed } from "../e2e/programs.ts";
import { TICK_MS } from "../e2e/staged-match.ts";
import { SCENES, seasonedPage, WHOLE_MAP, withScene } from "./scenes.ts";

const OUT = process.argv[2] ?? fileURLToPath(new URL("../../docs/fight.gif", import.meta.url));
const FILMED_TICKS = 30;
/** The film is as wide as it can be within this size. */
const MAX_BYTES = 1_650_000;
const WIDTHS_PX = [900, 840, 780, 720, 660];
/** Only what moves is stored again, and without dithering most pixels stay as they were. */
const TO_GIF = "split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";

const ffmpeg = programNamed("FFMPEG", ["ffmpeg"]);
const folder = mkdtempSync(join(tmpdir(), "tilefray-film-"));
const browser = await launchChromium();
try {
  let frames = 0;
  for (const objective of Object.keys(SCENES)) {
    const page = await seasonedPage(browser, WHOLE_MAP);
    const devTools = await page.context().newCDPSession(page);
    await withScene(page, objective, async (play) => {
      for (let ticks = 0; ticks < FILMED_TICKS; ticks++) {
        await play();
        await page.clock.runFor(TICK_MS);
        const { data } = await devTools.send("Page.captureScreenshot", { optimizeForSpeed: true });
        writeFileSync(join(folder, `${frames++}.png`), data, "base64");
      }
      await page.close();
    });
  }
  const input = ["-v", "error", "-y", "-framerate", String(1000 / TICK_MS), "-i", join(folder, "%d.png")];
  const fits = (width) => {
    execFileSync(ffmpeg, [...input, "-lavfi", `scale=${width}:-1:flags=area,${TO_GIF}`, OUT]);
    return statSync(OUT).size <= MAX_BYTES;
  };
  const width = WIDTHS_PX.find(fits);
  if (!width) throw new Error(`The film is larger than ${MAX_BYTES} bytes. Try another SEED.`);
  console.log(`Wrote ${OUT}: ${width} px wide, ${statSync(OUT).size} bytes`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
