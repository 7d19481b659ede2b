import { expect, onTestFinished, test } from "vitest";
import { createSession, join } from "../../client/connection/index.ts";
import { ADMIN_TOKEN, admin } from "../support/admin.ts";
import { keyOf } from "../support/people.ts";
import {
  button,
  eventually,
  expectAccessible,
  fetchedScripts,
  joinAs,
  mapOf,
  PHONE,
  region,
  serve,
  talkOf,
  useChromium,
} from "./support.ts";

const open = useChromium();

test("an announcement shows with and without a socket, covers nothing of a match, and goes when it is withdrawn", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { bots: 2, autoStart: true });
  const editor = await open(`${url}/#/editor`);
  const phone = await open(`${url}/#/${id}`, { device: PHONE });
  await joinAs(phone, "Ana");
  await mapOf(phone).waitFor();
  const { body } = await admin(url, "POST /announcements", {
    text: "<b>New maps</b> are coming",
    restartInSeconds: 300,
  });
  const stripOf = (page) => page.getByRole("complementary", { name: "Announcement" });
  for (const page of [editor, phone]) await stripOf(page).getByText("<b>New maps</b>").waitFor();
  await phone.getByText(/restarts in 4:\d\d/).waitFor();
  const [strip, match] = [await stripOf(phone).boundingBox(), await phone.locator(".match").boundingBox()];
  expect(match.y).toBeCloseTo(strip.height, 0);

  await button(editor, "Hide the announcement").click();
  await stripOf(editor).waitFor({ state: "detached" });
  await admin(url, `DELETE /announcements/${body.id}`);
  await eventually(async () => (await phone.locator(".match").boundingBox()).y).toBe(0);
});

test("a mute outlasts a reload and a new name, and two presses bring a report to the console", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { bots: 0, password: "open sesame" });
  const enter = async (name, more = {}) => {
    const connection = await join(url, id, {
      name,
      class: "knight",
      key: keyOf(name[0]),
      password: "open sesame",
      ...more,
    });
    onTestFinished(() => connection.close());
    return connection;
  };
  const cy = await enter("Cy", { hostToken });
  const bo = await enter("Bo");
  const page = await open(`${url}/#/${id}?invitation=${cy.session.invitation}`);
  await joinAs(page, "Ana");
  const [talk, dialog] = [talkOf(page), page.getByRole("dialog")];
  bo.send({ type: "chat", text: "rude" });
  await button(talk, "Bo").click();
  await button(dialog, "Mute for me").click();
  await talk.getByText("rude").waitFor({ state: "detached" });
  await button(dialog, "Close").click();

  bo.leave();
  await eventually(() => cy.session.seats.length).toBe(2);
  const renamed = await enter("Bob");
  await page.reload();
  cy.send({ type: "start" });
  await mapOf(page).waitFor();
  renamed.send({ type: "chat", text: "ruder" });
  renamed.send({ type: "emote", emote: "laugh" });
  await eventually(() => cy.view.emotes.length).toBe(1);
  cy.send({ type: "chat", text: "hello" });
  await talk.getByText("hello").waitFor();
  expect(await talk.innerText()).not.toContain("rude");
  expect(await fetchedScripts(page, /signal-marks/)).toEqual([]);

  await button(region(page, "Scoreboard"), "Bob").click();
  await button(dialog, "Report").click();
  await dialog.getByText("Your report was sent").waitFor();
  await button(dialog, "Unmute for me").click();
  await talk.getByText("rude").first().waitFor();
  await expectAccessible(page);
  cy.send({ type: "endMatch" });

  const operator = await open(`${url}/#/admin/${ADMIN_TOKEN}`);
  await button(operator, "Reports").getByText("1").click();
  const report = region(operator, "Report of Bob");
  await report.getByText("ruder").waitFor();
  const link = await report.getByRole("link", { name: "Open the moment" }).getAttribute("href");
  await operator.goto(`${url}/${link}`);
  await mapOf(operator).waitFor();
});
