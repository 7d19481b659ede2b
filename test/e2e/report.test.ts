import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reportOf } from "../../client/browser/report/report.ts";
import { createSession, fetchReplay } from "../../client/connection/index.ts";
import { parseReplay } from "../../shared/formats/replay.ts";
import { expectFits } from "./fit.ts";
import { button, eventually, expectAccessible, joinAs, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

/** A private session whose first match is over. */
async function afterAMatch(request = {}, server = undefined) {
  const url = server ?? (await serve()).url;
  const game = { bots: 6, seed: 1, public: false, durationTicks: 600, tickRate: 100, autoStart: true, ...request };
  const { id, hostToken } = await createSession(url, game);
  const host = await seat(url, id, "Ana", "knight", hostToken);
  await eventually(() => host.session.result?.final).toBe(true);
  const { matchId } = host.session.result;
  const file = await fetchReplay(url, matchId, { invitation: host.session.invitation });
  return { url, id, host, matchId, report: reportOf(parseReplay(file).value) };
}

test("one who comes after the end gets the whole report, and keeps their seat while a highlight plays", async () => {
  const { url, id, host, report } = await afterAMatch();
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ben");
  await button(region(page, "Result"), "Highlights").click();

  const scores = page.getByRole("figure", { name: "Points over time" }).getByRole("listitem");
  const [best] = report.tallies;
  await eventually(() => scores.first().textContent()).toMatch(`${best.name}  ${report.match.standings[0].points}`);
  const dashes = await page
    .locator(".plot polyline")
    .evaluateAll((all) => all.map((line) => getComputedStyle(line).strokeDasharray));
  expect(new Set(dashes).size).toBe(4);
  const cells = page
    .getByRole("table", { name: "What each hero did" })
    .getByRole("row", { name: best.name })
    .getByRole("cell");
  expect(await cells.allTextContents()).toEqual([
    best.damage.toLocaleString("en"),
    `${best.skillHits}`,
    expect.stringMatching(/^0:0\d$/),
  ]);
  await expectAccessible(page);
  await expectFits(page, "report");

  const { text, cue } = report.highlights.at(-1);
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: `Watch: ${text}` }).click(),
  ]);
  await region(tab, "Hero")
    .getByText(report.tallies.find((hero) => hero.id === cue.hero).name)
    .waitFor();
  expect(tab.url()).toContain(`/${cue.tick}/${cue.hero}`);
  await eventually(async () => Number(await tab.getByLabel("Position").inputValue())).toBeGreaterThan(cue.tick);
  expect(host.session.seats.find(({ name }) => name === "Ben")).toMatchObject({ connected: true });
});

test("a private session lists its earlier matches while the next is played, with a line for each team", async () => {
  const { url, id, host, matchId } = await afterAMatch({ teams: 2 });
  host.send({ type: "rematch" });
  host.send({ type: "pause", paused: true });
  const page = await open(`${url}/#/${id}/watch`);
  await page.getByRole("button", { name: /^Menu/ }).click();
  await button(page, "Earlier matches").click();
  const list = region(page, "Matches on this link");
  expect(await list.getByRole("link", { name: "Replay" }).getAttribute("href")).toBe(`#/replay/${matchId}`);
  await button(list, "Highlights").click();
  const names = page.getByRole("list", { name: "Final scores" }).locator("span");
  await eventually(async () => (await names.allTextContents()).sort()).toEqual(["Orange team", "Violet team"]);
  await expectFits(page, "earlier-matches");
});

test("a replay file of the first release has a report, whose highlights play in place", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/replay`, { before: (opened) => opened.clock.install() });
  const path = new URL("../fixtures/v1/match.tilefray", import.meta.url);
  const { text, cue } = reportOf(parseReplay(readFileSync(path)).value).highlights.at(-1);
  await page.getByLabel("Replay file").setInputFiles(path.pathname);
  await button(page.locator(".side"), "Highlights").click();
  await button(page, `Watch: ${text}`).waitFor();
  expect(await page.getByRole("columnheader").allTextContents()).toEqual(["Hero", "Damage", "On the shrine"]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, `Watch: ${text}`).click();
  await eventually(() => page.getByLabel("Position").inputValue()).toBe(`${cue.tick}`);
  await button(page, "Pause").waitFor();
});

test("a moment of a guarded replay is shared with its invitation, which no other replay's link gives away", async () => {
  const { url, id, host, matchId } = await afterAMatch({ password: "mellon", durationTicks: 50 });
  const { invitation } = host.session;
  const sharedFrom = async (page) => {
    await button(page, "Share").click();
    return page.getByLabel("Link to this moment").inputValue();
  };
  const page = await open(`${url}/#/${id}/watch?invitation=${invitation}`);
  await button(region(page, "Result"), "Highlights").click();
  await page.getByRole("table", { name: "What each hero did" }).waitFor();
  const href = await region(page, "Matches on this link").getByRole("link").getAttribute("href");
  expect(href).toBe(`#/replay/${matchId}?invitation=${invitation}`);

  const link = `${url}/#/replay/${matchId}/20?invitation=${invitation}`;
  const friend = await open(link);
  expect(await sharedFrom(friend)).toBe(link);

  const other = await afterAMatch({ durationTicks: 50 }, url);
  await friend.goto(`${url}/#/replay/${other.matchId}/20`);
  await friend.getByRole("dialog").waitFor({ state: "detached" });
  expect(await sharedFrom(friend)).toBe(`${url}/#/replay/${other.matchId}/20`);
});
