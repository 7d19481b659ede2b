import { expect, test } from "vitest";
import { reportOf } from "../../../../../client/browser/features/report/report.ts";
import { standingsOf, step, viewOf } from "../../../../../shared/index.ts";
import { ground, stage } from "../../../../shared/stage.ts";

test.each([
  ["has left", {}, 1],
  ["has come back", { 60: [{ type: "join", hero: { id: 3, name: "Hero 1", class: "knight" } }] }, 3],
])("the report keeps the damage and the line of a leader who %s", async (_case, later, id) => {
  const world = stage("arena", ground("L", 1, 5), ["K", 0, 0, { points: 16 }], ["R", 0, 1, { points: 3 }]);
  const commands = { 1: [{ type: "strike", unit: 1 }], 20: [{ type: "leave", unit: 1 }], ...later };
  const moments = Array.from({ length: 100 }, (_, tick) => ({
    events: step(world, commands[tick]),
    view: viewOf(world),
  }));
  const match = { mode: "arena", tickRate: 10, standings: standingsOf(viewOf(world)) };
  const { tallies, lines } = await reportOf({
    match,
    ticks: moments.map(({ view }) => view.tick),
    moments: () => moments,
  });
  expect(tallies[0]).toMatchObject({ id, damage: world.rules.settings.startingWeapon.damage });
  expect([lines[0].scores[0], lines[0].scores.at(-1)]).toEqual([16, 16]);
});
