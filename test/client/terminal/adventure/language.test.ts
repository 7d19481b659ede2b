import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { VERBS } from "../../../../client/terminal/adventure/verbs.ts";
import { HERO_CLASSES } from "../../../../shared/content/heroes.ts";
import { generateDungeon } from "../../../../shared/modes/dungeon/generate.ts";
import { begin } from "./support.ts";

const HOUSE = [
  {
    name: "Porch",
    description: "It rains. A brass bell hangs here. Somebody has chalked KEEP OUT.",
    weapon: "sword",
    torches: 1,
    exits: { N: 2, E: 3 },
  },
  { name: "Den", monster: "troll", exits: { S: 1, N: "exit" } },
  { name: "Hall of Echoes", exits: { W: 1, E: 4 } },
  { name: "Pantry", potions: 1, exits: { W: 3 } },
];

async function answerTo(...lines) {
  const { type } = begin(HOUSE);
  for (const line of lines.slice(0, -1)) await type(line);
  return type(lines.at(-1));
}

describe("these mean the same", () => {
  test.each([
    [
      "",
      "e",
      "E|east|go east|walk e|run to the east|Go EAST!|I want to go east, please|head eastward|go, east|open the east door|go through the door to the east",
    ],
    [
      "",
      "take sword",
      "pick up the sword|pick the sword up|get sword|t sw|take up a sword|take 1 sword|grab the weapon|wield sword|take all but the torch",
    ],
    ["", "take", "take all|get everything|t|pick up all the things"],
    ["", "look", "l|L|have a look|take a look around|look around|where am I?|x room|examine the porch"],
    ["", "status", "i|I|inv|inventory|x me|examine myself|look at me|who am i|check my inventory"],
    ["", "x sword", "examine the sword|look at sword|inspect swords|what is the sword?|sword"],
    ["", "map", "m|look at the map|show me the map|read map"],
    ["", "help", "h|?|HELP!|how do I play?"],
    ["x sword", "take sword", "take it|pick it up"],
    ["take sword", "drop sword", "drop it|put the sword down|put down my sword|drop all"],
    ["take sword. drop", "drop sword", "sword|the sword"],
    ["e", "w", "back|go back|b|return|run away|go back to the previous room|go back west"],
    ["e", "e", "g|again|do it again"],
    [
      "n",
      "attack",
      "a|fight|kill the troll|hit it|a troll|hit it with my dagger|attack monster|use dagger on troll|kill tr",
    ],
    ["n", "cast", "c|charge|use skill|charge at the troll|cast charge on it|hit troll with charge|use my charge"],
  ])("after %j, %j", async (before, plain, others) => {
    const expected = await answerTo(before, plain);
    expect(expected).not.toContain("Sorry");
    for (const line of others.split("|")) expect(await answerTo(before, line), line).toBe(expected);
  });
});

test.each(["e. e.", "e, e", "e e", "e.e", "go east and then east", "e; g"])("%j is two commands", async (line) => {
  expect(await answerTo(line)).toMatch(/enter the Hall of Echoes.*enter the Pantry/s);
});

test("a list of things shares its verb", async () => {
  expect(await answerTo("take the sword and the torch")).toBe("You take the sword.\nYou take the torch.");
});

test.each([
  ["atack", 'I do not know the word "atack"; the nearest is "attack".'],
  ["nroth", '"nroth"; the nearest is "north".'],
  ["go esat", '"esat"; the nearest is "east".'],
  ["take the swrod", '"swrod"; the nearest is "sword".'],
  ["look at orc", 'I do not know the word "orc"; the nearest is'],
  ["exami sword", '(Taking "exami" for "examine".)'],
  ["x goblin", 'You see no "goblin", only a torch and a sword.'],
  ["hit it with my swrod", '"swrod"; the nearest is "sword".'],
  ["x bell", "A brass bell hangs here."],
  ["read the chalk", "KEEP OUT"],
  ["read sign", 'You see no "sign"'],
  ["help dodge", "dodge: Get off ground"],
  ["drop idol", "Treasure turns into points"],
  ["take bell", "That is part of the place"],
  ["go up", "Doors here lead only north, south, east or west."],
  ["north-east", "Doors here lead only"],
  ["look west", "There is only wall to the west."],
  ["go", "Go where?"],
  ["back", "This is where you began."],
  ["again", "There is nothing to repeat yet."],
  ["drink", "You have no potion."],
  ["drop dagger", "You had better keep the dagger"],
  ["unlock door", "No door here is locked."],
  ["don't go east", "Then you do not."],
  ["...", "I find no command"],
  ["e ".repeat(501), "at most 1000 characters"],
])("%j is answered, and takes no time", async (line, answer) => {
  const { adventure, type } = begin(HOUSE);
  const { view } = adventure;
  expect(await type(line)).toContain(answer);
  expect(adventure.view).toBe(view);
});

test("a word from a room that was left behind is still known", async () => {
  expect(await answerTo("e", "x bell")).toBe('You see no "bell" here.');
});

test("only treasure is said to have turned into points", async () => {
  expect(await answerTo("take sword", "drop dagger")).toBe('You carry no "dagger".');
});

test("an attack goes ahead whatever it calls the monster", async () => {
  expect(await answerTo("n", "attack ogre")).toMatch(/do not know the word "ogre".*You hit the troll/s);
});

test("an unknown word drops the rest of its line", async () => {
  expect(await answerTo("e. frobnicate. e")).not.toContain("Pantry");
});

test("no phrase belongs to two verbs", () => {
  const all = VERBS.flatMap(({ phrases }) => phrases);
  expect(all.filter((phrase, index) => all.indexOf(phrase) !== index)).toEqual([]);
});

test("whatever is typed gets an answer in prose", async () => {
  const verbs = VERBS.filter(({ takesFile }) => !takesFile).map(({ phrases }) => phrases[0]);
  const noun = fc.constantFrom("", "", ..."it all door key potion torch me goblin north 1 fire relic skill".split(" "));
  const line = fc.oneof(
    { arbitrary: fc.constantFrom(..."nsewnsewat"), weight: 5 },
    { arbitrary: fc.tuple(fc.constantFrom(...verbs), noun).map((words) => words.join(" ")), weight: 5 },
    fc.string({ unit: "binary" }).map((text) => `x${text}`),
  );
  const lines = fc.array(line, { minLength: 50, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(...HERO_CLASSES), lines, async (seed, heroClass, typed) => {
      const { interpreter } = begin(generateDungeon(seed, 8), { seed, heroClass });
      for (const said of typed) {
        const reply = await interpreter.obey(said);
        expect(reply.lines.join(" ")).toMatch(/^\P{Cc}+$/u);
        expect(reply.lines.join(" ")).not.toMatch(/undefined|NaN|Somebody (?!has)/);
        if (reply.last) break;
      }
    }),
    { numRuns: 3 },
  );
});
