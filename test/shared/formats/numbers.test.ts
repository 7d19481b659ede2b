import fc from "fast-check";
import { expect, test } from "vitest";
import { wholeNumber } from "../../../server/cli/options.ts";
import { parseDungeon, parseRoster, parseRuleset, parseScenario } from "../../../shared/index.ts";

const HP = "classes.rogue.hp.base";
const FACTOR = "classes.rogue.homeBonus";
const SHARE = "settings.assistShare";
const POINTS = "settings.killPoints";

/** The value that house rules give a key, or their refusal. Inside braces a comma has a meaning of its own. */
function readings(path, word) {
  const keys = path.split(".");
  const braced = keys.reduceRight((inner, key) => `{ ${key}: ${inner} }`, word);
  const indented = `${keys.map((key, depth) => `${"  ".repeat(depth)}${key}:`).join("\n")} ${word}`;
  return [braced, indented].map((file) => {
    const { value, error } = parseRuleset(file);
    return error?.message ?? keys.reduce((table, key) => table[key], value);
  });
}

function room(keys) {
  const { value, error } = parseDungeon(`rooms: [{ id: a, name: A, description: A., exits: { N: exit }, ${keys} }]`);
  return error?.message ?? value.rooms[0];
}

test.each([
  [HP, "12000", 12000],
  [HP, "012", 12],
  [HP, "+12.00", 12],
  [FACTOR, "1.500", 1.5],
  [POINTS, "2.500", 2.5],
  [SHARE, "0.500", 0.5],
  [SHARE, ".07", 0.07],
  [SHARE, "-0", 0],
  ["settings.maxLevel", "0", 0],
  ["settings.maxLevel", "off", null],
  ["settings.respawn", "No", null],
  ["classes.rogue.skill", "false", null],
])("%s: %s is read as %s", (path, word, value) => {
  expect(readings(path, word)).toEqual([value, value]);
});

test.each([
  [HP, "12.000", "; that could mean 12000 or 12, so write it in plain digits"],
  [HP, "12,000", "; that could mean 12000 or 12, so write it without a comma"],
  [POINTS, "1.000", "; that could mean 1000 or 1, so write it in plain digits"],
  ["settings.respawn.afterTicks", "12.000", "; that could mean 12000 or 12, so write it in plain digits"],
  [HP, "1.500", "; write it in plain digits, as 1500"],
  [HP, "1,000,000", "; write it without a comma, as 1000000"],
  ...["12 000", "12'000", "12_000", "12k", "1.2e4", "１２０００"].map((word) => [
    HP,
    word,
    "; write it in plain digits, as 12000",
  ]),
  [HP, "0x10", "; write it in plain digits, as 16"],
  [FACTOR, "1,5", "; write it without a comma, as 1.5"],
  [FACTOR, "1,500", "; write it without a comma, as 1.5"],
  [SHARE, "7%", "; write it in plain digits, as 0.07"],
  ...["1,5", "150%", "10²", "2.000.000", "-12", "5s", "none", "yes"].map((word) => [HP, word, ""]),
  [FACTOR, "50%", ""],
  [SHARE, "50", ""],
])("%s: %s is refused, with the advice '%s'", (path, word, advice) => {
  for (const message of readings(path, word)) expect(message.split(", not ")[1]).toBe(`"${word}"${advice}`);
});

test("however a country writes a number, it is read as that number or refused, and advice names it", () => {
  const locale = fc.constantFrom("en", "de", "fr", "de-CH", "pt-BR", "en-IN", "ar-EG", "zh-u-nu-fullwide");
  const count = fc.oneof(
    fc.integer({ min: 1, max: 1e6 }),
    fc.integer({ min: 1, max: 1000 }).map((k) => 1000 * k),
  );
  const points = fc.integer({ min: 0, max: 100_000 }).map((cents) => cents / 100);
  const field = fc.oneof(fc.tuple(fc.constant(HP), count), fc.tuple(fc.constant(POINTS), points));
  fc.assert(
    fc.property(field, locale, ([path, number], country) => {
      for (const read of readings(path, number.toLocaleString(country))) {
        if (typeof read === "number") expect(read).toBe(number);
        else if (/; (write|that could)/.test(read)) expect(read.split("; ")[1].match(/[\d.]+/g)).toContain(`${number}`);
      }
    }),
  );
});

test.each([
  [true, ["true", "True", "YES", "on", "y", "1"]],
  [false, ["false", "False", "NO", "off", "n", "0", "none"]],
])("a switch is %s by any of %s", (value, words) => {
  for (const word of words) {
    expect(readings("settings.contact", word), word).toEqual([value, value]);
    const keys = ["dark", "camp", "relics", "occupied"];
    expect(room(keys.map((key) => `${key}: ${word}`).join(", ")), word).toMatchObject(
      Object.fromEntries(keys.map((key) => [key, value])),
    );
  }
});

test("in a room, none and no mean that there is none, and a blank leaves it to the dungeon", () => {
  const bare = { weapon: null, monster: null, occupied: false, traps: 0, danger: 0 };
  for (const word of ["none", "no"]) {
    expect(room(`weapon: ${word}, monsters: ${word}, traps: ${word}, danger: ${word}`)).toMatchObject(bare);
  }
  expect(Object.keys(room("camp: , danger: null"))).toEqual(Object.keys(room("dark: no")));
});

test.each([
  () => readings("settings.contact", "oui")[0],
  () => readings("settings.contact", "nope")[0],
  () => readings("monsters.troll.movable", "true")[0],
  () => readings("settings.noRespawn", "true")[0],
  () => readings("abilities.slam.power.min", "1")[0],
  () => room("unoccupied: true"),
  () => room("unlocked: true"),
  () => room("weapon: yes"),
])("a word that is no misspelling is refused without a guess: %s", (refusal) => {
  expect(refusal()).toMatch(/must be|unknown key/);
  expect(refusal()).not.toContain("nearest");
});

test("dungeons, scenarios, rosters and flags refuse grouped digits too, and say what to write", () => {
  expect(room("traps: 2.000")).toContain("could mean 2000 or 2");
  expect(parseScenario("1 1\nL\n0\n1,500\n").error.message).toContain("without a comma, as 1500");
  expect(parseRoster("Sam 12.000 0 Pan 1").error.message).toContain("only the digits 0 to 9");
  expect(() => wholeNumber(1, 1e6)("10.000")).toThrow("could mean 10000 or 10");
  expect(() => wholeNumber(1, 1e6)("10k")).toThrow("as 10000");
  expect(() => wholeNumber(0, 9)("")).toThrow("a whole number from 0 to 9.");
});
