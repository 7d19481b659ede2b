import { execSync } from "node:child_process";
import { medians, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { OPENING_TICKS, runTrial, SEED, SHOTS } from "./page/trial.js";
import { DESKTOP, launchChromium } from "./page/typed.js";

const HEROES = [8, 50, 200];
const THROTTLE = 4;
const TITLES = { player: "A player's hero", action: "The action", whole: "The whole map" };

export async function measure({ build, runs, seconds = 10, warmUp = 5 }) {
  if (build) execSync("npx vite build", { cwd: new URL("../../..", import.meta.url), stdio: ["ignore", 2, 2] });
  const browser = await launchChromium();
  try {
    const timing = { seconds, warmUp, throttle: THROTTLE };
    const rows = [];
    for (const heroes of HEROES) {
      for (const shot of Object.keys(SHOTS)) {
        console.error(`${heroes} heroes: ${TITLES[shot]}`);
        const trials = [];
        for (let run = 0; run < runs; run++) trials.push(await runTrial(browser, { heroes, shot, ...timing }));
        rows.push({ heroes, shot, ...medians(trials) });
      }
    }
    const match = { seed: SEED, openingTicks: OPENING_TICKS };
    return { rows, method: { runs, ...timing, ...match, ...DESKTOP, chromium: browser.version(), machine: MACHINE } };
  } finally {
    await browser.close();
  }
}

export function describe({ rows, method: { runs, seconds, throttle, viewport, chromium, machine } }) {
  return [
    `CPU time of the page's main thread for each frame drawn, in an arena of bots, with the CPU slowed ${throttle} times.
Median of ${runs}, ${seconds} s each. ${machine.cpu}, ${machine.cores} cores, Chromium ${chromium} at ${viewport.width} × ${viewport.height}.`,
    table([
      ["Heroes", "Camera on", "Script, ms", "Whole thread, ms", "Frames a second"],
      ...rows.map(({ heroes, shot, scriptMs, threadMs, framesPerSecond }) => [
        heroes,
        TITLES[shot],
        ...[scriptMs, threadMs, framesPerSecond].map((figure) => figure.toFixed(1)),
      ]),
    ]),
  ].join("\n\n");
}
