import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { join, watch } from "../../client/connection/index.ts";
import { startTestServer } from "../support/server.ts";
import { DESKTOP, launchChromium } from "./chromium.ts";

export { DESKTOP, PHONE } from "./chromium.ts";

const PATIENCE_MS = 45_000;

/**
 * Starts one Chromium for a file of tests, and returns a function that opens a page in it as a new visitor.
 * The page closes when its test ends, and fails that test with any console error but those that it `expects`.
 */
export function useChromium(args = []) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(args);
  });
  afterAll(() => browser.close());

  return async function open(url, { device = DESKTOP, expects = null, before = null, ...options } = {}) {
    const context = await browser.newContext({ ...device, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((text) => !expects?.test(text))).toEqual([]);
    });
    await context.addInitScript(drawLessOften);
    const page = await context.newPage();
    await before?.(page);
    await page.goto(url);
    return page;
  };
}

/**
 * Without a GPU, drawing is half of what these tests cost. So a page gets 15 frames a second, unless its test studies
 * them with `recordDrawing`.
 */
function drawLessOften() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (draw) =>
    window.drawings ? request(draw) : setTimeout(() => draw(performance.now()), 66);
  window.cancelAnimationFrame = (id) => (window.drawings ? cancel(id) : clearTimeout(id));
}

/** A server that lasts until the test ends, and outlasts the pages opened after it. Its matches start at once. */
export async function serve(options = {}) {
  const server = await startTestServer({ ...options, limits: { countdownMs: 1, ...options.limits } });
  onTestFinished(() => server.close());
  return server;
}

/** A spectator outside the browser, whose view is the server's own. */
export async function observe(url, code) {
  const connection = await watch(url, code);
  onTestFinished(() => connection.close());
  return connection;
}

/** A player outside the browser. */
export async function seat(url, code, name, heroClass = "knight", hostToken = undefined) {
  const connection = await join(url, code, { name, class: heroClass, hostToken });
  onTestFinished(() => connection.close());
  return connection;
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 100 });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const mapOf = (page) => page.getByRole("img", { name: "The map" });
export const talkOf = (page) => page.getByRole("log", { name: "Chat and console" });
export const heroNamed = (observer, name) => observer.view.units.find((unit) => unit.name === name);
export const codeOf = (page) => /#\/(\w+)/.exec(page.url())[1];

/** Goes through the page that a join link leads to. */
export async function joinAs(page, name, heroClass = "Knight") {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: new RegExp(`^${heroClass}`) }).check();
  await button(page, "Join").click();
}

/** What a browser does with cookies and site data blocked. Give it to `open` as `before`. */
export function refuseStorage(page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage"]) Object.defineProperty(window, store, { get });
  });
}

/** Types a line into the console. */
export async function command(page, line) {
  await page.keyboard.press("Escape");
  await page.keyboard.press("/");
  await page.getByLabel("Console line").fill(line);
  await page.keyboard.press("Enter");
}

/** Each hero's HP as the scoreboard shows it. */
export function shownHp(page) {
  return region(page, "Scoreboard")
    .getByRole("meter")
    .evaluateAll((meters) => Object.fromEntries(meters.map((meter) => [meter.ariaLabel, meter.value])));
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Those of the page's scripts that it has fetched, among the ones whose source has such a name. */
export async function fetchedScripts(page, name) {
  const manifest = JSON.parse(readFileSync(new URL("../../dist/browser/scripts.json", import.meta.url), "utf8"));
  const scripts = Object.values(manifest).filter((script) => name.test(script.name));
  expect(scripts).not.toEqual([]);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return scripts.filter(({ file }) => fetched.some((url) => url.endsWith(file))).map((script) => script.name);
}

/** Waits by the server's clock, for a test that something does not happen. */
export async function ticksPass(observer, ticks) {
  const until = observer.view.tick + ticks;
  await eventually(() => observer.view.tick).toBeGreaterThan(until);
}

/** The tile next to a hero that a walker reaches without stepping on that hero. */
export function tileBeside({ row, col }, walker) {
  return walker.col === col
    ? { row: row + Math.sign(walker.row - row), col }
    : { row, col: col + Math.sign(walker.col - col) };
}
