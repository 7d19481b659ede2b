import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseReplay } from "../../shared/formats/replay.ts";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { launch, printed } from "../support/process.ts";
import { button, eventually, expectAccessible, PHONE, shownHp, useChromium } from "./support.ts";

const open = useChromium();
const NAME = `<img src=x> "Ștefan" & #1 at 100%, with_a_name_that_is_too_long_for_a_phone`;

test("a contest's site plays its replays on a plain file server, under any path", async () => {
  const cwd = scratchFolder();
  await mkdir(join(cwd, "class", NAME), { recursive: true });
  await writeFile(join(cwd, "class", NAME, "run"), "#!/bin/sh\nwhile read turn; do echo '[]'; done\n");
  const out = "www/my course/2026";
  const field = ["--bots", "class", "--no-sandbox", "--bot", "hard", "--seed", "1", "--turn-ms", "60000"];
  const { code } = await runTilefray(["contest", ...field, "--matches", "1", "--ticks", "300", "--out", out], { cwd });
  expect(code).toBe(0);
  const server = launch("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], { cwd: join(cwd, "www") });
  onTestFinished(() => server.stop());
  const [, port] = await printed(server, /port (\d+) /);

  // A request that fails, such as one to the API, is an error in the console, and so fails the test.
  const page = await open(`http://127.0.0.1:${port}/my%20course/2026/`, { device: PHONE });
  const expectTidy = async () => {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  };
  await expectTidy();
  await page.getByRole("group", { name: "The table" }).getByRole("link", { name: NAME, exact: true }).click();
  await page.getByRole("heading", { name: NAME, exact: true }).waitFor();
  await expectTidy();

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole("link", { name: "Match 1" }).click();
  await eventually(async () => Number(await page.getByLabel("Position").inputValue())).toBeGreaterThan(0);
  await button(page, "Pause").click();
  await page.getByLabel("Position").fill("250");
  const { view } = parseReplay(await readFile(join(cwd, out, "weeks/1/match-1.tilefray"))).value.at(250);
  await eventually(() => shownHp(page)).toMatchObject(
    Object.fromEntries(view.units.map(({ name, hp }) => [`${name}'s HP`, hp])),
  );
  await page.getByRole("link", { name: "Tilefray" }).click();
  await page.getByRole("heading", { name: "Week 1" }).waitFor();
});
