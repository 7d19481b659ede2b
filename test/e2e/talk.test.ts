import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { distance } from "../../shared/rules/grid.ts";
import { fileOf } from "../shared/modes/dungeon/delve.ts";
import { slowLine } from "./slow-line.ts";
import {
  command,
  eventually,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  seat,
  serve,
  talkOf,
  ticksPass,
  useChromium,
} from "./support.ts";

const open = useChromium();

/** Ana in the browser, in the lobby of Ben, who is outside it. */
async function lobby(request = {}, options = {}) {
  const { url } = await serve(options);
  const line = await slowLine(url);
  onTestFinished(line.close);
  const { id, hostToken } = await createSession(url, { map: "open", bots: 0, ...request });
  const ben = await seat(url, id, "Ben", "knight", hostToken);
  const page = await open(`${line.url}/#/${id}`, { expects: /WebSocket connection to .* failed|net::ERR_/ });
  await joinAs(page, "Ana");
  await page.getByText("Waiting for Ben").waitFor();
  const heard = () => ben.chat.map(({ text }) => text);
  const shown = (kinds) => talkOf(page).locator(kinds).allTextContents();
  return { url, page, ben, line, heard, shown, field: page.getByLabel("Chat message") };
}

test("a line waits through a reload, a refused one is not glued to the next, and the caret stays", async () => {
  const { page, ben, line, heard, shown, field } = await lobby();
  line.cut();
  await page.getByText("The connection was lost").waitFor();
  await page.keyboard.type("\none\ntwo\n");
  await eventually(() => shown(".pending")).toEqual([expect.stringMatching(/one/), expect.stringMatching(/two/)]);
  const address = page.url();
  await page.goto("about:blank");
  line.mend();
  await page.goto(address);
  await eventually(() => shown("p")).toEqual(["Ana: one", "Ana: two"]);

  const mute = (muted) => ben.send({ type: "mute", seat: ben.session.seats[1].id, muted });
  mute(true);
  await page.getByText("you · muted").waitFor();
  await page.keyboard.type("\nwhy\n");
  await eventually(() => shown(".refused")).toEqual(["Not sent: why The host has muted you."]);
  mute(false);
  await page.getByText("you · muted").waitFor({ state: "detached" });
  await field.click();
  await page.keyboard.insertText("a".repeat(201));
  await page.keyboard.type("\nsorry\n");
  await talkOf(page)
    .getByText(`Not sent: ${"a".repeat(201)} A message must have at most 200 characters.`)
    .waitFor();

  ben.send({ type: "start" });
  await mapOf(page).waitFor();
  await page.keyboard.type("was");
  ben.send({ type: "endMatch" });
  await page.getByRole("region", { name: "Result" }).waitFor();
  await page.keyboard.type(" sad");
  await ben.configure({ mode: "classic" });
  await page.getByText("Waiting for Ben").waitFor();
  await page.keyboard.type(" ");

  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "ねこ", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press("Enter");
  await input.send("Input.insertText", { text: "猫" });
  await page.keyboard.press("Enter");
  await field.fill("\u202Bשלום, Ben!\u202C");
  await page.keyboard.press("Enter");
  await eventually(heard).toEqual(["one", "two", "sorry", "was sad 猫", "שלום, Ben!"]);
  await eventually(() => shown("p:dir(rtl)")).toEqual(["Ana: שלום, Ben!"]);
});

test("the log stands still while it is read, however much is said, and follows again from its end", async () => {
  const { page, ben } = await lobby({}, { limits: { chatsPerMinute: 600_000 } });
  const log = talkOf(page);
  let count = 0;
  const say = async (lines) => {
    for (const end = count + lines; count < end; ) {
      ben.send({ type: "chat", text: `line ${++count}.` });
      await expect.poll(() => ben.chat.length, { interval: 5, timeout: 30_000 }).toBe(count);
    }
    await log.getByText(`line ${count}.`).waitFor();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  };
  const below = () => log.evaluate((box) => Math.round(box.scrollHeight - box.clientHeight - box.scrollTop));
  const placeOf = async (text) => (await log.getByText(text).boundingBox()).y;
  await say(85);
  await eventually(below).toBe(0);
  await log.evaluate((box) => new Promise((onscroll) => Object.assign(box, { onscroll, scrollTop: 30 })));
  const place = await placeOf("line 8.");
  await say(10);
  expect(await placeOf("line 8.")).toBe(place);
  await log.evaluate((box) => new Promise((onscroll) => Object.assign(box, { onscroll, scrollTop: 1e6 })));
  await say(3);
  await eventually(below).toBe(0);
});

test("the console answers each line with what came of it, and Escape gives the chat back as it was", async () => {
  const dungeon = fileOf([
    { exits: { N: "exit", E: 2 }, locks: { N: "iron" } },
    { key: "iron", exits: { W: 1 } },
  ]);
  const { url, page, ben, line, heard, shown, field } = await lobby({ mode: "dungeon", dungeon });
  const answers = () => shown(".reply, .error");
  ben.send({ type: "start" });
  await mapOf(page).waitFor();
  await page.keyboard.type("\nhalf a");
  await command(page, "N");
  await page.keyboard.type("E\nleft over");
  await eventually(answers).toEqual([expect.stringMatching(/^ERROR: .* locked, and needs the iron key/), "SUCCESS"]);
  await page.keyboard.press("Escape");
  await field.focus();
  await page.keyboard.press("End");
  await page.keyboard.type(" line\n");
  await eventually(heard).toEqual(["half a line"]);

  const observer = await observe(url, ben.session.id);
  let strikes = 0;
  observer.on("view", (_, events) => {
    strikes += events.filter(({ type, attacker }) => type === "strike" && attacker === ana().id).length;
  });
  const ana = () => heroNamed(observer, "Ana");
  /** The answers to some lines that are typed while the network stands still. */
  const answersTo = async (...lines) => {
    const { length } = await answers();
    const release = line.stall();
    await page.keyboard.type(`/${lines.join("\n")}\n`);
    await page.keyboard.press("Escape");
    await ticksPass(observer, 12);
    release();
    await eventually(answers).toHaveLength(length + lines.length);
    return (await answers()).slice(length);
  };
  ben.leave();
  await talkOf(page).getByText("You are now the host.").waitFor();
  const added = await answersTo("A Sam 9000 Pan 1", "A SAM 1 Pan 1");
  expect(added).toEqual(["SUCCESS", "ERROR: Somebody here already has that name, or one like it."]);
  await eventually(() => distance(ana(), heroNamed(observer, "Sam"))).toBeLessThan(2);
  const struck = await answersTo("H Sam", "H Sam");
  expect([struck, strikes]).toEqual([[expect.stringMatching(/SUCCESS$/), "ERROR: your Dagger is not ready yet"], 1]);

  line.stall();
  await command(page, "look");
  line.cut();
  await eventually(async () => (await answers()).at(-1)).toMatch(/^ERROR: the connection was interrupted/);
});
