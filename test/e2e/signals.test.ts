import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { cameraOf, drawnAt, recordDrawing } from "./canvas.ts";
import {
  button,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  PHONE,
  seat,
  serve,
  talkOf,
  useChromium,
} from "./support.ts";
import { fingersOn, pointIn } from "./touch.ts";

const open = useChromium();

/** Ana is in the page. Cy is her friend, and Bo is her enemy and the host. */
async function teamMatch(request, options) {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { teams: 2, bots: 0, seed: 1, autoStart: true, ...request });
  const cy = await seat(url, id, "Cy");
  const bo = await seat(url, id, "Bo", "rogue", hostToken);
  const page = await open(`${url}/#/${id}`, { before: recordDrawing, ...options });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();
  await eventually(() => heroNamed(cy, "Ana")).toBeDefined();
  const heard = [];
  for (const event of ["signal", "emote"]) cy.on(event, (message) => heard.push(message));
  return { url, page, cy, bo, heard };
}

test("keys and the mouse send signals, emotes and a team's line, and a replay shows each side its own", async () => {
  const { url, page, cy, bo, heard } = await teamMatch({ map: "open", seats: 4 });
  const { left, top, tilePx } = await cameraOf(page, cy.view);
  const canvas = await mapOf(page).boundingBox();
  const pointAt = (row, col) =>
    page.mouse.move(canvas.x + left + (col + 0.5) * tilePx, canvas.y + top + (row + 0.5) * tilePx, { steps: 2 });
  const { row, col } = heroNamed(cy, "Ana");

  await pointAt(4, 9);
  for (const key of ["x", "c", "7"]) await page.keyboard.press(key);
  await eventually(() => heard).toMatchObject([
    { signal: "danger", row: 4, col: 9 },
    { signal: "help", row, col },
    { emote: "laugh" },
  ]);

  await button(page, "Signals and emotes").hover();
  await page.mouse.down();
  await button(page, "On my way").hover();
  await expectAccessible(page);
  bo.signal("danger", 2, 2);
  cy.signal("here", 6, 6);
  await eventually(() => drawnAt(page, "Here")).toBeDefined();
  expect(await drawnAt(page, "Danger")).toBeUndefined();
  const { tick } = cy.view;
  const choice = await pointIn(button(page, "On my way"));
  await page.mouse.move(choice.x - 200, choice.y);
  await pointAt(3, 5);
  await page.mouse.up();
  await eventually(() => heard.at(-1)).toMatchObject({ signal: "on-my-way", row: 3, col: 5 });
  expect(heroNamed(cy, "Ana")).toMatchObject({ row, col });

  await page.keyboard.press("t");
  await page.keyboard.type("the plan");
  await page.reload();
  await mapOf(page).waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await talkOf(page).getByText("Ana (to the team): the plan").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("good luck");
  await page.keyboard.press("Enter");
  await eventually(() => bo.chat.map(({ text }) => text)).toEqual(["good luck"]);

  bo.send({ type: "endMatch" });
  await eventually(() => bo.session.result?.final).toBe(true);
  await page.goto(`${url}/#/replay/${bo.session.result.matchId}/${tick + 1}`);
  const shown = async () => [Boolean(await drawnAt(page, "Here")), Boolean(await drawnAt(page, "Danger"))];
  await eventually(shown).toEqual([true, true]);
  await page.getByLabel("What to show").selectOption("2");
  await eventually(shown).toEqual([false, true]);
});

test("one slide of a thumb sends a signal or an emote, and a far signal waits at the screen's edge", async () => {
  const { page, cy, heard } = await teamMatch({ map: "random", seats: 40 }, { device: PHONE });
  const touch = await fingersOn(page);
  const slideTo = async (name, ...onward) => {
    await touch("touchStart", await pointIn(button(page, "Signals and emotes")));
    for (const point of [await pointIn(button(page, name)), ...onward]) await touch("touchMove", point);
    await touch("touchEnd");
  };
  const { row, col } = heroNamed(cy, "Ana");
  await slideTo("Help");
  await slideTo("Thanks");
  await slideTo("Here", await pointIn(page.locator(".clearing"), 0.1));
  await eventually(() => heard).toMatchObject([{ signal: "help", row, col }, { emote: "thanks" }, { signal: "here" }]);
  expect(heard[2].col).not.toBe(col);

  const { length } = cy.view.rooms[0].tiles[0];
  cy.signal("danger", row, col < length / 2 ? length - 1 : 0);
  await eventually(() => drawnAt(page, "Danger")).toBeDefined();
  const { x } = await drawnAt(page, "Danger");
  expect(Math.min(x, page.viewportSize().width - x)).toBeCloseTo(46, 0);

  await button(page, "Signals and emotes").tap();
  await button(page, "Oops").tap();
  await eventually(() => heard.at(-1)).toMatchObject({ emote: "oops" });
});
