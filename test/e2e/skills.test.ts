import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { cameraOf, clickTile, drawingsOf, heroMapPathOf, recordDrawing, stillness } from "./canvas.ts";
import { SCREENS, showOn } from "./fit.ts";
import { slowLine } from "./slow-line.ts";
import {
  button,
  DESKTOP,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  PHONE,
  region,
  seat,
  serve,
  ticksPass,
  useChromium,
} from "./support.ts";
import { fingersOn, pointIn } from "./touch.ts";

const open = useChromium();

const MAP = [
  "LLLLLLVVVVVV",
  "LLLLLLVVVVVV",
  "LLLLLLVVVVVV",
  "LLLLLLVVVVVV",
  "WWWWWWDDDDDD",
  "WWWWWWDDDDDD",
  "W##WWWDDDDDD",
  "WWWWWWDDDDDD",
].join("\n");
const QUICK_SKILLS = "skills: { meteor: { cooldownTicks: 12 }, wildfire: { cooldownTicks: 12, shape: cross } }";

/** Ana, in the browser, and Ben, outside it, in a match on `MAP`. `casts` collects where each of Ana's was aimed. */
async function duel({ ana = "Pyromancer", ben = "knight", device = DESKTOP, ruleset = QUICK_SKILLS, line = {} } = {}) {
  const { url } = await serve();
  const proxy = await slowLine(url, line);
  onTestFinished(proxy.close);
  const { id } = await createSession(url, { map: MAP, ruleset, seats: 2, bots: 0, seed: 1, autoStart: true });
  const rival = await seat(url, id, "Ben", ben);
  const page = await open(`${proxy.url}/#/${id}`, { device, before: recordDrawing });
  await joinAs(page, "Ana", ana);
  await mapOf(page).waitFor();
  const hero = () => heroNamed(rival, "Ana");
  await eventually(() => rival.view.tick - hero()?.shieldedUntil).toBeGreaterThan(0);
  const casts = new Map();
  rival.on("view", (view) => {
    for (const { id, row, col, landsAt } of view.casts) if (id === hero().id) casts.set(landsAt, { row, col });
  });
  /** The tile so far from Ana's, toward the middle of the map. */
  const inward = (rows, cols) => {
    const { row, col } = hero();
    return { row: row + (row < 4 ? rows : -rows), col: col + (col < 6 ? cols : -cols) };
  };
  return {
    page,
    rival,
    hero,
    inward,
    casts: () => [...casts.values()],
    ready: () => eventually(() => rival.view.tick - hero().skillAt).toBeGreaterThan(0),
    async rivalTo(tile) {
      rival.goto(tile.row, tile.col);
      await eventually(() => rival.me).toMatchObject(tile);
      await ticksPass(rival, 3);
      return tile;
    },
  };
}

async function pointAt(page, view, { row, col }) {
  const [{ left, top, tilePx }, { x, y }] = [await cameraOf(page, view), await mapOf(page).boundingBox()];
  await page.mouse.move(x + left + (col + 0.5) * tilePx, y + top + (row + 0.5) * tilePx);
}

const wasDrawn = (page, text) => eventually(async () => (await drawingsOf(page)).some(({ texts }) => text in texts));

test("by keyboard, E says when nobody is in range, casts at the nearest enemy, and is steered by the arrows", async () => {
  const { page, rival, hero, inward, casts, ready, rivalTo } = await duel();
  await page.mouse.move(0, 0);
  await rivalTo(inward(3, 5));
  await page.keyboard.press("e");
  await wasDrawn(page, "No enemy in range").toBe(true);

  const near = await rivalTo(inward(0, 3));
  await page.keyboard.press("e");
  await eventually(casts).toEqual([near]);
  await eventually(() => rival.me.maxHp - rival.me.hp).toBeGreaterThan(0);
  await ready();

  const { row, col } = hero();
  const beside = inward(1, 3);
  await page.keyboard.down("e");
  await page.keyboard.press(beside.row > row ? "ArrowDown" : "ArrowUp");
  await page.keyboard.up("e");
  await eventually(casts).toEqual([near, beside]);
  expect(hero()).toMatchObject({ row, col });
  await ready();

  await page.keyboard.down("e");
  await page.keyboard.press("Escape");
  await page.keyboard.up("e");
  await ticksPass(rival, 8);
  expect(casts()).toHaveLength(2);
});

test("by mouse, the right button previews, a left click cancels, and letting go casts and starts the cooldown", async () => {
  const { page, rival, hero, inward, casts } = await duel({ ruleset: "skills: { meteor: { cooldownTicks: 900 } }" });
  const picture = () => mapOf(page).evaluate((canvas) => canvas.toDataURL());
  const { row, col } = hero();
  await pointAt(page, rival.view, inward(1, 1));
  await stillness(page);
  const plain = await picture();
  await page.mouse.down({ button: "right" });
  await eventually(async () => (await picture()) === plain).toBe(false);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await eventually(async () => (await picture()) === plain).toBe(true);

  await page.mouse.down({ button: "right" });
  await pointAt(page, rival.view, inward(2, 2));
  await page.mouse.up({ button: "right" });
  await eventually(casts).toEqual([inward(2, 2)]);
  expect(hero()).toMatchObject({ row, col });
  await region(page, "Hero")
    .getByText(/^[78]\d$/)
    .waitFor();
  await page.keyboard.press("e");
  await page.getByText(/^Meteor is ready in \d+ s$/).waitFor({ state: "attached" });
  await expectAccessible(page);

  await clickTile(page, rival.view, { row: 6, col: 2 });
  await eventually(() => Math.abs(hero().row - 6) + Math.abs(hero().col - 2)).toBe(1);
});

test("by touch, a tap casts at the nearest enemy, a drag aims, and a drag back cancels", async () => {
  const { page, rival, hero, inward, casts, ready, rivalTo } = await duel({ device: PHONE });
  const touch = await fingersOn(page);
  const near = await rivalTo(inward(0, 3));
  await button(page, "Cast Meteor").tap();
  await eventually(casts).toEqual([near]);
  await ready();

  const { x, y } = await pointIn(button(page, "Cast Meteor"));
  const beside = inward(1, 0);
  const aside = { x, y: y + 24 * (beside.row - hero().row) };
  await touch("touchStart", { x, y });
  await touch("touchMove", aside);
  await touch("touchEnd");
  await eventually(casts).toEqual([near, beside]);
  await ready();

  await touch("touchStart", { x, y });
  await touch("touchMove", aside);
  await page.locator(".dragged").waitFor();
  await touch("touchMove", { x, y });
  await touch("touchEnd");
  await ticksPass(rival, 8);
  expect(casts()).toHaveLength(2);
  await expectAccessible(page);
});

test("on a slow line, a hero who changes places by a skill slides all the way there and never back", async () => {
  const { page, rival, hero, inward, rivalTo } = await duel({ ben: "wizard", line: { delayMs: 150, jitterMs: 60 } });
  const there = await rivalTo(inward(0, 4));
  const way = Math.sign(there.col - hero().col);
  await stillness(page);
  const before = await heroMapPathOf(page);
  rival.skill();
  await eventually(hero).toMatchObject(there);
  const { tilePx } = await cameraOf(page, rival.view);
  const travelled = (x) => Math.round((x - before.at(-1)) * way);
  await eventually(async () => travelled((await heroMapPathOf(page)).at(-1))).toBe(4 * tilePx);

  const path = (await heroMapPathOf(page)).slice(before.length).map(travelled);
  expect(path).toEqual(path.toSorted((a, b) => a - b));
  expect(path.some((px) => px > 0 && px < 4 * tilePx)).toBe(true);
});

test("the second skill is cast by R, by the middle button and by its own thumb button, and waits for the first", async () => {
  const { page, rival, hero, inward, casts, rivalTo } = await duel();
  const landed = [];
  rival.on("view", (_, events) =>
    landed.push(...events.flatMap(({ type, skill }) => (type === "skillLand" ? skill : []))),
  );
  const ready = () => eventually(() => rival.view.tick - hero().secondSkillAt).toBeGreaterThan(0);
  await page.mouse.move(0, 0);
  const near = await rivalTo(inward(0, 3));
  await page.keyboard.press("e");
  await page.keyboard.press("r");
  await eventually(() => landed).toEqual(["meteor", "wildfire"]);
  await ready();

  await pointAt(page, rival.view, inward(2, 1));
  await page.mouse.down({ button: "middle" });
  await page.mouse.up({ button: "middle" });
  await eventually(casts).toEqual([near, near, inward(2, 1)]);
  await ready();

  await showOn(page, SCREENS[1]);
  const touch = await fingersOn(page);
  await touch("touchStart", await pointIn(button(page, "Cast Wildfire")));
  await touch("touchEnd");
  await eventually(() => landed).toEqual(["meteor", "wildfire", "wildfire", "wildfire"]);
});

test("a first match teaches each thing when it is needed, and a reload does not start over", async () => {
  const { page, inward, rival, hero, rivalTo } = await duel({ ben: "pyromancer" });
  const hint = page.getByRole("note", { name: "Hint" });
  await hint.getByText("shrine").first().waitFor();
  await rivalTo(inward(0, 4));
  await hint.getByText("to aim your Meteor").waitFor();
  rival.skill(hero().row, hero().col);
  await hint.getByText("Step off them!").first().waitFor();
  await hint.getByText("to aim your Meteor").waitFor();

  await page.reload();
  await hint.getByText(/./).first().waitFor();
  expect(await hint.textContent()).toContain("to aim your Meteor");
  await eventually(async () => {
    await pointAt(page, rival.view, inward(1, 1));
    await page.keyboard.press("e");
    return hint.textContent();
  }).toContain("You also have Wildfire");
});
