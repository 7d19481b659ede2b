import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { eventually, mapOf, observe, PHONE, serve, useChromium } from "./support.ts";

const open = useChromium();

/** Safari's rules, laid over Chromium's sound: it starts only inside a gesture, and a call can interrupt it. */
function actLikeSafari() {
  const { start } = OscillatorNode.prototype;
  const isGesture = () => window.event?.isTrusted && /^(touchend|mousedown|click|keydown)$/.test(window.event.type);
  window.sound = { state: "suspended", heard: 0, heldBack: 0 };
  Object.defineProperty(AudioContext.prototype, "state", { get: () => window.sound.state });
  AudioContext.prototype.resume = async () => {
    if (isGesture()) window.sound.state = "running";
  };
  OscillatorNode.prototype.start = function (when) {
    window.sound[window.sound.state === "running" ? "heard" : "heldBack"]++;
    start.call(this, when);
  };
}

test("under Safari's rules a tap starts the sound, and starts it again after an interruption", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, {
    map: "open",
    bots: 8,
    seats: 8,
    autoStart: true,
    tickRate: 30,
    durationTicks: 9000,
  });
  const observer = await observe(url, id);
  const page = await open(`${url}/#/${id}/watch`, {
    device: PHONE,
    before: (opened) => opened.addInitScript(actLikeSafari),
  });
  const sound = () => page.evaluate(() => window.sound);
  await mapOf(page).waitFor();

  for (const state of ["suspended", "interrupted"]) {
    await page.evaluate((stopped) => Object.assign(window.sound, { state: stopped, heard: 0 }), state);
    await new Promise((resolve) =>
      observer.on("view", (_, events) => events.some(({ type }) => type === "hit") && resolve()),
    );
    await page.getByRole("timer").tap();
    await eventually(async () => (await sound()).heard).toBeGreaterThan(0);
  }
  expect((await sound()).heldBack).toBe(0);
});
