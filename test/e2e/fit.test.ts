import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "../support/clock.ts";
import { drawnAt, recordDrawing } from "./canvas.ts";
import { coveredInFocus, expectFits, intrudersOf, SCREENS, showOn } from "./fit.ts";
import { button, eventually, heroNamed, joinAs, mapOf, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();
const [SMALL_PHONE, , SIDEWAYS] = SCREENS;
const DESKTOP = SCREENS.at(-1);
const FEW_SCREENS = [SMALL_PHONE, SIDEWAYS, DESKTOP];
const LONG_NAME = "Wilhelmina the Bold";
const LEAST_CLEARING_PX = 200;

/** A page on a server whose time stands still, so that a hint or a card stays for as long as it is looked at. */
async function frozenMatch(request, path = "") {
  const clock = new ManualClock();
  const { url } = await serve({ clock });
  const { id, hostToken } = await createSession(url, { map: "open", seed: 1, ...request });
  const page = await open(`${url}/#/${id}${path}`, { before: recordDrawing, reducedMotion: "reduce" });
  const playUntil = async (isSo) => {
    do {
      expect(clock.now(), "the match has run for two minutes").toBeLessThan(120_000);
      await clock.pass(500);
      // The page must keep up, or the server would take it for gone.
      await page.evaluate(() => {});
    } while (!(await isSo()));
  };
  return { url, id, hostToken, page, playUntil };
}

/** The HUD leaves a fair part of the map clear, and the hero of that name is in it. */
const showsHero = (page, name) => async () => {
  const [canvas, clearing] = [await mapOf(page).boundingBox(), await page.locator(".clearing").boundingBox()];
  const { x, y } = await drawnAt(page, name);
  const [across, down] = [canvas.x + x - clearing.x, canvas.y + y - clearing.y];
  return [
    ...(await intrudersOf(page)),
    Math.min(clearing.width, clearing.height) < LEAST_CLEARING_PX && `${clearing.width}x${clearing.height} is clear`,
    (across < 0 || down < 0 || across > clearing.width || down > clearing.height) && "the hero is under the HUD",
  ].filter(Boolean);
};

test("the pages before a match fit every screen", async () => {
  const { url, id, page } = await frozenMatch({ public: true, map: "random", teams: 2 });
  await button(page, "Join").waitFor();
  await expectFits(page, "gate");
  await page.goto(url);
  await page.getByRole("link", { name: `Watch ${id}` }).waitFor();
  await expectFits(page, "front");
  await page.getByRole("link", { name: "Create a match" }).click();
  await page.getByText("More options").click();
  await expectFits(page, "create");
  await button(page, "Create").click();
  await button(page, "Start").waitFor();
  await expectFits(page, "lobby");
  await button(page, "Change the game").click();
  await page.getByText("More options").click();
  await expectFits(page, "change", { screens: FEW_SCREENS, also: () => coveredInFocus(page) });
});

test("an arena, its panel and its cards fit every screen, and nothing covers the hero", async () => {
  const request = { map: "random", bots: 8, autoStart: true };
  const { url, id, hostToken, page, playUntil } = await frozenMatch(request);
  const rival = await seat(url, id, LONG_NAME, "knight", hostToken);
  await joinAs(page, "Ana", "Wizard");
  await playUntil(() => page.getByRole("note", { name: "Hint" }).locator("p").count());
  await expectFits(page, "arena", { also: showsHero(page, "Ana") });

  await button(page, `Menu for ${id}`).click();
  await expectFits(page, "menu");
  await button(page, "Close").click();

  await playUntil(() => {
    const { row, col, hp } = heroNamed(rival, "Ana");
    rival.goto(row, col);
    rival.skill(row, col);
    rival.strike();
    return hp === 0;
  });
  await region(page, "Why you fell").waitFor();
  await expectFits(page, "death");

  rival.send({ type: "endMatch" });
  await playUntil(() => rival.session.result?.final);
  await page.getByRole("link", { name: "Watch the replay" }).waitFor();
  await expectFits(page, "result");

  await showOn(page, SMALL_PHONE);
  await button(page, "Scores and chat").click();
  const unreadOf = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
  const showsNewest = async () =>
    (await page.getByRole("log", { name: "Events", exact: true }).evaluate(unreadOf)) > 2 ? ["the log is behind"] : [];
  await expectFits(page, "panel", { also: showsNewest });
});

test("a dungeon fits every screen, with its room's text, and nothing covers a door", async () => {
  const { page, playUntil } = await frozenMatch({ mode: "dungeon", bots: 3, autoStart: true });
  await joinAs(page, "Ana");
  await playUntil(() => drawnAt(page, "Ana"));
  const isWholeAndTold = async () => {
    expect(await mapOf(page).boundingBox()).toEqual(await page.locator(".clearing").boundingBox());
    expect((await region(page, "Room").locator("p").last().boundingBox()).height).toBeGreaterThan(16);
    return showsHero(page, "Ana")();
  };
  await expectFits(page, "dungeon", { also: isWholeAndTold });
  await showOn(page, SMALL_PHONE);
  await button(page, "Scores and chat").click();
  await expectFits(page, "dungeon-panel");
});

test("a spectator's screen, a TV and a replay fit, and the result can be put away", async () => {
  const request = { map: "random", bots: 4, autoStart: true, durationTicks: 200 };
  const { url, id, page, playUntil } = await frozenMatch(request, "/watch");
  const player = await seat(url, id, LONG_NAME);
  await playUntil(() => player.view.tick > 100);
  await button(page, `Follow ${LONG_NAME}`).click();
  await expectFits(page, "spectator", { also: () => intrudersOf(page) });

  await playUntil(() => player.session.result?.final);
  await region(page, "Result").waitFor();
  await expectFits(page, "spectator-result");
  await button(page, "Close the result").click();
  await region(page, "Result").waitFor({ state: "detached" });
  await button(page, "Show the result").click();
  await region(page, "Result").waitFor();

  await page.goto(`${url}/#/${id}/tv`);
  const code = page.getByRole("img", { name: /^QR code/ });
  await code.waitFor();
  const showsCodeAndScores = async ({ height }) => {
    const [qr, scores] = [await code.boundingBox(), await region(page, "Scoreboard").boundingBox()];
    const isUnfolded = await code.evaluate((image) => image.checkVisibility({ opacityProperty: true }));
    return isUnfolded && qr.y + qr.height < height && qr.width > 120 && scores.height > 150
      ? []
      : ["no code or scores"];
  };
  const televisions = [
    { width: 800, height: 600 },
    { width: 960, height: 540 },
  ];
  await expectFits(page, "tv", { screens: televisions, also: showsCodeAndScores });

  await page.goto(`${url}/#/replay/${player.session.result.matchId}/150`);
  await page.getByLabel("Position").waitFor();
  expect(await region(page, "Result").count()).toBe(0);
  await expectFits(page, "replay", { also: () => intrudersOf(page) });
  await page.getByLabel("Position").fill("200");
  await page.getByRole("list", { name: "Podium" }).getByText(player.session.result.standings[0].name).waitFor();
  await expectFits(page, "replay-podium");
});

test("a room's text stays in sight while relics are on offer", async () => {
  const dungeon = "rooms: [{ id: 1, name: Gate, description: A cold wind blows., relics: true, exits: { N: exit } }]";
  const { page, playUntil } = await frozenMatch({ mode: "dungeon", dungeon, bots: 0, autoStart: true });
  await joinAs(page, "Ana");
  await playUntil(() => page.getByRole("group", { name: "Take one relic" }).count());
  const showsText = async () => ((await region(page, "Room").getByText("A cold wind").isVisible()) ? [] : ["no text"]);
  await expectFits(page, "offer-and-text", { screens: FEW_SCREENS, also: showsText });
});

test("a scenario's heroes keep their numbers, on the map and in the result", async () => {
  const heroes = Array.from({ length: 12 }, (_, index) => `P 0 ${index}`);
  const scenario = ["1 12", "L".repeat(12), 12, ...heroes, 1, "_".repeat(12)].join("\n");
  const { page, playUntil } = await frozenMatch({ mode: "classic", scenario, autoStart: true }, "/watch");
  await playUntil(() => region(page, "Result").count());
  await eventually(() => drawnAt(page, "Pyromancer 12")).toBeDefined();
  await region(page, "Result").locator(".name", { hasText: "Pyromancer 12" }).waitFor();
  await expectFits(page, "scenario", { screens: FEW_SCREENS });
});

test("right-to-left names keep their order in the votes, and fit the podium of four teams", async () => {
  const { url, id, hostToken, page, playUntil } = await frozenMatch({ teams: 4, bots: 8, autoStart: true });
  const names = ["محمد عبد الرحمن", "שרה כהן!"];
  const voters = [await seat(url, id, names[0], "knight", hostToken), await seat(url, id, names[1])];
  for (const name of ["श्रीकृष्ण त्रिपाठी", "龍".repeat(20)]) await seat(url, id, name);
  await joinAs(page, "น้ำผึ้งที่ปู่ซื้อญี่ปุ่น");
  await playUntil(() => mapOf(page).count());
  voters[0].send({ type: "endMatch" });
  await playUntil(() => voters[0].session.result?.final);
  for (const voter of voters) voter.send({ type: "ready", ready: true });
  const votes = page.getByText(`\u2068${names[0]}\u2069 and \u2068${names[1]}\u2069 (2 of 5)`);
  await playUntil(() => votes.count());
  await expectFits(page, "scripts", { screens: FEW_SCREENS });
});

test("chat is reached by Enter and by its button in a window of any size, up to a zoom of 500%", async () => {
  const { url, id, page, playUntil } = await frozenMatch({ bots: 8, autoStart: true });
  const friend = await seat(url, id, "Ben");
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();
  const field = page.getByLabel("Chat message");
  const say = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
    await eventually(() => friend.chat.at(-1)?.text).toBe(text);
    // The server lets nobody chat without a pause.
    const until = friend.view.tick + 20;
    await playUntil(() => friend.view.tick > until);
  };
  for (const zoom of [1, 1.5, 2, 3, 5]) {
    await showOn(page, { width: DESKTOP.width / zoom, height: DESKTOP.height / zoom });
    await page.keyboard.press("Enter");
    expect(await field.evaluate((input) => input.checkVisibility({ opacityProperty: true }))).toBe(true);
    await say(`By key at ${zoom}`);
    if (zoom === 1) continue;
    await button(page, "Scores and chat").click();
    await field.click();
    await say(`By button at ${zoom}`);
    await button(page, "Scores and chat").click();
    await page.getByRole("timer").click();
  }
});
