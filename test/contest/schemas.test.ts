import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fetchReplay } from "../../client/connection/index.ts";
import { readMessage } from "../../server/gateway/validate.ts";
import { SETTINGS } from "../../shared/formats/ruleset-schema.ts";
import { formatRuleset, parseDungeon, parseReplay, parseRuleset } from "../../shared/index.ts";
import { SUNKEN_KEEP } from "../../shared/modes/dungeon/sunken-keep.ts";
import { MODES } from "../../shared/modes/index.ts";
import { standardRules } from "../../shared/modes/standard-rules.ts";
import { layoutOf } from "../../shared/protocol/layout.ts";
import { endMatch, eventually } from "../support/people.ts";
import { table } from "../support/table.ts";
import { generateSchemas, SCHEMAS_FOLDER } from "../tools/schemas/generate.ts";
import { faultFinder, published } from "../tools/schemas/validate.ts";

const docs = (page) => readFileSync(new URL(`../../docs/reference/${page}.md`, import.meta.url), "utf8");
const yamlIn = (page) => [...docs(page).matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
const HOUSE_RULES = yamlIn("formats").find((text) => text.includes("looksLike"));

const [inMessage, inView, inSummary, inRequest] = ["server-message", "view", "match-summary", "session-request"].map(
  (name) => faultFinder(name),
);

test("the published schemas are those that `npm run schemas` makes from today's code", () => {
  const files = readdirSync(SCHEMAS_FOLDER).map((name) => [name, published(`schemas/${name}`)]);
  expect(Object.fromEntries(files)).toEqual(generateSchemas());
});

test.each([
  ["an arena of teams under house rules", { teams: 2, bots: 8, map: "random", ruleset: HOUSE_RULES }, "skillHit"],
  ["a classic match", { mode: "classic", bots: 8 }, "death"],
  ["a scenario with angels", { scenario: "1 2\nLV\n2\nK 0 0\nP 0 1\n2\nR_\n__\n1 DamageAngel,0,1\n0\n" }, "touch"],
  ["a dungeon", { mode: "dungeon", bots: 4 }, "appear"],
])("all that the server sends of %s fits the schemas", async (_, game, event) => {
  const request = { ...game, tickRate: 100 };
  const { url, watch, join, hostToken, clock } = await table(request);
  const [host, guest] = [await watch({ hostToken, name: "Ana" }), await watch({ name: "Bo" })];
  await host.say({ type: "chat", text: "Hello" }, { type: "look" }, { type: "start" });
  await eventually(clock, () => host.view.tick >= 500 || host.session.result?.final);
  const late = await join("Cy");
  const { matchId } = host.session.result ?? (await endMatch(host));
  const messages = [...host.messages, ...guest.all("welcome"), ...late.messages];
  const types = ["welcome", "session", "snapshot", "diff", "chat", "recentChat", "error", "pong"];
  expect(messages.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
  expect(host.all("diff").flatMap(({ events }) => events.map(({ type }) => type))).toContain(event);

  expect(inRequest(request)).toEqual([]);
  expect(messages.flatMap(inMessage)).toEqual([]);
  expect(host.views.flatMap(inView)).toEqual([]);
  expect(inSummary(parseReplay(await fetchReplay(url, matchId)).value.match)).toEqual([]);
});

test("the sample is a whole turn, and a view with a wrong or missing field is refused, but not one with a new field", () => {
  const turn = published("sample-turn.json");
  expect(faultFinder("turn")(turn)).toEqual([]);
  const inNewerView = faultFinder("view", { lenient: true });
  const withUnit = (changes) => ({ ...turn.view, units: [{ ...turn.view.units[0], ...changes }] });
  for (const changes of [{ row: 1.5 }, { hp: undefined }, { effect: "glee" }]) {
    expect(inNewerView(withUnit(changes))).not.toEqual([]);
  }
  expect(inNewerView(withUnit({ mood: "glad" }))).toEqual([]);
});

test("the schemas of messages and answers accept what the server does, and no more", () => {
  const [inClientMessage, inAnswer] = ["client-message", "answer"].map((name) => faultFinder(name, { lenient: true }));
  const orders = [
    { type: "move", dir: null },
    { type: "move", dir: "up" },
    { type: "goto", row: 1, col: 2, newer: true },
    { type: "goto", row: -1, col: 2 },
    { type: "skill" },
    { type: "setBot", bot: true },
  ];
  const others = [
    { type: "join", name: "Ana", class: "knight" },
    { type: "join", name: "Ana" },
    { type: "configure", coverAbsent: null },
    { type: "configure", seets: 4 },
  ];
  const isRead = (message) => typeof readMessage(JSON.stringify(message)) !== "string";
  const messages = [...orders, ...others];
  expect(messages.map((message) => inClientMessage(message).length === 0)).toEqual(messages.map(isRead));
  expect(orders.map((order) => inAnswer([order]).length === 0)).toEqual(orders.map(isRead));
});

const oneRoom = (line) =>
  `rooms:\n  - id: a\n    name: A\n    description: B\n    exits: { north: exit }\n    ${line}\n`;

test.each([
  [
    "house-rules",
    parseRuleset,
    [
      HOUSE_RULES,
      "settings: { healing: none }",
      ...Object.keys(MODES).map((mode) => formatRuleset(standardRules(mode))),
    ],
    ["setings: {}", "settings: { stepTicks: 0 }", "classes: { hag: { home: woods } }", "skills: { kick: {} }"],
  ],
  [
    "dungeon",
    parseDungeon,
    [SUNKEN_KEEP, ...yamlIn("formats").filter((text) => text.includes("rooms:")), oneRoom("dark: yes")],
    ["rooms: []", ...["traps: 21", "monster: cat", "smell: bad", "monsters: []", "dark: very"].map(oneRoom)],
  ],
])("the schema of %s files agrees with their reader", (name, read, good, bad) => {
  const inFile = faultFinder(name, { lenient: true });
  for (const text of good) expect([read(text).ok, inFile(parse(text))]).toEqual([true, []]);
  for (const text of bad) expect([text, read(text).ok, inFile(parse(text)).length > 0]).toEqual([text, false, true]);
});

test("the reference names every field of the view, every event and every setting", () => {
  const { match, tables, events } = layoutOf(MODES.arena.rules);
  const names = [match, tables, events, SETTINGS.shape, ...Object.values(tables)].flatMap(Object.keys);
  const reference = docs("protocol") + docs("dungeon");
  expect(names.filter((name) => !new RegExp(`[\`.]${name}\``).test(reference))).toEqual([]);
});
