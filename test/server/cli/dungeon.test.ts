import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseDungeon } from "../../../shared/match/setup.ts";
import { begin, followHints } from "../../client/terminal/adventure/support.ts";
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

test("a command that is typed in place of a name is carried out", async () => {
  expect(await play([], "help")).toMatch(/Welcome, Stranger the Knight.*You can type:/s);
});

test("a whole game in a dungeon from a file", async () => {
  const typed = [
    "Éowyn",
    "w",
    "serch",
    "attack",
    "NORTH",
    "take sword",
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

Sorry, Éowyn: I do not know the word "serch"; the nearest is "search".

There is nothing in sight to attack.

Éowyn, you enter the Pantry.
It smells of apples.
You see a torch.
Exits: south (Porch), east (the way out).

You see no "sword", only a torch.

You take the torch.

Éowyn, you are back in the Porch.
Exit: north (Pantry).

Éowyn, you are back in the Pantry.
Exits: south (Porch), east (the way out).

Éowyn, you are in the Pantry.
It smells of apples.
Exits: south (Porch), east (the way out).

Éowyn, you step out into the open air.
You found 2 rooms, slew no monsters and scored 10 points.
Game over
`);
});

test("a player who follows the hints wins The Sunken Keep, which repeats exactly for a seed", async () => {
  const turns = await followHints(begin(chooseDungeon({ seed: 3 }), { seed: 3 }));
  const transcript = await play(["--seed", "3"], "Ana", ...turns.map(({ typed }) => typed));
  expect(transcript).toMatch(/into the open air\.\n.*\nGame over\n$/);
  expect(transcript).toContain(turns.map(({ told }) => told).join("\n\n"));
});

test("a game saved by one run is taken up by the next", async () => {
  const path = join(scratchFolder(), "keep.save");
  await play(["--difficulty", "Hard", "--class", "w"], "Ana", `take the torch, save to ${path}`);
  expect(JSON.parse(readFileSync(path, "utf8")).game.world.dungeon.difficulty).toBe("hard");
  expect(await play(["--restore", path], "drop torch")).toMatch(
    /Ana, you are a level 0 Wizard.*You put down the torch/s,
  );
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
  [["--check", "cave.yaml"], '"cave.yaml" is left over. A dungeon file goes after --map'],
  [["--rooms", "4"], "from 5 to 400"],
  [["--seed", "1.5"], "whole number"],
  [["--difficulty", "cruel"], "easy, normal or hard"],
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
