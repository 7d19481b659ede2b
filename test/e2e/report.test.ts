import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reportOf } from "../../client/browser/features/report/report.ts";
import { createSession, fetchReplay, getMatch } from "../../client/connection/index.ts";
import { parseReplay } from "../../shared/formats/replay.ts";
import { expectFits, SCREENS } from "./fit.ts";
import { button, eventually, expectAccessible, joinAs, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

/** A private session whose first match is over. */
async function afterAMatch(request = {}, server = undefined) {
  const url = server ?? (await serve()).url;
  const game = { bots: 6, seed: 1, public: false, durationTicks: 600, tickRate: 100, autoStart: true, ...request };
  const { id, hostToken } = await createSession(url, { map: "open", ...game });
  const host = await seat(url, id, "Ana", "knight", hostToken);
  await eventually(() => host.session.result?.final).toBe(true);
  const { matchId } = host.session.result;
  const file = await fetchReplay(url, matchId, { invitation: host.session.invitation });
  return { url, id, host, matchId, report: await reportOf(parseReplay(file).value) };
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
    `${best.counts[0]}`,
    expect.stringMatching(/^0:0\d$/),
    best.relics.join(", "),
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
  const names = page.getByRole("list", { name: "Final scores" }).locator("li > span");
  await eventually(async () => (await names.allTextContents()).sort()).toEqual(["Orange team", "Violet team"]);
  await expectFits(page, "earlier-matches");
});

test("a replay file of the first release has a report, whose highlights play in place", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/replay`, { before: (opened) => opened.clock.install() });
  const path = new URL("../fixtures/v1/match.tilefray", import.meta.url);
  const { text, cue } = (await reportOf(parseReplay(readFileSync(path)).value)).highlights.at(-1);
  await page.getByLabel("Replay file").setInputFiles(path.pathname);
  await button(page.locator(".side"), "Highlights").click();
  await button(page, `Watch: ${text}`).waitFor();
  expect(await page.getByRole("columnheader").allTextContents()).toEqual(["Hero", "Damage", "On a shrine"]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, `Watch: ${text}`).click();
  await eventually(() => page.getByLabel("Position").inputValue()).toBe(`${cue.tick}`);
  await button(page, "Pause").waitFor();
});

test("a guarded replay's links open that replay and nothing else, and Share says when it expires", async () => {
  const { url, id, host, matchId } = await afterAMatch({ password: "mellon", durationTicks: 50 });
  const { invitation, result } = host.session;
  const sharedFrom = async (page) => {
    await button(page, "Share").click();
    return page.getByLabel("Link to this moment").inputValue();
  };
  const addresses = [];
  const before = (opened) => opened.on("request", (request) => addresses.push(request.url().split("#")[0]));
  const page = await open(`${url}/#/${id}/watch?invitation=${invitation}`, { before });
  await button(region(page, "Result"), "Highlights").click();
  await page.getByRole("table", { name: "What each hero did" }).waitFor();
  await region(page, "Matches on this link").getByRole("link").waitFor();
  const hrefs = await page.locator("a[href*=replay]").evaluateAll((links) => links.map((link) => link.hash));
  expect(hrefs.length).toBeGreaterThanOrEqual(2);
  expect(new Set(hrefs.map((href) => href.split("?")[1]))).toEqual(new Set([`pass=${result.replayPass}`]));

  // The last release put the invitation in its links. They still open, and it goes no further.
  const link = `${url}/#/replay/${matchId}/20?pass=${result.replayPass}`;
  await page.goto(`${url}/#/replay/${matchId}/20?invitation=${invitation}`);
  expect(await sharedFrom(page)).toBe(link);
  const { expiresAt } = await getMatch(url, matchId, { invitation });
  const day = new Date(expiresAt).toLocaleDateString("en-GB", { dateStyle: "long" });
  await page.getByText(`This replay expires on ${day}`).waitFor();
  await expectFits(page, "share", { screens: [SCREENS[0], SCREENS[2]] });

  const friend = await open(link, { before });
  expect(await sharedFrom(friend)).toBe(link);
  expect(addresses.filter((address) => address.includes(invitation) || address.includes(result.replayPass))).toEqual(
    [],
  );
  await friend.goto(`${url}/#/${id}/watch`);
  await friend.getByRole("heading", { name: "This match has a password" }).waitFor();

  const other = await afterAMatch({ durationTicks: 50 }, url);
  await friend.goto(`${url}/#/replay/${other.matchId}/20`);
  expect(await sharedFrom(friend)).toBe(`${url}/#/replay/${other.matchId}/20`);
});

test("a player still finds a match among the earlier ones after its password has changed", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, {
    map: "open",
    bots: 2,
    password: "first",
    durationTicks: 20,
    tickRate: 100,
  });
  const host = await seat(url, id, "Ana", "knight", hostToken);
  const page = await open(`${url}/#/${id}?invitation=${host.session.invitation}`);
  await joinAs(page, "Ben");
  await button(page, "Ready").waitFor();
  host.send({ type: "start" });
  await eventually(() => host.session.result?.final).toBe(true);
  await host.configure({ password: "second" });
  await button(page, "Earlier matches").click();
  await button(region(page, "Matches on this link"), "Highlights").click();
  await page.getByRole("table", { name: "What each hero did" }).waitFor();
});
