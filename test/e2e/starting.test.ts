import { expect, test } from "vitest";
import { getContent } from "../../client/connection/index.ts";
import { MODIFIERS } from "../../shared/content/modifiers.ts";
import { stoppedClockServer } from "../support/table.ts";
import { button, codeOf, eventually, expectAccessible, observe, PHONE, region, serve, useChromium } from "./support.ts";

const open = useChromium();
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

test("a host picks an objective and modifiers, and everybody sees the card before the match", async () => {
  const { url, clock } = await stoppedClockServer();
  const page = await open(`${url}/#/create`);
  await radio(page, "Banner").check();
  expect([await radio(page, "Forts").isChecked(), await radio(page, "2").isChecked()]).toEqual([true, true]);
  await page.getByLabel("Giants").check();
  await radio(page, "Expert").check();
  await expectAccessible(page);
  await button(page, "Create").click();
  await button(page, "Start").waitFor();
  const facts = await page.getByRole("list", { name: "This match" }).getByRole("listitem").allTextContents();
  expect(facts).toEqual(["Banner", "Giants", "Forts map", "2 teams", "Expert bots"]);
  await page.getByText(MODIFIERS.giants.summary).waitFor();

  const tv = await open(`${url}/#/tv/${codeOf(page)}`);
  await button(page, "Start").click();
  await region(page, "Objective").waitFor();
  await page.reload();
  for (const screen of [page, tv]) await region(screen, "Objective").getByText("Giants").waitFor();
  await clock.pass(3200);
  for (const screen of [page, tv]) await screen.getByText("Get ready").waitFor({ state: "detached" });
  expect(await region(page, "Objective").count()).toBe(0);
});

test("Play starts a newcomer on the default objective, and goes on to the next at a rematch and at the next press", async () => {
  const { url } = await serve({ limits: { countdownMs: 300 } });
  const [first, second, third] = (await getContent(url)).objectives;
  const page = await open(url, { device: PHONE });
  const play = async () => {
    await button(page, "Play").click();
    await page.waitForURL(/#\/\w{6}$/);
    return observe(url, codeOf(page));
  };
  const playing = ({ name, map }) => ({ objective: name, map, phase: "playing" });
  const observer = await play();
  await eventually(() => observer.session).toMatchObject(playing(first));

  await page.getByRole("button", { name: /^Menu/ }).click();
  await button(page, "End the match").click();
  await button(page, "End it now").click();
  await button(page, "Rematch").click();
  await eventually(() => observer.session).toMatchObject(playing(second));

  await page.getByRole("button", { name: /^Menu/ }).click();
  await page.getByRole("button", { name: /^Leave/ }).click();
  const next = await play();
  await eventually(() => next.session).toMatchObject(playing(third));
});
