import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "../../../../client/terminal/adventure/parser.ts";
import { VERBS } from "../../../../client/terminal/adventure/verbs.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { begin } from "./support.ts";

const ROOMS = [
  { name: "Porch", weapon: "sword", exits: { N: 2 } },
  { name: "Den", monster: "guardian", exits: { S: 1, N: "exit" } },
];

async function savedGame() {
  const folder = scratchFolder();
  const path = join(folder, "My game.v2.json");
  const game = begin(ROOMS);
  await game.type("take sword. n. attack");
  expect(await game.type(`save ${path}`)).toBe(`Saved to ${path}.`);
  return { ...game, folder, path };
}

function resealed(text, change) {
  const saved = JSON.parse(text);
  change(saved.game);
  return JSON.stringify({ ...saved, sha256: createHash("sha256").update(JSON.stringify(saved.game)).digest("hex") });
}

test("a restored game goes on exactly as the saved one does, in whatever game it is restored", async () => {
  const { type, path } = await savedGame();
  const other = begin([{ exits: { E: "exit" } }], { heroClass: "wizard", seed: 9 });
  writeFileSync(
    path,
    `\uFEFF${JSON.stringify(JSON.parse(readFileSync(path, "utf8")), null, 2).replaceAll("\n", "\r\n")}`,
  );
  expect(await other.type(`restore "${path}"`)).toMatch(/level 0 Knight.*\nDen\n/s);
  for (const line of ["dodge", "attack", "back", "map"]) expect(await other.type(line)).toBe(await type(line));
  expect(await other.type("save")).toBe(`Saved to ${path}.`);
});

test.each([
  ["save", ""],
  ["Save my game!", ""],
  ["save and quit", ""],
  ["save the game as Keep.1.sav", "Keep.1.sav"],
  ["save game.json, then go north", "game.json"],
  ['load "cats and dogs"', "cats and dogs"],
  ["restore from ../saves/a-b_c.", "../saves/a-b_c"],
])("%j names the file %j", (line, file) => {
  expect(parse(VERBS, line)[0].file).toBe(file);
});

test("a file that cannot be restored is refused with the cause, and the game in hand goes on", async () => {
  const { adventure, type, path, folder } = await savedGame();
  const text = readFileSync(path, "utf8");
  const { game } = adventure;
  for (const [content, cause] of [
    [text.slice(0, 500), "it is damaged, or cut short"],
    [text.replace('"hp":', '"hp":9,"was":'), "its checksum does not match"],
    [resealed(text, ({ world }) => delete world.units), "it is damaged (world.units"],
    [resealed(text, ({ world }) => world.units.shift()), "it has no hero in a dungeon"],
    [resealed(text, ({ world }) => world.dungeon.chambers.pop()), "it is damaged"],
    [text.replace('"version":1', '"version":2'), "it was saved by a newer Tilefray"],
    [resealed(text, ({ world }) => world.version++), "it was saved by a newer Tilefray"],
    ['{"name":"something else"}', "it is not a saved game"],
    ["", "it is not a saved game"],
  ]) {
    writeFileSync(path, content);
    expect(await type("restore")).toContain(cause);
    expect(readFileSync(path, "utf8")).toBe(content);
  }
  expect(await type(`restore ${folder}`)).toContain("it is not a saved game");
  expect(await type(`restore ${join(folder, "none")}`)).toContain("no such file");
  expect(adventure.game).toBe(game);
});

test("saving replaces only a saved game of this release, and a failure stops what would follow", async () => {
  const { interpreter, type, path, folder } = await savedGame();
  const newer = readFileSync(path, "utf8").replace('"version":1', '"version":2');
  for (const content of ["My novel.", "", newer]) {
    writeFileSync(path, content);
    expect(await interpreter.obey("save and quit")).toEqual({ lines: [expect.stringContaining("cannot save to")] });
    expect(readFileSync(path, "utf8")).toBe(content);
  }
  expect(await type(`save ${join(folder, "no", "such")}`)).toContain("no such file or folder");
  expect(readdirSync(folder)).toHaveLength(1);
});
