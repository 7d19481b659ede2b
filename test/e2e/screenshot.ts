// `npm run screenshot`: joins a real match of bots in Chromium, and photographs it at a lively moment.

import { fileURLToPath } from "node:url";
import { aimCamera } from "../../client/browser/stage/camera.ts";
import { createSession, watch } from "../../client/connection/index.ts";
import { distance } from "../../shared/rules/grid.ts";
import { startBuiltServer } from "../support/built-server.ts";
import { DESKTOP, launchChromium } from "./chromium.ts";

const OUT = process.argv[2] ?? fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));
const NAME = "Lucky Fox";
const SHADES = 56;
/** By then there are scores, levels and a kill feed to see. */
const WARM_UP_TICKS = 350;

/** An enemy's skill is about to land near our hero, who is well, and most others are on their feet and clear of the HUD. */
function isLively(view) {
  const ours = view.units.find(({ name }) => name === NAME);
  const standing = view.units.filter(({ hp }) => hp > 0);
  if (view.tick < WARM_UP_TICKS || !ours || ours.hp < ours.maxHp / 2) return false;
  if (standing.length < 7 || standing.some(({ row }) => row === 0)) return false;
  return view.casts.some(
    (cast) => cast.skill === "meteor" && cast.landsAt - view.tick === 3 && distance(cast, ours) <= 5,
  );
}

/** Shades too close for the eye to tell apart make up a third of the file. */
async function saveWithFewerShades(png, darkroom) {
  const shades = Array.from({ length: SHADES }, (_, index) => index / (SHADES - 1)).join(" ");
  const channels = ["R", "G", "B"].map((name) => `<feFunc${name} type="discrete" tableValues="${shades}"/>`).join("");
  await darkroom.setContent(`
    <img src="data:image/png;base64,${png.toString("base64")}" style="filter: url(#fewer)">
    <svg><filter id="fewer" color-interpolation-filters="sRGB"><feComponentTransfer>${channels}</feComponentTransfer></filter></svg>`);
  await darkroom.locator("img").screenshot({ path: OUT });
}

const server = await startBuiltServer();
const browser = await launchChromium();
try {
  const { id, hostToken } = await createSession(server.url, {
    map: "random",
    seats: 8,
    bots: 8,
    seed: Number(process.env.SEED ?? 11),
    autoStart: true,
  });
  const observer = await watch(server.url, id, { hostToken });
  const page = await browser.newPage(DESKTOP);
  await page.goto(`${server.url}/#/${id}`);
  await page.getByLabel("Your name").fill(NAME);
  await page.getByRole("radio", { name: /^Pyromancer/ }).check();
  await page.getByRole("button", { name: "Join" }).click();
  const map = await page.getByRole("img", { name: "The map" }).boundingBox();
  const { left, top, tilePx } = aimCamera(map, observer.view.rooms[0].tiles, "whole", undefined);

  await new Promise((resolve, reject) => {
    const stop = observer.on("view", (view) => {
      if (isLively(view)) resolve(stop());
      else if (view.match.over) reject(new Error("The match had no lively moment. Try another SEED."));
      else if (view.tick % 20 === 0 && view.units.some(({ name, hp }) => name === NAME && hp > 0)) {
        const { row, col } = view.shrines.at(-1);
        void page.mouse.click(map.x + left + (col + 1.5) * tilePx, map.y + top + (row + 1.5) * tilePx);
      }
    });
  });
  // A mark lasts less time than a screenshot can take, so the match is paused and the notice of that is left out.
  observer.send({ type: "pause", paused: true });
  await page.locator(".notice").evaluate((notice) => notice.remove());
  observer.close();
  await saveWithFewerShades(await page.screenshot(), await browser.newPage(DESKTOP));
  console.log(`Wrote ${OUT}`);
} finally {
  await browser.close();
  await server.close();
}
