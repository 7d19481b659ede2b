import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { listSessions } from "../../client/connection/index.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  mapOf,
  observe,
  PHONE,
  refuseStorage,
  serve,
  useChromium,
} from "./support.ts";
import { fingersOn } from "./touch.ts";

const open = useChromium();

const boardOf = (page) => page.getByRole("application", { name: "Drawing" });

/** The drawing, as the file that the editor gives for it. */
async function rowsOf(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return (await readFile(await file.path(), "utf8")).trim().split("\n");
}

/** Starts from a blank map of 7 × 5, and returns a function that finds a tile on the screen. */
async function startSmall(page) {
  await button(page, "Blank").click();
  for (const [side, tiles] of [
    ["Width", "7"],
    ["Height", "5"],
  ]) {
    await page.getByLabel(side).fill(tiles);
    await page.getByLabel(side).blur();
  }
  return async (row, col) => {
    await boardOf(page).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await boardOf(page).boundingBox();
    return [x + ((col + 0.5) * width) / 7, y + ((row + 0.5) * height) / 5];
  };
}

async function openFile(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "A file").click()]);
  await chooser.setFiles({ name: "map.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a map is drawn with the mouse, mended, kept through a reload, played and come back to", async () => {
  const { url } = await serve();
  const page = await open(url);
  await page.getByRole("link", { name: "Draw a map" }).click();
  const pointAt = await startSmall(page);
  await page.mouse.move(...(await pointAt(0, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(4, 4)));
  await page.mouse.up();
  await page.getByText("Row 1: the ground in column 6 cannot be reached").waitFor();
  expect(await button(page, "Play").isDisabled()).toBe(true);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Woods" }).check();
  await page.getByRole("radio", { name: "Fill" }).check();
  await page.mouse.click(...(await pointAt(0, 6)));
  await page.getByRole("radio", { name: "Brush" }).check();
  await page.mouse.click(...(await pointAt(2, 4)));
  await page.getByText("Ready to play").waitFor();
  const rows = ["LLLL#WW", "LLLL#WW", "LLLLWWW", "LLLL#WW", "LLLL#WW"];
  await button(page, "Canyon").click();
  await button(page, "Undo").click();
  expect(await rowsOf(page)).toEqual(rows);

  // A size takes effect when its field is left, even by a click on the map.
  await page.getByLabel("Height").fill("4");
  await page.mouse.click(...(await pointAt(0, 0)));
  expect(await rowsOf(page)).toEqual(rows.slice(0, 4));
  await button(page, "Undo").click();

  await page.reload();
  await button(page, "Play").click();
  await mapOf(page).waitFor();
  expect((await observe(url, codeOf(page))).view.rooms[0].tiles).toEqual(rows);
  expect(await listSessions(url)).toEqual([]);
  await button(page, "Edit the map").click();
  expect(await rowsOf(page)).toEqual(rows);
});

test("without storage, a map is drawn with the keys, played, and hosted", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/editor`, { before: refuseStorage });
  await startSmall(page);
  await page.getByLabel("Symmetry").selectOption("Half turn");
  await boardOf(page).focus();
  for (const keys of ["4", "Space+ArrowRight", "ArrowDown", "5", "Enter", "ArrowDown", "Enter", "Control+z"]) {
    await page.keyboard.press(keys);
  }
  await page.getByText("Row 3, column 2: Land").waitFor();
  const rows = ["DDLLLLL", "L#LLLLL", "LLLLLLL", "LLLLL#L", "LLLLLDD"];
  await button(page, "Play").click();
  await button(page, "Edit the map").click();
  await button(page, "Host a match").click();
  await button(page, "Create").click();
  await page.getByText("Custom map").waitFor();
  expect((await observe(url, codeOf(page))).view.rooms[0].tiles).toEqual(rows);
});

test("on a phone one finger paints, two do not, and the largest map leaves the page its width", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/editor`, { device: PHONE });
  const pointAt = await startSmall(page);
  const fingers = await fingersOn(page);
  const touch = async (type, ...tiles) => {
    const points = await Promise.all(tiles.map((tile) => pointAt(...tile)));
    await fingers(type, ...points.map(([x, y], id) => ({ x, y, id })));
  };
  await touch("touchStart", [0, 0]);
  await touch("touchMove", [0, 5]);
  await touch("touchEnd");
  await touch("touchStart", [3, 1]);
  await touch("touchStart", [3, 1], [3, 4]);
  await touch("touchEnd");
  expect(await rowsOf(page)).toEqual(["######L", ...Array(4).fill("LLLLLLL")]);

  for (const width of ["100", "101"]) {
    await page.getByLabel("Width").fill(width);
    await page.getByLabel("Width").blur();
  }
  expect((await rowsOf(page))[0]).toHaveLength(100);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await button(page, "Play").click();
  await page.getByRole("button", { name: /^Menu/ }).click();
  await button(page, "Back to the editor").click();
  expect(await page.getByLabel("Width").inputValue()).toBe("100");
});

test("a file that is no map leaves the drawing alone, and one that cannot be played opens to be mended", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/editor`);
  await startSmall(page);
  await openFile(page, "LLL\n\nLXL\nLLL\n");
  await page
    .getByRole("alert")
    .getByText(/Line 3: .X. is no tile/)
    .waitFor();
  expect(await rowsOf(page)).toEqual(Array(5).fill("LLLLLLL"));
  await openFile(page, "\uFEFFl,l,v\r\nl,#,v\r\nw,w,d\r\n");
  await eventually(() => page.getByRole("status").textContent()).toMatch(/no room for the objective/);
  expect(await rowsOf(page)).toEqual(["LLV", "L#V", "WWD"]);
});
