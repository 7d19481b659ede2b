import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { teamName, teamStyle } from "../../client/browser/art/teams.ts";
import { createSession } from "../../client/connection/index.ts";
import { MAPS } from "../../shared/content/maps.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  joinAs,
  observe,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";

const open = useChromium();

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

test("a host chooses the map, the teams and the bots, and then a side", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/create`);
  await radio(page, "Canyon").check();
  await page.getByText(MAPS.canyon.summary).waitFor();
  await radio(page, "2").check();
  await radio(page, "Hard").check();
  await button(page, "Create").click();

  const facts = page.getByRole("list", { name: "This match" }).getByRole("listitem");
  await eventually(() => facts.allTextContents()).toEqual(["Shrine", "Canyon map", "2 teams", "Hard bots"]);
  await page.getByRole("list", { name: "Orange team" }).getByText("you · host").waitFor();
  await page.getByRole("button", { name: /^Join.*Violet team/ }).click();
  await page.getByRole("list", { name: "Violet team" }).getByText("you · host").waitFor();
  await expectAccessible(page);

  await button(page, "Start").click();
  await page.getByRole("button", { name: /^Menu/ }).click();
  await page.getByRole("button", { name: /^Join next match.*Orange team/ }).click();
  await page.getByText("Yours next match").waitFor();
  const { session } = await observe(url, codeOf(page));
  expect(session.seats.find(({ bot }) => !bot)).toMatchObject({ team: 2, nextTeam: 1 });
  await page.goto(url);
  await region(page, "Live now").getByText("Canyon map · 2 teams · Hard bots").waitFor();
});

test("a map file is refused with its line, mended and chosen again, and other modes ask for no map", async () => {
  const { url } = await serve();
  const folder = await mkdtemp(join(tmpdir(), "tilefray-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "pit.txt");
  const page = await open(`${url}/#/create`);
  await page.getByRole("radio", { name: /^Dungeon/ }).check();
  // The three modes, and the dungeon's three difficulties.
  await eventually(() => page.getByRole("radio").count()).toBe(6);
  await page.getByRole("radio", { name: /^Arena/ }).check();
  await radio(page, "Your own").check();
  await eventually(() => button(page, "Create").isDisabled()).toBe(true);

  await writeFile(file, "LLVV\nLLV\nWWDD\n");
  await page.getByLabel("Map file").setInputFiles(file);
  expect(await page.getByRole("alert").textContent()).toMatch(/line 2.*too short/);
  expect(await button(page, "Create").isDisabled()).toBe(true);
  await writeFile(file, "LLVV\nLLV#\nWWDD\n");
  await page.getByLabel("Map file").setInputFiles(file);
  await button(page, "Create").click();
  await page.getByText("Custom map").waitFor();
  expect((await observe(url, codeOf(page))).view.rooms[0].tiles).toEqual(["LLVV", "LLV#", "WWDD"]);
});

test("a team wins on the scoreboard, the podium, the TV and the front page", async () => {
  const { url } = await serve();
  // The shrine covers the whole map, and two heroes earn more on it than one.
  const request = { map: "LLL\nLLL\nLLL", teams: 2, bots: 0, seed: 1, durationTicks: 150, tickRate: 60 };
  const { id, hostToken } = await createSession(url, { map: "open", ...request });
  const host = await seat(url, id, "Host", "knight", hostToken);
  await seat(url, id, "Ben");
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana");
  await page.getByRole("list", { name: "Orange team" }).getByText("Ana").waitFor();
  const tv = await open(`${url}/#/${id}/tv`);
  host.send({ type: "start" });
  await eventually(() => host.session.result?.final).toBe(true);

  const [orange, violet] = host.view.teams;
  expect(orange.points).toBeGreaterThan(violet.points);
  for (const [screen, verdict] of [
    [page, "Your team wins!"],
    [tv, "Orange team wins"],
  ]) {
    await screen.getByRole("heading", { name: verdict }).waitFor();
    const linesOf = (name) => screen.getByRole("list", { name, exact: true }).getByRole("listitem").allTextContents();
    expect(await linesOf("Teams")).toEqual([`Orange${orange.points}`, `Violet${violet.points}`]);
    expect(await linesOf("Podium")).toEqual(
      host.view.teams.map(({ id, points }) => expect.stringContaining(`${teamStyle(id).name}${points} point`)),
    );
    expect(
      await screen
        .getByRole("table")
        .getByRole("img", { name: teamName(1) })
        .count(),
    ).toBe(2);
  }
  await expectAccessible(page);
  await page.goto(url);
  await region(page, "Recent matches").getByText("Orange team won").waitFor();
  // Having won, Ana is done with easy bots.
  await button(page, "Play").click();
  await region(page, "Hero").waitFor();
  expect((await observe(url, codeOf(page))).session.botLevel).toBe("normal");
});
