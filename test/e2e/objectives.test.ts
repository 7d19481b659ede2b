import { expect, test } from "vitest";
import { expectFits, SCREENS } from "./fit.ts";
import { takeSeat, withStagedMatch } from "./staged-match.ts";
import { button, eventually, expectAccessible, heroNamed, region, seat, useChromium } from "./support.ts";

const open = useChromium();
const FIELD = Array(5).fill("L".repeat(13)).join("\n");
const PHONES = { screens: SCREENS.slice(0, 3) };

/** Ana plays in the page, against Ben. Neither fights, and the clock moves only in `until`. */
function withDuel(objective, settings, use) {
  const ruleset = `settings: { contact: no, relics: none, ${objective}: { ${settings} } }`;
  return withStagedMatch({ objective, ruleset, map: FIELD, bots: 0, seed: 1 }, async ({ link, observer, tick }) => {
    const page = await open("about:blank");
    const order = await takeSeat(page, link, "Ana", "Knight");
    const ben = await seat(new URL(link).origin, observer.session.id, "Ben", "wizard");
    const until = async (isDone) => {
      do await tick();
      while (!isDone(observer.view) && !observer.view.match.over);
    };
    const anaGoes = ({ row, col }) => order([{ type: "goto", row, col }]);
    await until(({ units, tick: now }) => units.length === 2 && now > 35);
    await use({ page, observer, ben, until, anaGoes, status: () => page.locator(".objective-status").textContent() });
    // Otherwise it would dial the server that is about to stop.
    await page.close();
  });
}

test("a banner is stolen, blocks a capture while it is away, and a capture wins the match", () =>
  withDuel("banner", "captures: 1, returnTicks: 30", async ({ page, observer, ben, until, anaGoes, status }) => {
    const [own, theirs] = observer.view.banners;
    await eventually(status).toBe("Your banner is home");
    ben.goto(own.row, own.col);
    await anaGoes(theirs);
    await until(({ banners }) => banners[0].carrier);
    await page.locator(".callout").getByText("Ben took your banner.").waitFor();
    await eventually(status).toBe("You can't score: yours is taken");
    ben.goto(0, 5);
    await until(({ banners }) => banners[1].carrier);
    await anaGoes(own);
    await until(({ banners }) => banners[1].col === own.col && banners[1].row === own.row);
    await page.getByRole("note", { name: "Hint" }).getByText("only while your own banner is at home").first().waitFor();
    await expectFits(page, "banner", PHONES);

    ben.send({ type: "leave" });
    await until(({ match }) => match.over);
    const result = region(page, "Result");
    await result.getByRole("list", { name: "Podium" }).getByText("1 capture").waitFor();
    expect(await page.locator(".clock .wins").textContent()).toBe("1 : 0");
    await result.getByRole("columnheader", { name: "Captures" }).waitFor();
    await expectFits(page, "banner-result", PHONES);
    await button(result, "Highlights").click();
    await page.getByText("Ana makes the winning capture").waitFor();
    await page.getByText("Orange team won 1 : 0").waitFor();
    await expectAccessible(page);
    await expectFits(page, "banner-report", PHONES);
  }));

test("lava warns, burns and decides a round, whose pip is still there after a reload", () =>
  withDuel("last-stand", "roundTicks: 200, lavaShare: 0.3", async ({ page, observer, ben, until, anaGoes, status }) => {
    const [round] = observer.view.rounds;
    await eventually(status).toMatch(/^Round 1 ends in \d+ s$/);
    ben.goto(round.row, round.col);
    await anaGoes({ row: 0, col: round.col > 6 ? 0 : 12 });
    await until(({ rounds }) => rounds[0].nextAt);
    await page.locator(".callout").getByText("Ben wins round 1.").waitFor();
    await region(page, "Scoreboard")
      .getByRole("img", { name: /^1 of \d+ rounds$/ })
      .waitFor();
    await until(({ rounds }) => rounds[0].id === 2);
    await page.locator(".callout").getByText("Round 2. Fight!").waitFor();
    await expectAccessible(page);

    await page.reload();
    await region(page, "Scoreboard").getByRole("listitem").first().getByRole("img", { name: /^1 of/ }).waitFor();
    await eventually(status).toMatch(/^Round 2/);
  }));

test("walking takes turf, and the page shows each side's share of the map", () =>
  withDuel("turf", "killSteps: 1", async ({ page, observer, until, anaGoes, status }) => {
    const ana = heroNamed(observer, "Ana");
    const held = () => observer.view.turf.filter(({ team }) => team === ana.team).length;
    await anaGoes({ row: ana.row, col: ana.col > 6 ? 0 : 12 });
    await until(() => held() === 5);
    await eventually(status).toBe("Your turf 8%");
    expect(await region(page, "Scoreboard").locator(".side-tag").allTextContents()).toEqual(["8%", "2%"]);
  }));
