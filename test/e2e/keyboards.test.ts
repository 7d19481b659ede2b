import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "../support/clock.ts";
import { drawnAt, recordDrawing, stillness } from "./canvas.ts";
import { button, DESKTOP, eventually, joinAs, mapOf, serve, useChromium } from "./support.ts";

const open = useChromium();

const [ALT, CTRL, META] = [1, 2, 4];
const withoutLayoutMap = (page) => page.addInitScript(() => delete Navigator.prototype.keyboard);

/** Keys as a real keyboard of any layout sends them. */
async function keyboardOf(page) {
  const devTools = await page.context().newCDPSession(page);
  const send = (type) => (code, key, more) => devTools.send("Input.dispatchKeyEvent", { type, code, key, ...more });
  const [down, up] = [send("keyDown"), send("keyUp")];
  return { devTools, down, up, tap: (...key) => down(...key).then(() => up(...key)) };
}

/** Ana in a match, and the orders that her page has sent since they were last asked for. */
async function playing(request, before, clock) {
  const { url } = await serve(clock && { clock });
  const { id } = await createSession(url, { map: "open", bots: 0, seed: 1, autoStart: true, ...request });
  const page = await open(`${url}/#/${id}`, {
    async before(opened) {
      await before(opened);
      await opened.addInitScript(() => {
        const { send } = WebSocket.prototype;
        window.sent = [];
        WebSocket.prototype.send = function (message) {
          window.sent.push(JSON.parse(message));
          send.call(this, message);
        };
      });
    },
  });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();
  return { page, sent: () => page.evaluate(() => window.sent), ...(await keyboardOf(page)) };
}

const keysShown = (page) => page.locator(".bottom-bar .keys .for-keyboard").textContent();

test("the keys are named by the layout that the browser reports", async () => {
  const azerty = (page) =>
    page.addInitScript(() => {
      const typed = { KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d", KeyE: "e", KeyR: "r", KeyQ: "a", KeyL: "l" };
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(typed));
    });
  const { page } = await playing({ mode: "dungeon" }, azerty);
  expect(await keysShown(page)).toMatch(/^ZQSD .* E R or right.* A potion.* L look.* chat$/);
  await page.getByRole("note", { name: "Hint" }).getByText("Walk with ZQSD or a click").waitFor();
  await button(page, "How to play").click();
  await page.getByText("Drink with A or the red button").waitFor();
});

test("where the browser does not report it, a press shows the layout, and no key does two things", async () => {
  const { page, tap } = await playing({ mode: "dungeon" }, withoutLayoutMap);
  expect(await keysShown(page)).toMatch(/^WASD .* letters as on QWERTY$/);
  await tap("KeyW", "ц");
  await eventually(() => keysShown(page)).toMatch(/^ЦФЫВ .* Й potion.* chat$/);
  await page.reload();
  await eventually(() => keysShown(page)).toMatch(/^ЦФЫВ /);

  // Hebrew.
  await tap("KeyQ", "/");
  await page.getByText("You have no potion").waitFor({ state: "attached" });
  expect(await page.getByLabel("Console line").count()).toBe(0);
  await tap("Slash", ".");
  await page.getByLabel("Console line").waitFor();
});

test("a shortcut lets go of the walking keys, and cancelling an aim walks nobody", async () => {
  const { page, sent, down, up } = await playing({}, recordDrawing);
  await eventually(() => drawnAt(page, "Ana")).toBeDefined();
  const walks = async () => (await sent()).filter(({ type }) => ["move", "goto", "skill"].includes(type));

  await down("KeyE", "e");
  await mapOf(page).click();
  await up("KeyE", "e");
  await down("KeyE", "e");
  await down("ArrowUp", "ArrowUp");
  await down("Escape", "Escape");
  await down("ArrowUp", "ArrowUp", { autoRepeat: true });
  await up("ArrowUp", "ArrowUp");
  await up("KeyE", "e");
  expect(await walks()).toEqual([]);

  // As on macOS, the letter's release is never told.
  for (const [modifier, modifiers, code, dir] of [
    ["Meta", META, "KeyA", "W"],
    ["Control", CTRL, "KeyD", "E"],
    ["Alt", ALT, "KeyA", "W"],
  ]) {
    await down(code, code.at(-1).toLowerCase());
    await eventually(async () => (await walks()).at(-1)?.dir).toBe(dir);
    await down(`${modifier}Left`, modifier, { modifiers });
    await up(`${modifier}Left`, modifier);
    await eventually(async () => (await walks()).at(-1).dir).toBeNull();
  }
});

test("the editor undoes and chooses a paint on a Cyrillic or an AZERTY keyboard", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/editor`);
  const { tap } = await keyboardOf(page);
  await button(page, "Blank").click();
  await tap("KeyZ", "я", { modifiers: CTRL });
  await eventually(() => button(page, "Redo").isEnabled()).toBe(true);
  await tap("Digit2", "é");
  await eventually(() => page.locator(".palette input").nth(1).isChecked()).toBe(true);
});

test("the map keeps its size and place when the window moves to a screen of another density", async () => {
  const clock = new ManualClock();
  const { page, devTools } = await playing({}, recordDrawing, clock);
  await clock.pass(200);
  await stillness(page);
  const [{ x, y }, width] = [await drawnAt(page, "Ana"), await mapOf(page).evaluate((map) => map.clientWidth)];
  for (const deviceScaleFactor of [2, 1.5, 1]) {
    await devTools.send("Emulation.setDeviceMetricsOverride", {
      ...DESKTOP.viewport,
      deviceScaleFactor,
      mobile: false,
    });
    // The emulation tells no media query of itself, so one is prompted. Without that, the next tick must do.
    if (deviceScaleFactor === 1.5) await clock.pass(100);
    else await page.emulateMedia({ colorScheme: deviceScaleFactor === 2 ? "dark" : "light" });
    await eventually(() => mapOf(page).evaluate((canvas) => canvas.width)).toBe(Math.round(width * deviceScaleFactor));
    const drawn = await drawnAt(page, "Ana");
    expect(Math.hypot(drawn.x - x, drawn.y - y)).toBeLessThan(2);
  }
});
