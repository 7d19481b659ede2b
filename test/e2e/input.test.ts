import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { stoppedClockServer } from "../support/table.ts";
import { cameraOf, drawnAt, heroPathOf, longerWay, recordDrawing, stillness } from "./canvas.ts";
import { slowLine } from "./slow-line.ts";
import { eventually, heroNamed, joinAs, mapOf, observe, seat, serve, ticksPass, useChromium } from "./support.ts";

const open = useChromium();

/** Ana, alone in a running match, on a line of the given quality. */
async function alone(quality = {}) {
  const { url } = await serve();
  const line = await slowLine(url, quality);
  onTestFinished(line.close);
  // Points would bring a crown, which shifts the name by which these tests find the hero.
  const { id } = await createSession(url, {
    map: "open",
    bots: 0,
    seed: 1,
    autoStart: true,
    ruleset: "settings: { shrine: none }",
  });
  const observer = await observe(url, id);
  const page = await open(`${line.url}/#/${id}`, { before: recordDrawing });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();
  await eventually(() => drawnAt(page, "Ana")).toBeDefined();
  const hero = () => heroNamed(observer, "Ana");
  const { tilePx } = await cameraOf(page, observer.view);
  return { page, line, hero, observer, tilePx, start: hero(), way: longerWay(observer.view, hero()) };
}

test("the hero stops when the window loses focus with a key down", async () => {
  const { page, hero, observer, start, way } = await alone();
  await page.keyboard.down(way.arrow);
  await eventually(() => hero().col).not.toBe(start.col);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await ticksPass(observer, 8);
  const { col } = hero();
  await ticksPass(observer, 10);
  expect(hero().col).toBe(col);
  expect(col).not.toBe(way.end);
});

test("keys are bound by position, so Q walks west on an AZERTY keyboard and A does nothing", async () => {
  const { page, hero, observer, start, way } = await alone();
  const devTools = await page.context().newCDPSession(page);
  const tap = async (code, key) => {
    for (const type of ["keyDown", "keyUp"]) await devTools.send("Input.dispatchKeyEvent", { type, code, key });
  };
  await page.keyboard.down(way.arrow);
  await eventually(() => Math.abs(hero().col - start.col)).toBeGreaterThan(1);
  await page.keyboard.up(way.arrow);
  await ticksPass(observer, 8);
  const { col } = hero();
  await tap("KeyQ", "a");
  await ticksPass(observer, 8);
  expect(hero().col).toBe(col);
  await tap("KeyA", "q");
  await eventually(() => hero().col).toBe(col - 1);
});

test("keys typed into the chat do not move the hero", async () => {
  const { page, hero, observer, start } = await alone();
  await page.keyboard.press("Enter");
  await page.keyboard.type("sad saw\n");
  await page.getByRole("log", { name: "Chat and console" }).getByText("Ana: sad saw").waitFor();
  await ticksPass(observer, 8);
  expect(hero()).toMatchObject({ row: start.row, col: start.col, seq: 0 });
});

test("your own step shows before the server has heard of it", async () => {
  const { page, line, hero, tilePx, start, way } = await alone();
  const { x } = await drawnAt(page, "Ana");
  const release = line.stall();
  await page.keyboard.press(way.arrow);
  await eventually(async () => (await drawnAt(page, "Ana")).x).toBeCloseTo(x + way.sign * tilePx, 0);
  expect(hero().col).toBe(start.col);
  release();
  await eventually(() => hero().col).toBe(start.col + way.sign);
});

test("with 150 ms of delay and jitter each way, a walk never turns back and ends where the server has it", async () => {
  const { page, hero, observer, start, way } = await alone({ delayMs: 150, jitterMs: 60 });
  await stillness(page);
  const [{ length }, { tilePx }] = [await heroPathOf(page), await cameraOf(page, observer.view)];
  await page.keyboard.down(way.arrow);
  await eventually(() => hero().col).toBe(way.end);
  await page.keyboard.up(way.arrow);
  await stillness(page);

  const path = (await heroPathOf(page)).slice(length - 1).map((x) => x * way.sign);
  expect(path).toEqual(path.toSorted((a, b) => a - b));
  expect(path.at(-1) - path[0]).toBeCloseTo(Math.abs(way.end - start.col) * tilePx, 0);
  // The hero was also drawn between tiles, and did not jump from one to the next.
  expect(new Set(path).size).toBeGreaterThan(2 * Math.abs(way.end - start.col));
});

test("the connection holds in a background tab whose timers are throttled", async () => {
  const { url, clock } = await stoppedClockServer();
  const { id } = await createSession(url, { map: "open", bots: 0 });
  const ben = await seat(url, id, "Ben");
  const sockets = [];
  const page = await open(`${url}/#/${id}`, {
    async before(opened) {
      opened.on("websocket", (socket) => sockets.push(socket));
      await opened.clock.install();
    },
  });
  await joinAs(page, "Ana");
  await page.getByRole("heading", { name: "Arena lobby" }).waitFor();
  // The page has answered any ping by the time that it shows what was sent next.
  const hears = async (text) => {
    ben.send({ type: "chat", text });
    await page.getByText(`Ben: ${text}`).waitFor();
  };

  // No timer fires for longer than the server waits for a sign of life. Then they fire once a minute.
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let seconds = 3; seconds <= 18; seconds += 3) {
    clock.advance(3000);
    await hears(`${seconds} s`);
  }
  for (let minute = 0; minute < 3; minute++) {
    await page.clock.fastForward(60_000);
    await hears(`minute ${minute}`);
  }
  expect(sockets.map((socket) => socket.isClosed())).toEqual([false]);
  expect(ben.session.seats).toMatchObject([{ name: "Ben" }, { name: "Ana", connected: true }]);
});
