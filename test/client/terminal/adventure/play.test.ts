import { expect, test } from "vitest";
import { chooseDungeon } from "../../../../shared/match/setup.ts";
import { begin, followHints } from "./support.ts";

const OUT = { N: "exit" };
const hurt = (adventure, share) => {
  const [hero] = adventure.game.world.units;
  hero.hp = Math.round(hero.maxHp * share);
  adventure.order();
};

async function fightUntil(type, pattern) {
  for (let bouts = 0; bouts < 20; bouts++) {
    const answer = await type("attack");
    if (pattern.test(answer)) return answer;
  }
  throw new Error(`No fight came to ${pattern}.`);
}

test("a hero who dawdles under a skeleton's arrows dies, and the game is over", async () => {
  const { adventure, type } = begin([{ monster: "skeleton", danger: 10, exits: OUT }]);
  hurt(adventure, 0.02);
  expect(await type("wait. wait. wait. wait. wait. look")).toMatch(/You fall\..*Game over$/s);
});

test("a search finds all that a dark room hides, and springs no trap", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const { adventure, type } = begin([{ dark: true, traps: 2, treasure: 3, exits: OUT }], { seed });
    const answer = await type("search");
    expect(adventure.view.items).toHaveLength(5 - (answer.match(/You take/g)?.length ?? 0));
    expect(answer).not.toContain("spring");
  }
});

test("a potion is carried until it is drunk, and is not wasted on the unhurt", async () => {
  const { adventure, type } = begin([{ potions: 1, exits: OUT }]);
  expect(await type("take potion. drink it")).toContain("You are unhurt");
  hurt(adventure, 0.1);
  expect(await type("use the potion")).toContain("You gulp down a potion");
  expect(adventure.hero.potions).toBe(0);
});

test("what is dropped stays where it is, and can be taken again", async () => {
  const { adventure, type } = begin([
    { potions: 2, torches: 1, weapon: "axe", exits: { E: 2 } },
    { exits: { W: 1, ...OUT } },
  ]);
  await type("take all. drop all. e");
  expect(adventure.hero).toMatchObject({ room: 1, weapon: "Dagger", potions: 0, torch: false });
  await type("back. take all");
  expect(adventure.hero).toMatchObject({ room: 0, weapon: "Axe", potions: 2, torch: true });
});

test("resting mends a part, and a camp all, once", async () => {
  const { adventure, type } = begin([{ exits: { E: 2 } }, { camp: true, exits: OUT }]);
  hurt(adventure, 0.1);
  expect(await type("rest")).toContain("Without a potion or a campfire");
  await type("e. rest");
  expect(adventure.hero.hp).toBe(adventure.hero.maxHp);
  hurt(adventure, 0.9);
  expect(await type("use the campfire")).toContain("Without a potion or a campfire");
});

test("a locked door needs its key, which a monster guards", async () => {
  const { type } = begin([
    { name: "Gate", exits: { N: 3, E: 2 }, locks: { N: "Iron key" } },
    { name: "Cell", key: "Iron key", monster: "spider", exits: { W: 1 } },
    { name: "Yard", exits: { S: 1, ...OUT } },
  ]);
  expect(await type("unlock door")).toContain("It needs the iron key");
  expect(await type("e. take key")).toContain("while it is guarded");
  expect(await type("map")).toBe(
    [
      "  ?",
      "  #",
      "[ 1 ]---[YOU]",
      "",
      "# a locked door   ? not yet seen   * the way out   ~ a winding way",
      "1. Gate: north needs the iron key",
      "2. Cell: you are here; the iron key lies here",
    ].join("\n"),
  );
  await fightUntil(type, /falls/);
  expect(await type("take key. go to the gate. unlock the door with the key")).toMatch(
    /You are in the Gate.*turn the iron key.*enter the Yard/s,
  );
});

test("back retraces the way room by room, but not through a door that leads only one way", async () => {
  const { adventure, type } = begin([
    { exits: { E: 2 } },
    { exits: { E: 3 } },
    { exits: { W: 2, E: 4 } },
    { exits: { W: 3, ...OUT } },
  ]);
  await type("e. e. e. back. back");
  expect(adventure.hero.room).toBe(1);
  expect(await type("back")).toContain("No door leads back");
});

test.each(["choose 2", "2", "take the second one", "pick number two", "the second"])(
  "%j takes a relic",
  async (line) => {
    const { adventure, type } = begin([{ monster: "spider", relics: true, exits: OUT }]);
    expect(await fightUntil(type, /falls/)).toMatch(/You may take one relic.*\n1\. .*\n2\. .*\n3\. /);
    const [, second] = adventure.hero.offer;
    await type(line);
    expect(adventure.hero.relics).toEqual([second]);
  },
);

test("a fight stops at a mark, which hits a hero who fights on and misses one who dodges", async () => {
  for (const [line, outcome] of [
    ["attack", "The Quake catches you"],
    ["dodge", "The Quake misses you"],
  ]) {
    const { type } = begin([{ monster: "guardian", danger: 2, exits: OUT }]);
    await fightUntil(type, /marked the ground under you for its Quake\. Dodge!$/);
    expect(await type(line)).toContain(outcome);
  }
});

test("text from a dungeon file cannot steer the terminal", async () => {
  const { adventure, type } = begin([{ exits: OUT }]);
  adventure.game.world.rooms = [{ ...adventure.room, name: "A\u001b[2J", description: "B\u009b." }];
  expect(await type("look. map")).toMatch(/^(\P{Cc}|\n)+$/u);
});

test("a player who follows the hints wins a generated dungeon", async () => {
  const turns = await followHints(begin(chooseDungeon({ seed: 1, rooms: 5 }), { heroClass: "wizard" }));
  expect(turns.at(-1).told).toContain("into the open air");
});
