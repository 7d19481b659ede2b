import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS, TICK_RATE } from "../scenarios.js";
import { CATEGORIES, FRAME_MARK, figuresOf } from "./trace.js";
import { DESKTOP, takeSeat, withStagedMatch } from "./typed.js";

export const SEED = 1;
/** By then the bots have met, and have levels and weapons. */
export const OPENING_TICKS = 250;
const NAME = "Ana";

/** How the page comes to show each shot. */
export const SHOTS = {
  /** The hero is sent to the nearest shrine, or else to the middle, so that the camera moves and comes into a fight. */
  async player(page, { link, tick }) {
    const order = await takeSeat(page, link, NAME, "Knight");
    const { units, shrines, rooms } = (await tick()).view;
    const middle = { row: rooms[0].tiles.length >> 1, col: rooms[0].tiles[0].length >> 1 };
    const hero = units.find(({ name }) => name === NAME);
    const away = ({ row, col }) => Math.hypot(row - hero.row, col - hero.col);
    const [{ row, col } = middle] = shrines.toSorted((a, b) => away(a) - away(b));
    await order([{ type: "goto", row, col }]);
  },
  async action(page, { link }) {
    await page.goto(`${link}/watch`);
    await page.getByRole("img", { name: "The map" }).waitFor();
  },
  async whole(page, match) {
    await SHOTS.action(page, match);
    await page.getByRole("button", { name: "Whole map" }).click();
  },
};

/** Gives `use` a page that shows one shot of a match, and a function that plays some seconds of it in real time. */
function withShot(browser, { heroes, shot, objective, checkout, device = DESKTOP }, use) {
  const show = async (match) => {
    for (let tick = 0; tick < OPENING_TICKS; tick++) await match.tick();
    const page = await browser.newPage(device);
    await page.addInitScript(markFrames, FRAME_MARK);
    await SHOTS[shot](page, match);
    return use(page, (seconds) => play(match, seconds)).finally(() => page.close());
  };
  return withStagedMatch({ seed: SEED, seats: heroes, bots: heroes, objective }, show, checkout);
}

/** The stage wipes its canvas once for each frame that it draws. */
function markFrames(mark) {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.isConnected) console.timeStamp(mark);
    clearRect.apply(this, area);
  };
}

async function play(match, seconds) {
  const startMs = performance.now();
  for (let tick = 1; tick <= seconds * TICK_RATE; tick++) {
    await match.tick();
    await sleep(Math.max(0, startMs + tick * TICK_MS - performance.now()));
  }
}

export function runTrial(browser, { seconds, warmUp, throttle, ...setting }) {
  return withShot(browser, setting, async (page, playFor) => {
    const devtools = await page.context().newCDPSession(page);
    await playFor(warmUp);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: throttle });
    await browser.startTracing(page, { categories: CATEGORIES });
    await playFor(seconds);
    return figuresOf(JSON.parse(await browser.stopTracing()).traceEvents);
  });
}
