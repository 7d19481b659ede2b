import { expect, test } from "vitest";
import { Adventure } from "../../../../client/terminal/adventure/adventure.ts";
import { Interpreter } from "../../../../client/terminal/adventure/interpreter.ts";
import { loadGame } from "../../../../client/terminal/adventure/saves.ts";
import { begin } from "./support.ts";

const LAIR = [{ monster: "troll", danger: 8, exits: { N: "exit" } }];

test.each([
  ["knight", "rampart", "Your Rampart raises a wall of rock."],
  ["knight", "cast my second skill", "Your Rampart raises"],
  ["knight", "cast 2", "Your Rampart raises"],
  ["pyromancer", "use wildfire on the troll", "Your Wildfire sets the ground on fire."],
  ["pyromancer", "hit it with wildfire. wait", "You hit the troll with the burning ground"],
  ["rogue", "cast overgrow", "Your Overgrow grows a thicket"],
  ["wizard", "quicksand the troll", "Your Quicksand turns the ground to sand"],
  ["wizard", "attack", "Your Quicksand turns"],
  ["wizard", "quicksand. quicksand", "Quicksand is not ready for another"],
  ["wizard", "rampart", "A Wizard has no Rampart. Your skills are Swap and Quicksand."],
  ["rogue", "status", "Your skills are Hook and Overgrow."],
  ["rogue", "help", "Your skills are Hook and Overgrow."],
  ["rogue", "x overgrow", "grows a thicket. You use it as you attack, or when you type cast overgrow."],
])("a %s who types %j is told: %s", async (heroClass, line, answer) => {
  const told = await begin(LAIR, { heroClass }).type(line);
  expect(told).toContain(answer);
  expect(told).not.toMatch(/Sorry|^\(/m);
});

test("a game that the second release saved goes on with one skill", async () => {
  const adventure = new Adventure(await loadGame("test/fixtures/v2/adventure.save"));
  const { lines } = await new Interpreter(adventure).obey("second skill. cast overgrow");
  expect(lines.filter((line) => /^Your skill is \w+\.$/.test(line))).not.toEqual([]);
  expect(adventure.view.casts).toEqual([]);
});

test("the status shows the way to the next level as a bar, and no raw XP", async () => {
  const { adventure, type } = begin([{ monster: "goblin", danger: 1, exits: { N: "exit" } }]);
  expect(await type("status")).toContain("Level 0 [----------] 0% of the way to level 1.");
  while (adventure.foes.length > 0) await type("attack");
  const percent = Math.floor((100 * adventure.hero.xp) / adventure.view.match.rules.settings.partyXp.perLevel);
  const told = await type("status");
  expect(told).toMatch(new RegExp(`Level 0 \\[#{${Math.floor(percent / 10)}}-+\\] ${percent}% of the way`));
  expect(percent).toBeGreaterThan(0);
  expect(told).not.toContain("XP");
});
