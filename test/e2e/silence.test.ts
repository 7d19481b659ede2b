import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { longerWay } from "./canvas.ts";
import { slowLine } from "./slow-line.ts";
import { eventually, heroNamed, joinAs, mapOf, seat, serve, ticksPass, useChromium } from "./support.ts";

const open = useChromium();
const SILENT_SECONDS = 20;

test("after 20 s of a silent network a player has the same hero, and no line of chat is lost or doubled", async () => {
  const { url } = await serve();
  const line = await slowLine(url);
  onTestFinished(line.close);
  const { id } = await createSession(url, { map: "open", bots: 0, autoStart: true });
  const ben = await seat(url, id, "Ben");
  const page = await open(`${line.url}/#/${id}`, { expects: /WebSocket|net::ERR_/ });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();
  await eventually(() => heroNamed(ben, "Ana")).toBeDefined();
  const before = heroNamed(ben, "Ana");

  // No socket is closed: the proxy only stops forwarding.
  const release = line.stall();
  const silence = ticksPass(ben, SILENT_SECONDS * ben.session.tickRate);
  const notice = page.getByRole("alert").getByText("The connection was lost");
  await notice.waitFor();
  ben.send({ type: "chat", text: "Are you there?" });
  await page.getByLabel("Chat message").fill("In a tunnel");
  await page.keyboard.press("Enter");
  await silence;
  release();

  await notice.waitFor({ state: "detached" });
  const { arrow, sign } = longerWay(ben.view, before);
  await page.keyboard.down(arrow);
  await eventually(() => (heroNamed(ben, "Ana").col - before.col) * sign).toBeGreaterThan(0);
  expect(ben.view.units.map((unit) => unit.id)).toEqual([ben.you, before.id]);
  const said = page.getByRole("log", { name: "Chat and console" }).locator(".chat");
  await eventually(() => said.allTextContents()).toEqual(["Ben: Are you there?", "Ana: In a tunnel"]);
});
