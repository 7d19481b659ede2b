import { compileMessage } from "@lingui/message-utils/compileMessage";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  dungeonTitle,
  prepareBuiltIn,
  recognised,
  summaryOf,
  wording,
} from "../../../../client/browser/lib/built-in.ts";
import { activate } from "../../../../client/browser/lib/i18n.ts";
import { messageOf, nameProblem } from "../../../../client/browser/lib/words.ts";
import { TilefrayError } from "../../../../client/connection/api.ts";
import { knownTexts } from "../../../../client/translations/known-texts.ts";
import { filledSentences } from "../../../../client/translations/sentences.ts";
import { createWorld } from "../../../../shared/match/create.ts";
import { rulesOf } from "../../../../shared/match/setup.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { generateDungeon } from "../../../../shared/modes/dungeon/generate.ts";
import { descriptionFor, titleOfRoom, wordsFor } from "../../../../shared/modes/dungeon/wording.ts";

/** Every built-in text in capitals, so that a small letter is one that was not translated. */
beforeAll(async () => {
  const shouted = (message) =>
    message.replace(/\{\w+(?:, plural,)?|\b(?:one|other) \{|([a-z])/g, (all, letter) => letter?.toUpperCase() ?? all);
  const known = Object.fromEntries(knownTexts().map(({ message }) => [message, compileMessage(shouted(message))]));
  const filled = filledSentences().flatMap(({ message }) => (message.includes("{") ? message : []));
  await prepareBuiltIn("de");
  activate("de", { messages: {}, known, filled });
});
afterAll(() => activate("en", { messages: {}, known: {}, filled: [] }));

test.each(["arena", "classic", "dungeon"])("every summary of the %s is written from translated clauses", (mode) => {
  const rules = rulesOf({ mode });
  for (const table of [rules.abilities, rules.skills, rules.relics, rules.dungeon?.relics]) {
    for (const { summary } of Object.values(table ?? {})) {
      // The list's "und" is the browser's own.
      expect(summaryOf(rules, summary).replaceAll(" und ", " ")).toMatch(/^[^a-z{]+$/);
    }
  }
});

test("a summary follows the numbers of house rules, unless their author wrote it", () => {
  const ruleset = "skills: { hook: { effects: [{ push: 4 }] }, swap: { summary: My own words. } }";
  const rules = rulesOf({ mode: "arena", ruleset });
  expect(summaryOf(rules, rules.skills.hook.summary)).toBe("A LINE THAT THROWS THE FIRST ENEMY 4 TILES BACK.");
  expect(summaryOf(rules, rules.skills.swap.summary)).toBe("My own words.");
});

test("a generated dungeon is translated, and a user's room is not, though it has a built-in name", () => {
  const { name, rooms } = generateDungeon(1, 40);
  const texts = rooms.flatMap((room) => [titleOfRoom(room, wording()), descriptionFor(room, "ANA", wording())]);
  expect([dungeonTitle(name), ...texts].filter((text) => /[a-z{]/.test(text))).toEqual([]);
  const own = { name: "Armoury", description: "Far off, a door closes. Mind the {step}, {name}." };
  expect(titleOfRoom(own, wording())).toBe("Armoury");
  expect(descriptionFor(own, "Ana", wording())).toBe("Far off, a door closes. Mind the {step}, Ana.");
  expect(dungeonTitle("The Hollow Tooth")).toBe("The Hollow Tooth");
});

test.each([
  ["not-allowed", "A cup is under way. End it first.", "A CUP IS UNDER WAY. END IT FIRST."],
  ["too-many-sessions", "This server is full. The limit is 2000.", "THIS SERVER IS FULL. THE LIMIT IS 2000."],
  [
    "not-allowed",
    "You only stand in for Leave, and cannot kick or mute them.",
    "YOU ONLY STAND IN FOR Leave, AND CANNOT KICK OR MUTE THEM.",
  ],
  ["bad-message", "name: must not look like a bot's", "A NAME MUST NOT LOOK LIKE A BOT'S."],
  ["bad-map", "The map file, line 3: no", "The map file has a mistake. \u2066The map file, line 3: no\u2069"],
  ["from-the-future", "No.", "The server could not do that. \u2066No.\u2069"],
])("the refusal %s tells its cause: %s", (code, message, told) => {
  expect(messageOf(new TilefrayError(code, message))).toBe(told);
});

test("a name's fault and the console's answers are translated", () => {
  expect(nameProblem("x".repeat(21))).toBe("A NAME MUST HAVE AT MOST 20 CHARACTERS.");
  const answer = "you did not get through the north door: it is locked, and needs the iron key";
  expect(recognised(answer)).toBe(answer.toUpperCase());
});

test("the dungeon's news has its rooms, things and relics translated", () => {
  const view = viewOf(createWorld({ mode: "dungeon", seed: 1, heroes: [{ id: 1, name: "ANA", class: "rogue" }] }));
  const events = [
    { type: "enter", room: view.rooms[0].id, first: true },
    { type: "look", room: view.rooms[0].id, trapsFound: 2 },
    { type: "pickUp", name: "Gold cup" },
    { type: "relic", relic: "wolfPelt" },
    { type: "barred", key: "Belfry key" },
  ];
  const lines = events.flatMap((event) => wordsFor({ ...event, unit: 1 }, view, 1, wording(view.match.rules)));
  expect(lines[0]).toBe("ANA, YOU ENTER GATEHOUSE.");
  expect(lines.filter((line) => /[a-z{]/.test(line.replaceAll(" und ", " ")))).toEqual([]);
});
