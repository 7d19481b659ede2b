import { expect, onTestFinished, test } from "vitest";
import { slowLine } from "./slow-line.ts";
import { button, codeOf, eventually, expectAccessible, observe, serve, useChromium } from "./support.ts";

const open = useChromium();
const DUNGEON = `# ${"x".repeat(40_000)}\nrooms: [{ id: a, name: Porch, description: Bare., exits: { E: exit } }]`;

test("a host sees a large file's progress, and it arrives although the network changes on the way", async () => {
  const { url } = await serve();
  const line = await slowLine(url);
  onTestFinished(line.close);
  const page = await open(line.url, { expects: /WebSocket|net::ERR_/ });
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Arena").click();
  await button(page, "Change the game").click();
  const observer = await observe(url, codeOf(page));
  const form = page.getByRole("dialog", { name: "Change the game" });
  await form.getByRole("radio", { name: /^Dungeon/ }).check();
  const file = { name: "porch.yaml", mimeType: "text/plain", buffer: Buffer.from(DUNGEON) };
  await form.getByLabel("dungeon file").setInputFiles(file);
  await button(form, "Change").click();
  await form.getByRole("progressbar", { name: /^Sending the file: [1-9]/ }).waitFor();

  const dials = line.dials();
  line.strand();
  await expectAccessible(page);
  await eventually(() => line.dials()).toBeGreaterThan(dials);
  expect(observer.session.mode).toBe("arena");
  line.mend();
  await form.waitFor({ state: "detached" });
  await eventually(() => observer.view.rooms[0].name).toBe("Porch");
});
