import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { slowLine } from "./slow-line.ts";
import { button, eventually, heroNamed, joinAs, mapOf, seat, serve, talkOf, useChromium } from "./support.ts";

const open = useChromium();

/** Ana in the browser, in the lobby of a host who is outside it. */
async function lobby() {
  const { url } = await serve();
  const line = await slowLine(url);
  onTestFinished(line.close);
  const { id, hostToken } = await createSession(url, { map: "open", bots: 0 });
  const host = await seat(url, id, "Host", "knight", hostToken);
  const page = await open(`${line.url}/#/${id}`, { expects: /WebSocket connection to .* failed|net::ERR_/ });
  await joinAs(page, "Ana");
  await page.getByText("Waiting for Host").waitFor();
  const heard = () => host.chat.map(({ text }) => text);
  return { page, host, line, heard, field: page.getByLabel("Chat message") };
}

test("a line goes on through the start of a match, and Enter chats whatever was last clicked", async () => {
  const { page, host, heard } = await lobby();
  await page.keyboard.type("\nwait a");
  host.send({ type: "start" });
  await mapOf(page).waitFor();
  await page.keyboard.type(" sad day\n");

  await button(page, "Mute").click();
  await page.keyboard.type("\nwas\n");
  const closers = [() => button(page, "Close").click(), () => page.keyboard.press("Escape")];
  for (const close of closers) {
    await page.getByRole("button", { name: /^Menu/ }).click();
    await page.keyboard.press("Tab");
    await close();
    await page.keyboard.type("\nsaw\n");
  }
  await eventually(heard).toEqual(["wait a sad day", "was", "saw", "saw"]);
  expect(heroNamed(host, "Ana").seq).toBe(0);
  expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("true");
});

test("words outlast a lost connection, a reload and a refusal", async () => {
  const { page, host, line, heard, field } = await lobby();
  line.cut();
  await page.getByText("The connection was lost").waitFor();
  await page.keyboard.type("\nstill here\nand th");
  line.mend();
  await eventually(heard).toEqual(["still here"]);
  await page.reload();
  await talkOf(page).getByText("Ana: still here").waitFor();
  expect(await field.inputValue()).toBe("and th");

  const long = "a".repeat(201);
  await field.fill(long);
  await field.press("Enter");
  await talkOf(page).getByText("at most 200 characters").waitFor();
  expect(await field.inputValue()).toBe(long);

  host.send({ type: "mute", seat: host.session.seats[1].id, muted: true });
  await page.getByText("you · muted").waitFor();
  await field.fill("but why");
  await field.press("Enter");
  await talkOf(page).getByText(/muted/).waitFor();
  expect(await field.inputValue()).toBe("but why");

  host.leave();
  await talkOf(page).getByText("You are now the host.").waitFor();
});
