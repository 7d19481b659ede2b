import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { drawnAt, heroPathOf, longerWay, recordDrawing, stillness } from "./canvas.ts";
import {
  button,
  eventually,
  expectAccessible,
  heroNamed,
  mapOf,
  PHONE,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";
import { fingersOn, pointIn } from "./touch.ts";

const open = useChromium();

test("a whole match is played by touch on a phone", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "open", bots: 0, seed: 1, durationTicks: 500 });
  const rival = await seat(url, id, "Rival", "wizard", hostToken);
  const page = await open(`${url}/#/${id}`, { device: PHONE, before: recordDrawing });
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Join").tap();
  await page.getByText("Waiting for Rival to start").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expectAccessible(page);
  const touch = await fingersOn(page);
  rival.send({ type: "start" });

  const pad = page.getByLabel("Thumb pad");
  await pad.waitFor();
  const start = heroNamed(rival, "Ana");
  const { sign } = longerWay(rival.view, start);
  await touch("touchStart", await pointIn(pad));
  await touch("touchMove", await pointIn(pad, 0.5 + 0.4 * sign));
  await eventually(() => (heroNamed(rival, "Ana").col - start.col) * sign).toBeGreaterThan(5);
  await touch("touchEnd");

  // The map is twice as wide as the screen, so only a camera that follows can keep the hero in the middle.
  await stillness(page);
  const stopped = heroNamed(rival, "Ana");
  const name = await drawnAt(page, "Ana");
  const heroX = (await heroPathOf(page)).at(-1);
  expect(heroX).toBeCloseTo(PHONE.viewport.width / 2, -1);
  // 47 px from the hero is still the next tile only if tiles are at least 32 px wide.
  const canvas = await mapOf(page).boundingBox();
  await page.touchscreen.tap(heroX + 47, canvas.y + name.y + 55);
  await eventually(() => heroNamed(rival, "Ana")).toMatchObject({ row: stopped.row, col: stopped.col + 1 });

  await touch("touchStart", await pointIn(button(page, "Strike")));
  rival.goto(stopped.row, stopped.col);
  await eventually(() => heroNamed(rival, "Ana").xp).toBeGreaterThanOrEqual(2 * start.weaponDamage);
  await touch("touchEnd");

  await touch("touchStart", { x: 180, y: 300 }, { x: 210, y: 330 });
  await touch("touchMove", { x: 80, y: 120 }, { x: 310, y: 500 });
  await touch("touchEnd");
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

  await region(page, "Result").waitFor();
  await expectAccessible(page);
  await button(page, "Rematch").tap();
  rival.send({ type: "ready", ready: true });
  await eventually(() => rival.session.matchNumber).toBe(2);
  await button(page, "Scores and chat").tap();
  await page.getByLabel("Chat message").fill("Again!");
  await page.keyboard.press("Enter");
  await page.getByRole("log", { name: "Chat and console" }).getByText("Ana: Again!").waitFor();
  await expectAccessible(page);
});
