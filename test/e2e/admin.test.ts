import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ADMIN_TOKEN } from "../support/admin.ts";
import { button, eventually, expectAccessible, joinAs, PHONE, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

test("the console asks for the token, warns of a shared address, bans a player, and asks before it ends a session", async () => {
  const { url } = await serve();
  const { id } = await createSession(url);
  const bo = await seat(url, id, "<b>Bo</b>");
  const ana = await open(`${url}/#/${id}`, { device: PHONE });
  await joinAs(ana, "Ana");

  const page = await open(`${url}/#/admin/wrong`, { expects: /401/ });
  await page.getByText("The token is wrong.").waitFor();
  await page.getByLabel("Token").fill(ADMIN_TOKEN);
  await button(page, "Sign in").click();
  await page.getByRole("img", { name: /^CPU over the last hour/ }).waitFor();
  expect(page.url()).toBe(`${url}/#/admin`);
  await button(page, "Sessions").click();
  await page.reload();

  const session = region(page, `Session ${id}`);
  const dialog = page.getByRole("dialog");
  await session.getByText("<b>Bo</b>").waitFor();
  expect(await session.innerText()).not.toContain("playing");
  await button(session.getByRole("listitem").filter({ hasText: "Ana" }), "Ban").click();
  await dialog.getByText("This address is shared with 1 other player").waitFor();
  await page.setViewportSize({ width: 375, height: 600 });
  await eventually(() => button(dialog, "Ban").evaluate((one) => one.getBoundingClientRect().bottom)).toBeLessThan(600);
  await dialog.getByLabel("Reason").fill("Be kind");
  await expectAccessible(page);
  await button(dialog, "Ban").click();
  await ana.getByText(/operator has removed you.*Be kind/).waitFor();
  await ana.reload();
  await ana.getByText(/operator has removed you/).waitFor();
  await ana.goto(`${url}/#/${id}/tv`);
  await ana.getByText("Nothing to show").waitFor();
  await ana.getByText(/operator has removed you/).waitFor();

  await button(session, "End").click();
  expect(bo.status).toBe("open");
  await button(dialog, "End").click();
  await eventually(() => bo.status).toBe("closed");
  await button(page, "Record").click();
  await page.getByText(`Ended the session ${id}.`).waitFor();
});

test("a name that the console blocks leaves an open page in mid-match, chat and all", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { autoStart: true, bots: 0 });
  const rude = await seat(url, id, "Rude");
  const ana = await open(`${url}/#/${id}`);
  await joinAs(ana, "Ana");
  rude.send({ type: "chat", text: "Hello" });
  await ana.locator(".talk .log").getByText("Hello").waitFor();

  const page = await open(`${url}/#/admin/${ADMIN_TOKEN}`, { device: PHONE });
  await button(page, "Names").click();
  await page.getByLabel("The name of a player").fill("rude");
  await button(page, "Block").click();
  await button(page.getByRole("dialog"), "Block").click();
  await button(page, "Unblock").waitFor();
  await expectAccessible(page);
  await ana
    .locator(".talk .log")
    .getByText(/Unnamed-/)
    .first()
    .waitFor();
  await eventually(() => ana.locator("body").innerText()).not.toContain("Rude");
  await button(page, "Unblock").click();
  await page.getByText("No name is blocked.").waitFor();
});
