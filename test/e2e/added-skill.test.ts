import { test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { cameraOf, drawingsOf, recordDrawing } from "./canvas.ts";
import { eventually, mapOf, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

const ROCK = [0xc3, 0xbf, 0xd4, 0xff];
const RULES = `
skills:
  constructor:
    title: Barricade
    shape: wall
    effects: [{ heal: 300 }, { ground: rock, ticks: 40 }]
classes:
  mason: { looksLike: knight, skill: constructor }
`;

test("a skill that house rules add is drawn, and so is the ground that it changes, until that is as it was", async () => {
  const { url } = await serve();
  const map = Array(9).fill("L".repeat(15)).join("\n");
  const request = { map, ruleset: RULES, seats: 2, bots: 0, seed: 1, autoStart: true };
  const { id } = await createSession(url, request);
  const [ana] = [await seat(url, id, "Ana", "mason"), await seat(url, id, "Ben")];
  const page = await open(`${url}/#/${id}/watch`, { before: recordDrawing });
  await page.getByText("Whole map").click();
  await eventually(() => ana.view.tick).toBeGreaterThan(ana.me.shieldedUntil);
  await eventually(async () => (await drawingsOf(page)).length).toBeGreaterThan(0);

  const { row, col } = ana.me;
  const wall = { row, col: col + (col < 7 ? 3 : -3) };
  const { left, top, tilePx } = await cameraOf(page, ana.view);
  const point = [left + (wall.col + 0.5) * tilePx, top + (wall.row + 0.15) * tilePx];
  const colour = () =>
    mapOf(page).evaluate((stage, [x, y]) => {
      const ground = document.querySelector(".ground-window > canvas");
      const [from, to] = [stage, ground].map((canvas) => canvas.getBoundingClientRect());
      return [...ground.getContext("2d").getImageData(x + from.x - to.x, y + from.y - to.y, 1, 1).data];
    }, point);
  ana.send({ type: "skill", ...wall });
  await eventually(colour).toEqual(ROCK);
  await eventually(() => ana.view.rocks).toEqual([]);
  await eventually(colour).not.toEqual(ROCK);
});
