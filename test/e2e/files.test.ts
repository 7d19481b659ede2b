import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSession, fetchReplay } from "../../client/connection/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { button, command, eventually, mapOf, region, seat, serve, talkOf, useChromium } from "./support.ts";

const open = useChromium();

/** Saves a file under one path every time and chooses it, as somebody does who mends it in an editor. */
function fileOnDisk(name) {
  const path = join(scratchFolder(), name);
  return async (input, content) => {
    writeFileSync(path, content);
    await input.setInputFiles(path);
    // Chromium reports no change when the file that an input holds is chosen again. Playwright always reports one.
    await eventually(() => input.evaluateAll((inputs) => inputs.some(({ value }) => value))).toBe(false);
  };
}

test("a dungeon with a mistake is mended on disk, chosen again and played", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/create`, { expects: /status of 400/ });
  const choose = fileOnDisk("cellar.yaml");
  const cellar = (start) =>
    `name: The Cellar\nstart: ${start}\nrooms:\n  - { id: 1, name: Stairfoot, description: Damp., exits: { N: exit } }\n`;
  await page.getByRole("radio", { name: /^Dungeon/ }).check();
  await choose(page.getByLabel("dungeon file"), cellar(7));
  await button(page, "Create").click();
  await page.getByRole("alert").getByText("line 2").waitFor();
  await choose(page.getByLabel("dungeon file"), cellar(1));
  await button(page, "Create").click();
  await button(page, "Start").click();
  await region(page, "Room").getByText("Stairfoot").waitFor();
});

test("a replay that was cut short opens when it is chosen again whole", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", autoStart: true, durationTicks: 20, tickRate: 100 });
  const ana = await seat(url, id, "Ana");
  await eventually(() => ana.session.result?.final).toBe(true);
  const replay = await fetchReplay(url, ana.session.result.matchId);
  const page = await open(`${url}/#/replay`);
  const choose = fileOnDisk("match.tilefray");
  await choose(page.getByLabel("Replay file"), replay.slice(0, 40));
  await page.getByRole("alert").waitFor();
  await choose(page.getByLabel("Replay file"), replay);
  await mapOf(page).waitFor();
});

test("the console asks a bare W for a name, drops the quotes from one, and opens what it saved", async () => {
  const { url } = await serve();
  const page = await open(url);
  await button(page, "Play").click();
  await mapOf(page).waitFor();
  const successes = () => talkOf(page).getByText("SUCCESS").count();
  await command(page, "W");
  await talkOf(page).getByText("ERROR: name the file to save").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), command(page, 'W "my party.txt"')]);
  expect(download.suggestedFilename()).toBe("my party.txt");
  await eventually(successes).toBe(1);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), command(page, "O")]);
  await chooser.setFiles(await download.path());
  await eventually(successes).toBe(2);
});
