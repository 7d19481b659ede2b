import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { button, eventually, expectAccessible, joinAs, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

test("a team that leaves in the lead has the verdict, the top step and the first row", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "open", seed: 1, bots: 0, teams: 2, seats: 4 });
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana");
  await page.getByRole("list", { name: "Orange team" }).getByText("Ana").waitFor();
  const bo = await seat(url, id, "Bo", "rogue", hostToken);
  bo.send({ type: "start" });
  await eventually(() => {
    const [{ row, col }] = bo.view.shrines;
    if (bo.session.phase === "playing") bo.goto(row, col);
    return bo.me.points;
  }).toBeGreaterThan(0);
  bo.leave();
  await region(page, "Scoreboard").getByText("left").waitFor();
  await page.getByRole("button", { name: /^Menu/ }).click();
  await button(page, "End the match").click();
  await button(page, "End it now").click();

  const result = region(page, "Result");
  await result.getByRole("heading", { name: "Violet team wins" }).waitFor();
  const topStep = result.getByRole("list", { name: "Podium" }).getByRole("listitem").first();
  expect(await topStep.textContent()).toMatch(/Violet.*Left with/);
  expect(await result.getByRole("row").nth(1).textContent()).toMatch(/^1.*Bo left/);
  await expectAccessible(page);
});
