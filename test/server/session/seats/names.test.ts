import { expect, test } from "vitest";
import { readMessage } from "../../../../server/gateway/validate.ts";
import { isNameTaken } from "../../../../server/session/seats/names.ts";
import { nameFault } from "../../../../shared/formats/names.ts";
import { table } from "../../../support/table.ts";

const joining = (name) => readMessage(JSON.stringify({ type: "join", name, class: "rogue" }));

test.each([
  "Zoë",
  "Nguyễn Thị".normalize("NFD"),
  "é".normalize("NFD").repeat(20),
  "👩‍👩‍👧‍👦".repeat(20),
  "🏴󠁧󠁢󠁳󠁣󠁴󠁿",
  "李小龍",
  "علی‌رضا",
  "श्रीकृष्ण",
  "လျှော့",
  "Botond",
  "Bot 1",
])("%j is a name, in the page and on the server", (name) => {
  expect(nameFault(name)).toBeNull();
  expect(joining(name)).toMatchObject({ name });
});

test.each([
  ["\u2800\u2800", /blank/],
  ["\u3164", /blank/],
  ["😀".repeat(21), /at most 20/],
  [`Z${"\u0301\u200d".repeat(8)}`, /marks/],
  ["Bot Zed", /bot/],
  ["bot_ash", /bot/],
  ["Ana [BOT]", /bot/],
])("%j is no name, in the page or on the server", (name, cause) => {
  expect(nameFault(name)).toMatch(cause);
  expect(joining(name)).toMatch(cause);
});

test.each(["B0t Ash", "\u0412\u043et Ember"])("the server sees that %j poses as a bot", (name) => {
  expect(joining(name)).toMatch(/bot/);
});

test.each([
  ["Ana", "\u0410n\u0430", true],
  ["Ana", "A\u200bNA", true],
  ["Al Bo", "AI\u00a0 Bo", true],
  ["Tom", "T0rn", true],
  ["Ian", "Lan", false],
  ["Rene", "René", false],
  ["😀", "😃", false],
])("beside %j, whether %j is taken is %j", (name, other, isTaken) => {
  expect(isNameTaken([{ name }], other)).toBe(isTaken);
});

test("a new character keeps to the rule for names, while a saved roster may hold a bot's", async () => {
  const { join, hostToken } = await table({ autoStart: true });
  const host = await join("Ana", { hostToken });
  const named = (name) => ({ name, hp: 5, xp: 0, weapon: "Club", damage: 5 });
  expect(await host.refusalOf({ type: "addCharacter", character: named("\u0410na") })).toBe("name-taken");
  expect(await host.refusalOf({ type: "addCharacter", character: named("Bot_Ash") })).toBe("bad-message");
  await host.say({ type: "setCharacters", characters: [named("Bot_Ash")] });
  expect(host.all("error")).toHaveLength(2);
});
