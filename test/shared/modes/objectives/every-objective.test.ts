import { describe, expect, test } from "vitest";
import { MODIFIER_NAMES } from "../../../../shared/content/modifiers.ts";
import { createWorld, viewOf } from "../../../../shared/index.ts";
import { OBJECTIVE_NAMES, OBJECTIVES } from "../../../../shared/modes/arena/objectives/all.ts";
import { standingsOf } from "../../../../shared/modes/standings.ts";
import { playChecked } from "../../checked-match.ts";
import { botsOf } from "../../stage.ts";
import { winnerIds } from "./support.ts";

const SMALLEST = ["LVW", "DLV", "WDT"];
const NARROWEST = [`LLL${"#".repeat(97)}`, "LVWD".repeat(25), `LLL${"#".repeat(97)}`];
/** One winding corridor, with the only clearing at its start. */
const MAZE = Array.from({ length: 21 }, (_, row) => {
  if (row < 3 || row % 2 === 0) return "LVWDT".repeat(4);
  return row % 4 === 1 ? `L${"#".repeat(19)}` : `${"#".repeat(19)}L`;
});
const ALL_OFF = "holds: none, maxLevel: none, startingWeapon: none, healing: none, thickets: none, relics: none";
/** Rounds so short that a brief match has several. */
const BRISK = 'settings: { "last-stand": { roundTicks: 50, pauseTicks: 5 }, relics: { chooseTicks: 5 } }';

/** A person comes, leaves and comes back, a bot leaves, and the host adds a character. */
const VISITS = {
  20: [{ type: "join", hero: { id: 300, name: "Late", class: "rogue", bot: true, player: "late" } }],
  40: [{ type: "addCharacter", character: { name: "Orc", hp: 3000, xp: 0, weapon: "Club", damage: 90 } }],
  70: [300, 1].map((unit) => ({ type: "leave", unit })),
  90: [{ type: "join", hero: { id: 301, name: "Late", class: "knight", bot: true, player: "late" } }],
};

describe.each(OBJECTIVE_NAMES)("%s", (objective) => {
  test.each([
    ["two heroes on its own map", 2, { map: OBJECTIVES[objective].map }],
    ["four teams on the smallest map", 8, { map: SMALLEST, teams: 4 }],
    ["more teams than heroes on the narrowest map", 2, { map: NARROWEST, teams: 3 }],
    ["a maze", 5, { map: MAZE }],
    ["200 heroes", 200, { map: "random", seats: 200, durationTicks: 30 }],
    ["every modifier", 6, { modifiers: MODIFIER_NAMES, durationTicks: 210 }],
    ["its own settings switched off", 4, { ruleset: `settings: { ${objective}: none, ${ALL_OFF} }` }],
    ["no respawns and no skills", 4, { map: SMALLEST, ruleset: { settings: { respawn: null }, skills: null } }],
  ])("can be played, sent and stored with %s, and is won by the top of the standings", (_what, count, setup) => {
    const heroes = botsOf(count).map((hero) => ({ ...hero, botLevel: hero.id === 2 ? "expert" : "normal" }));
    const usual = { mode: "arena", objective, seed: count, seats: 6, durationTicks: 130, ruleset: BRISK, heroes };
    const world = createWorld({ ...usual, ...setup });
    playChecked(world, 999, VISITS);
    const standings = standingsOf(viewOf(world));
    const winners = winnerIds(world);
    expect(winners).toEqual(standings.slice(0, winners.length).map(({ id }) => id));
    if (winners.length > 0 && !standings[0].outlived)
      expect(standings[0].wins ?? 0).toBe(Math.max(...standings.map(({ wins = 0 }) => wins)));
  });
});
