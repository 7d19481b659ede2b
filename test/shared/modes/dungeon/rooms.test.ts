import { expect, test } from "vitest";
import { createWorld } from "../../../../shared/match/create.ts";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { doorway, hasEscaped, threshold } from "../../../../shared/modes/dungeon/doors.ts";
import { TRAPS, TREASURES } from "../../../../shared/modes/dungeon/finds.ts";
import { wordsFor } from "../../../../shared/modes/dungeon/wording.ts";
import { standingsOf } from "../../../../shared/modes/standings.ts";
import { DIRECTIONS, distance, isWalkable } from "../../../../shared/rules/grid.ts";
import { placeItem } from "../../../../shared/rules/items.ts";
import { move, only, play, stage } from "../../stage.ts";
import { delve, dungeonOf, goTo, partyOf, until, walk } from "./delve.ts";

const TWO_ROOMS = [
  { name: "Porch", description: "Mind the step, {name}.", exits: { N: 2 } },
  { name: "The Well", description: "It is deep.", exits: { S: 1, E: "exit" } },
];
const WAY_OUT = { exits: { N: "exit" } };

const told = (world, events, you) => events.flatMap((event) => wordsFor(event, viewOf(world), you));

test("a first visit tells the name and description, and a later one the name only", () => {
  const { world, arrival } = delve(TWO_ROOMS);
  expect(told(world, arrival, 1)).toEqual(["Ana, you enter the Porch.", "Mind the step, Ana."]);
  expect(told(world, until(world, "enter", walk("N")), 1)).toEqual(["Ana, you enter The Well.", "It is deep."]);
  expect(told(world, until(world, "enter", walk("S")), 1)).toEqual(["Ana, you are back in the Porch."]);
});

test("each hero has its own first visit, and reads only its own", () => {
  const { world } = delve(TWO_ROOMS, ["knight", "rogue"]);
  until(world, "enter", walk("N"));
  const events = until(world, "enter", walk("N", 2));
  expect(told(world, events, 2)).toEqual(["Ben, you enter The Well.", "It is deep."]);
  expect(told(world, events, 1)).toEqual([]);
  expect(told(world, events, null)).toEqual(["Ben enters The Well."]);
});

test("looking tells the name, the description, what is in sight and the exits", () => {
  const { world } = delve([TWO_ROOMS[0], { ...TWO_ROOMS[1], torches: 2, weapon: "axe" }], ["knight", "rogue"]);
  until(world, "enter", walk("N"), walk("N", 2));
  expect(told(world, step(world, [{ type: "look", unit: 1 }]), 1)).toEqual([
    "Ana, you are in The Well.",
    "It is deep.",
    `You see Ben (${world.units[1].hp} HP), 2 torches and an axe.`,
    "Exits: south (Porch), east (the way out).",
  ]);
});

test("a door leads to the opposite wall of the room that it names, even with no door back", () => {
  const { world, hero } = delve([{ exits: { E: 2 } }, WAY_OUT]);
  until(world, "enter", walk("E"));
  expect(hero).toMatchObject({ room: 1, ...threshold(world.rooms[1].tiles, "W") });
  expect(isWalkable(world.rooms[1].tiles, doorway(world.rooms[1].tiles, "W"))).toBe(false);
});

test("a door may lead back into its own room", () => {
  const { world } = delve([{ exits: { E: 1, N: "exit" } }]);
  expect(until(world, "enter", walk("E"))).toEqual([{ type: "enter", unit: 1, room: 0, first: false }]);
  expect(viewOf(world).rooms).toMatchObject([{ exits: { E: 0 } }]);
});

test("a held direction carries a hero through door after door", () => {
  const { world, hero } = delve([{ exits: { N: 2 } }, { exits: { N: 3 } }, WAY_OUT]);
  play(world, 100, move(1, "N"));
  expect(hasEscaped(hero)).toBe(true);
});

test("walking toward a wall does nothing, and neither order does anything outside a dungeon", () => {
  for (const world of [delve(TWO_ROOMS).world, stage("arena", ["LLL", "LLL", "LLL"], ["K", 1, 1])]) {
    const before = viewOf(world).units;
    play(world, 20, walk("W"));
    expect(viewOf(world).units).toEqual(before);
  }
  expect(play(stage("arena", ["L"], ["K"]), 1, { type: "look", unit: 1 })).toEqual([]);
});

test("a hero who moves on the tick of arriving in the dark does not end up inside rock", () => {
  for (let seed = 0; seed < 40; seed++) {
    const dungeon = dungeonOf([{ ...WAY_OUT, dark: true }]);
    const world = createWorld({ mode: "dungeon", seed, dungeon, heroes: partyOf(Array(4).fill("knight")) });
    step(
      world,
      DIRECTIONS.map((dir, index) => move(index + 1, dir)),
    );
    expect(world.units.filter((hero) => !isWalkable(world.dungeon.chambers[0].ground, hero))).toEqual([]);
  }
});

test("a walk through the dark finds its way round pillars as they appear", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { world, hero } = delve([{ dark: true, exits: { E: "exit" } }], ["knight"], seed);
    play(world, 120, walk("E"));
    expect(hasEscaped(hero)).toBe(true);
  }
});

test("a trap springs on the hero who steps on it, and is in view from then on", () => {
  const { world, hero } = delve([{ ...WAY_OUT, traps: 1 }]);
  const [trap] = world.dungeon.chambers[0].unseenItems;
  expect(viewOf(world).items).toEqual([]);
  until(world, "trap", goTo(trap));
  expect(hero.maxHp - hero.hp).toBe(Math.round(hero.maxHp * TRAPS[trap.name].hpShare));
  expect(viewOf(world).items).toEqual([{ ...trap, id: 1 }]);
  expect(only("trap", play(world, 30))).toEqual([]);
});

test("looking finds the traps within three steps and no others", () => {
  const { world, hero } = delve([{ ...WAY_OUT, traps: 20 }]);
  const near = world.dungeon.chambers[0].unseenItems.filter((trap) => distance(trap, hero) <= 3);
  expect(near.length).toBeGreaterThan(0);
  expect(step(world, [{ type: "look", unit: 1 }])).toMatchObject([{ type: "look", trapsFound: near.length }]);
  expect(viewOf(world).items).toMatchObject(near);
});

test("a walk goes round a known trap", () => {
  const { world, hero } = delve([WAY_OUT], ["knight"], 2);
  placeItem(world, "trap", "Dart trap", { ...hero, row: hero.row - 2 });
  expect(only("trap", until(world, "escape", walk("N")))).toEqual([]);
});

test("treasure scores, and weapons, potions and torches are taken by those who can use them", () => {
  const { world, hero } = delve([{ ...WAY_OUT, treasure: 1, weapon: "sword", potions: 3, torches: 2 }]);
  const lying = viewOf(world).items;
  for (const item of lying) play(world, 60, goTo(item));
  const points = TREASURES[lying.find(({ kind }) => kind === "treasure").name];
  expect(hero).toMatchObject({ points, weapon: { name: "Sword" }, potions: 2, torch: true });
  expect(world.items.map(({ kind }) => kind).sort()).toEqual(["potion", "torch"]);
});

test("what is left in a room is still there on coming back", () => {
  const { world } = delve([{ ...TWO_ROOMS[0], treasure: 6 }, TWO_ROOMS[1]]);
  const taken = only("pickUp", until(world, "enter", walk("N"))).length;
  expect(viewOf(world).items).toEqual([]);
  until(world, "enter", walk("S"));
  expect(viewOf(world).items).toHaveLength(6 - taken);
});

test("heroes on one tile neither battle nor strike each other", () => {
  const { world } = delve([WAY_OUT], ["knight", "rogue"]);
  expect(play(world, 20, { type: "strike", unit: 1, target: 2 }, { type: "strike", unit: 2 })).toEqual([]);
});

test("standing on a fallen friend for two seconds revives it with half its HP", () => {
  const { world, friend } = delve([WAY_OUT], ["knight", "rogue"]);
  friend.hp = 0;
  expect(play(world, 21)).toEqual([{ type: "revive", unit: 2, by: 1, tick: 22 }]);
  expect(friend.hp).toBe(friend.maxHp / 2);
});

test("stepping off a fallen friend starts the two seconds again", () => {
  const { world, friend } = delve([WAY_OUT], ["knight", "rogue"]);
  friend.hp = 0;
  play(world, 15);
  expect(play(world, 30, goTo({ ...friend, row: friend.row - 1 }))).toEqual([]);
  expect(play(world, 20, goTo(friend))).toEqual([]);
  expect(play(world, 1)).toMatchObject([{ type: "revive" }]);
});

test("the game is over when the living have all left, and says so", () => {
  const { world, friend } = delve([WAY_OUT], ["knight", "rogue", "wizard"]);
  until(world, "escape", walk("N"));
  expect(world.over).toBe(false);
  friend.hp = 0;
  const events = until(world, "escape", walk("N", 3));
  expect(events.at(-1)).toEqual({ type: "gameOver", escaped: 2 });
  expect(told(world, events, 3)).toEqual(["Cy, you step out into the open air.", "Game over"]);
  expect(world.over).toBe(true);
});

test("the game is over when all have fallen", () => {
  const { world, hero } = delve([{ ...WAY_OUT, traps: 1 }]);
  Object.assign(hero, { hp: 1, healAt: 999 });
  const events = until(world, "gameOver", goTo(world.dungeon.chambers[0].unseenItems[0]));
  expect(events.slice(-2)).toEqual([
    { type: "death", unit: 1, killer: 0 },
    { type: "gameOver", escaped: 0 },
  ]);
});

test("a hero who got out stays in the standings, even after its player leaves", () => {
  const { world } = delve([WAY_OUT], ["knight", "rogue"]);
  until(world, "escape", walk("N", 2));
  step(world, [{ type: "leave", unit: 2 }]);
  expect(standingsOf(viewOf(world))).toMatchObject([
    { name: "Ben", points: 10 },
    { name: "Ana", points: 0 },
  ]);
});

test("a dungeon waits for its first hero, and a latecomer joins the party where it is", () => {
  const world = createWorld({ mode: "dungeon", seed: 1, dungeon: dungeonOf(TWO_ROOMS) });
  const [ana, ben] = partyOf(["knight", "rogue"]);
  play(world, 50);
  step(world, [{ type: "join", hero: ana }]);
  until(world, "enter", walk("N"));
  expect(step(world, [{ type: "join", hero: ben }])).toEqual([{ type: "enter", unit: 2, room: 1, first: true }]);
  expect(world.over).toBe(false);
});

test("a hero who leaves drops the weapon that it found", () => {
  const { world } = delve([{ ...WAY_OUT, weapon: "bow" }], ["knight", "rogue"]);
  until(world, "pickUp", goTo(world.items[0]));
  step(world, [{ type: "leave", unit: 1 }]);
  expect(viewOf(world).items).toMatchObject([{ name: "Bow" }]);
});
