import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Adventure } from "../../../server/cli/adventure/adventure.ts";
import { arrive } from "../../../server/cli/adventure/deeds.ts";
import { obey } from "../../../server/cli/adventure/verbs.ts";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { generateDungeon } from "../../../shared/modes/dungeon/generate.ts";
import { dungeonOf } from "../../shared/modes/dungeon/delve.ts";
import { runTilefray, scratchFolder } from "../../support/cli.ts";

const COTTAGE = `name: The Cottage
rooms:
  - { id: 1, name: Porch, description: "Wipe your feet, {name}.", exits: { N: 2 } }
  - { id: 2, name: Pantry, description: It smells of apples., torches: 1, exits: { S: 1, E: exit } }
`;

function saved(text) {
  const path = join(scratchFolder(), "map.yaml");
  writeFileSync(path, text);
  return path;
}

async function play(flags, ...lines) {
  const { code, stdout, stderr } = await runTilefray(["dungeon", ...flags], { input: lines.join("\n") });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
}

function begin(dungeon, seed = 1, heroClass = "knight") {
  const adventure = new Adventure({ dungeon, seed }, "Ana", heroClass);
  arrive(adventure);
  return adventure;
}

test("a whole game in a dungeon from a file", async () => {
  const typed = [
    "Éowyn",
    "w",
    "dance",
    "attack",
    "NORTH",
    "take lamp",
    "take torch",
    "go south",
    "n",
    "L",
    "e",
    "look",
  ];
  expect(await play(["--map", saved(COTTAGE), "--seed", "1", "--class", "Rogue"], ...typed)).toBe(`The Cottage (seed 1)

What is your name?
Welcome, Éowyn the Rogue. Find the way out. If you are lost, type help.

Éowyn, you enter the Porch.
Wipe your feet, Éowyn.
Exit: north.

There is only wall to the west. Exit: north.

Sorry, Éowyn: unknown command "dance"; the commands are N, S, E, W, go, look, search, attack, take, rest, status, help and quit.

There is nothing in sight to attack.

Éowyn, you enter the Pantry.
It smells of apples.
You see a torch.
Exits: south (Porch), east (the way out).

You see no "lamp", only a torch.

You take the torch.

Éowyn, you are back in the Porch.

Éowyn, you are back in the Pantry.

Éowyn, you are in the Pantry.
It smells of apples.
Exits: south (Porch), east (the way out).

Éowyn, you step out into the open air.
You found 2 rooms, slew no monsters and scored 10 points.
Game over
`);
});

test("a whole game in the built-in dungeon, which repeats exactly for a seed", async () => {
  const fights = (exit) => [exit, ...Array(12).fill("attack"), "take"];
  const typed = ["Ana", "take", ...[..."nneewwwnennn"].flatMap(fights), ...fights("n"), "n"];
  const transcript = await play(["--seed", "3"], ...typed);
  expect(transcript).toMatch(/Game over\n$/);
  expect(await play(["--seed", "3"], ...typed)).toBe(transcript);
});

test("a game with no seed prints one that repeats it", async () => {
  const typed = ["Ana", "n", "e", "s", "w", "attack"];
  const first = await play(["--rooms", "30"], ...typed);
  expect(await play(["--rooms", "30", "--seed", first.match(/seed (\d+)/)[1]], ...typed)).toBe(first);
});

test("the end of input ends the game cleanly, before the name or after it", async () => {
  expect(await play([])).toMatch(/What is your name\?\n$/);
  expect(await play([], "A\u001bna", "look")).toMatch(/scored 0 points\.\nFarewell, A\\u001bna\.\n$/);
  expect(await play([], "", "quit", "look")).toMatch(/Exit: north\.\n\n.*\nFarewell, Stranger\.\n$/);
});

test("a map on standard input is checked", async () => {
  expect(await play(["--map", "-"], COTTAGE)).toContain("The Cottage is a valid dungeon.");
});

test.each([
  [["--rooms", "4"], "from 5 to 400"],
  [["--seed", "1.5"], "whole number"],
  [["--class", "bard"], "knight, pyromancer, rogue or wizard"],
  [["--rooms", "9", "--map", "x"], "cannot be used with"],
  [["--map", "no-such.yaml"], "cannot read no-such.yaml: no such file"],
  [["--map", "-"], 'standard input, line 3: exit N names "7", but no room has that id'],
])("%j is refused in one line", async (flags, cause) => {
  const { code, stdout, stderr } = await runTilefray(["dungeon", ...flags], { input: COTTAGE.replace("N: 2", "N: 7") });
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
});

test("time passes only while a command is carried out", () => {
  const adventure = begin(dungeonOf([{ monster: "troll", exits: { N: "exit" } }]));
  const { view } = adventure;
  for (const line of ["", "help", "status", "w", "dance", "take", "rest", "go up"]) obey(adventure, line);
  expect(adventure.view).toBe(view);
});

test("a hero who dawdles under a skeleton's arrows dies, and the game is over", () => {
  const adventure = begin(dungeonOf([{ monster: "skeleton", exits: { N: "exit" } }]));
  let reply = { last: false };
  for (let looks = 0; looks < 2000 && !reply.last; looks++) reply = obey(adventure, "look");
  expect(reply.lines).toContain("You fall.");
  expect(reply.lines.at(-1)).toBe("Game over");
});

test("a search finds all that a dark room hides, and springs no trap", () => {
  for (let seed = 0; seed < 20; seed++) {
    const adventure = begin(dungeonOf([{ dark: true, traps: 2, treasure: 3, exits: { N: "exit" } }]), seed);
    const { lines } = obey(adventure, "search");
    const taken = lines.filter((line) => line.startsWith("You take")).length;
    expect(adventure.view.items).toHaveLength(5 - taken);
    expect(lines.join()).not.toContain("spring");
  }
});

test("whatever is typed gets an answer in prose", () => {
  const verb = fc.constantFrom(..."nsewnsewlatri", "search", "attack it", "take s", "go n", "take the");
  const lines = fc.array(
    fc.oneof(
      { arbitrary: verb, weight: 9 },
      fc.string({ unit: "binary" }).map((text) => `x${text}`),
    ),
    {
      minLength: 60,
      maxLength: 80,
    },
  );
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...HERO_CLASSES), lines, (seed, heroClass, typed) => {
      const adventure = begin(generateDungeon(seed, 8), seed, heroClass);
      for (const line of typed) {
        const reply = obey(adventure, line);
        expect(reply.lines.join(" ")).toMatch(/^\P{Cc}+$/u);
        expect(reply.lines.join(" ")).not.toMatch(/undefined|NaN|Somebody (?!has)|the monster/);
        if (reply.last) break;
      }
    }),
    { numRuns: 25 },
  );
});
