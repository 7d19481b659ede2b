import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { cameraOf, clickTile, drawingsOf, drawnAt, recordDrawing } from "./canvas.ts";
import {
  button,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";

const open = useChromium();

const [ROWS, COLS] = [5, 13];
const RULES = "settings: { shrine: none, contact: false }";

/** Paints a thicket at each end of a blank map, by mouse and by keys, and returns the map's file. */
async function drawMap(page) {
  await button(page, "Blank").click();
  for (const [side, tiles] of Object.entries({ Width: COLS, Height: ROWS })) {
    await page.getByLabel(side).fill(`${tiles}`);
    await page.getByLabel(side).blur();
  }
  await page.keyboard.press("6");
  await page.getByLabel("Symmetry").selectOption("Left and right");
  const { x, y, width, height } = await page.getByRole("application", { name: "Drawing" }).boundingBox();
  const middleOf = (row, col) => [x + ((col + 0.5) * width) / COLS, y + ((row + 0.5) * height) / ROWS];
  await page.mouse.move(...middleOf(1, 0));
  await page.mouse.down();
  await page.mouse.move(...middleOf(3, 0));
  await page.mouse.up();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return readFile(await file.path(), "utf8");
}

test("thickets are painted, hide an enemy and yourself, and a replay shows everything or one side", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/editor`, { before: recordDrawing });
  const map = await drawMap(page);
  expect(map.split("\n").slice(2, 4)).toEqual(["TLLLLLLLLLLLT", "TTLLLLLLLLLTT"]);

  const { id, hostToken } = await createSession(url, { map, ruleset: RULES, bots: 0, seed: 1, autoStart: true });
  const bo = await seat(url, id, "Bo", "rogue", hostToken);
  await page.goto(`${url}/#/${id}`);
  await joinAs(page, "Ana");
  await eventually(() => heroNamed(bo, "Ana")).toBeDefined();
  const walk = async (anaCol, boCol) => {
    await clickTile(page, bo.view, { row: 2, col: anaCol });
    bo.goto(2, boCol);
    await eventually(() => bo.me).toMatchObject({ row: 2, col: boCol });
  };
  await region(page, "Hero").waitFor();
  await eventually(() => drawnAt(page, "Ana")).toBeDefined();
  await walk(3, 9);
  await eventually(() => heroNamed(bo, "Ana")).toMatchObject({ row: 2, col: 3 });
  await eventually(() => drawnAt(page, "Bo")).toBeDefined();

  const { length: drawnBefore } = await drawingsOf(page);
  await walk(0, COLS - 1);
  await region(page, "Hero").getByText("Hidden").waitFor();
  await page.getByRole("note", { name: "Hint" }).getByText("The thicket hides you").first().waitFor();
  const textsSince = async () => (await drawingsOf(page)).slice(drawnBefore).map(({ texts }) => Object.keys(texts));
  await eventually(textsSince).toContainEqual(["?", "Ana"]);
  await eventually(async () => (await textsSince()).at(-1)).toEqual(["Ana"]);
  const trace = (await drawingsOf(page)).findLast(({ texts }) => texts["?"]).texts["?"];
  const { left, tilePx } = await cameraOf(page, bo.view);
  expect(Math.floor((trace.x - left) / tilePx)).toBe(COLS - 2);
  const { tick } = bo.view;
  await button(page, "How to play").click();
  await page.getByText("Hide in thickets").waitFor();
  await page.keyboard.press("Escape");

  await eventually(() => bo.view.tick).toBeGreaterThan(tick + 1);
  bo.send({ type: "endMatch" });
  await eventually(() => bo.session.result?.final).toBe(true);
  await page.goto(`${url}/#/replay/${bo.session.result.matchId}/${tick}`);
  const names = async () => Object.keys((await drawingsOf(page)).at(-1).texts).filter((text) => text !== "?");
  await page.getByLabel("What to show").selectOption("As Bo saw it");
  await eventually(names).toEqual(["Bo"]);
  await page.getByLabel("What to show").selectOption("Show everything");
  await eventually(async () => (await names()).sort()).toEqual(["Ana", "Bo"]);
  await expectAccessible(page);
  await button(page, "Highlights").click();
  await page.getByRole("table", { name: "What each hero did" }).waitFor();
});
