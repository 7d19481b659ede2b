import { expect, test } from "vitest";
import { BLOOD } from "../../../../client/browser/art/palette.ts";
import { woundsOf } from "../../../../client/browser/stage/wounds.ts";
import { arenaWith } from "../support.ts";

const { rules } = arenaWith([{}]);
const EVENTS = [
  { type: "strike", attacker: 2, target: 1, damage: 100 },
  { type: "burn", attacker: 2, target: 1, damage: 20 },
  { type: "lava", unit: 1, damage: 3 },
  { type: "trap", unit: 1, name: "Pit", damage: 4000 },
  { type: "strike", attacker: 1, target: 2, damage: 50 },
  { type: "strike", attacker: 4, target: 3, damage: 60 },
  { type: "skillHit", attacker: 3, target: 4, skill: "meteor", damage: 70 },
];
const numbersFor = (focus) => [...woundsOf(EVENTS, rules, focus)].map(([unit, { damage }]) => `${unit}: ${damage}`);

test("a unit gets one number for all that it loses in a tick", () => {
  expect(numbersFor(null)).toEqual(["1: 123", "2: 50", "3: 60", "4: 70"]);
});

test("a hero in focus sees its own wounds in red, those that it deals, and others' only from skills", () => {
  expect(numbersFor(1)).toEqual(["1: 123", "2: 50", "4: 70"]);
  expect(woundsOf(EVENTS, rules, 1).get(1).colour).toBe(BLOOD);
});
