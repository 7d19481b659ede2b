import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { OBJECTIVE_NAMES } from "../../../dist/shared/modes/arena/objectives/all.js";
import { medians, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { OPENING_TICKS, runTrial, SEED, SHOTS } from "./page/trial.js";
import { DESKTOP, launchChromium } from "./page/typed.js";

const HEROES = [8, 50, 200];
const THROTTLE = 4;
const TITLES = { player: "A player's hero", action: "The action", whole: "The whole map" };
/** Another checkout plays only this, by naming none, since it may be from before there were others. */
const USUAL_OBJECTIVE = "shrine";

/** `cases` may name numbers of heroes, shots and objectives. */
function settingsOf(cases) {
  const known = [...HEROES, ...Object.keys(SHOTS), ...OBJECTIVE_NAMES].map(String);
  if (cases.some((name) => !known.includes(name))) throw new Error(`--cases takes ${known.join(",")}`);
  const chosen = (all, usual = all) => {
    const named = all.filter((one) => cases.includes(String(one)));
    return named.length > 0 ? named : usual;
  };
  return chosen(HEROES).flatMap((heroes) =>
    chosen(Object.keys(SHOTS)).map((shot) => ({
      heroes,
      shot,
      objectives: chosen(OBJECTIVE_NAMES, [USUAL_OBJECTIVE]),
    })),
  );
}

export async function measure({ build, runs, seconds = 10, warmUp = 5, cases = [], against = [] }) {
  const settings = settingsOf(cases);
  const unbuilt = against.find((folder) => !existsSync(join(folder, "dist/browser/index.html")));
  if (unbuilt) throw new Error(`${unbuilt} has no built page. Run \`npm run build\` there`);
  if (build) execSync("npx vite build", { cwd: new URL("../../..", import.meta.url), stdio: ["ignore", 2, 2] });
  const browser = await launchChromium();
  try {
    const timing = { seconds, warmUp, throttle: THROTTLE };
    const rows = [];
    const others = Object.fromEntries(against.map((folder) => [folder, []]));
    for (const { heroes, shot, objectives } of settings) {
      console.error(`${heroes} heroes: ${TITLES[shot]}`);
      const turns = [
        ...objectives.map((objective) => ({ objective, into: rows, trials: [] })),
        ...against.map((folder) => ({ checkout: resolve(folder), into: others[folder], trials: [] })),
      ];
      // They take turns, so that a slow spell of the machine falls on all alike.
      for (let run = 0; run < runs; run++) {
        for (const { objective, checkout, trials } of turns)
          trials.push(await runTrial(browser, { heroes, shot, objective, checkout, ...timing }));
      }
      for (const { objective = USUAL_OBJECTIVE, into, trials } of turns)
        into.push({ heroes, shot, objective, ...medians(trials) });
    }
    const match = { seed: SEED, openingTicks: OPENING_TICKS };
    const method = { runs, ...timing, ...match, ...DESKTOP, chromium: browser.version(), machine: MACHINE };
    return { rows, against: others, method };
  } finally {
    await browser.close();
  }
}

export function describe({ rows, against, method: { runs, seconds, throttle, viewport, chromium, machine } }) {
  const comparisons = ({ heroes, shot, scriptMs }) =>
    Object.values(against).flatMap((theirs) => {
      const their = theirs.find((row) => row.heroes === heroes && row.shot === shot);
      return [their.scriptMs.toFixed(1), their.framesPerSecond.toFixed(1), (scriptMs / their.scriptMs).toFixed(2)];
    });
  return [
    `CPU time of the page's main thread for each frame drawn, in an arena of bots, with the CPU slowed ${throttle} times.
Median of ${runs}, ${seconds} s each. ${machine.cpu}, ${machine.cores} cores, Chromium ${chromium} at ${viewport.width} × ${viewport.height}.`,
    table([
      [
        ...["Heroes", "Camera on", "Objective", "Script, ms", "Whole thread, ms", "Frames a second"],
        ...Object.keys(against).flatMap((folder) => [`Script in ${folder}`, "Its frames", "Our script over its"]),
      ],
      ...rows.map((row) => [
        row.heroes,
        TITLES[row.shot],
        row.objective,
        ...[row.scriptMs, row.threadMs, row.framesPerSecond].map((figure) => figure.toFixed(1)),
        ...comparisons(row),
      ]),
    ]),
  ].join("\n\n");
}
