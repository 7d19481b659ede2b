import { expect, test } from "vitest";
import { winnersOf } from "../../../../shared/index.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { endMatch, eventually, keyOf } from "../../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";

const BRUTE = { name: "Brute", hp: 1_000_000, xp: 0, weapon: "Club", damage: 3000 };
const heroNamed = (viewer, name) => viewer.view.units.find((unit) => unit.name === name);

async function leave(socket) {
  socket.send({ type: "leave" });
  await socket.closed();
}

/** A match in which Ana has been hurt, and what hurt her is gone. Nobody heals. */
async function afterAMauling(request, options) {
  const ruleset = "settings: { healing: none }";
  const session = await table({ ruleset, ...request }, options);
  const { join, watch, hostToken, clock } = session;
  const host = await watch({ hostToken });
  const ana = await join("Ana", { key: keyOf("Ana") });
  await ana.say({ type: "move", dir: null });
  await host.say({ type: "start" });
  await host.say({ type: "addCharacter", character: BRUTE });
  await eventually(clock, () => ana.me.hp < ana.me.maxHp);
  await host.say({ type: "setCharacters", characters: [] });
  await eventually(clock, () => !heroNamed(host, "Brute"));
  return { ...session, host, ana, before: heroNamed(host, "Ana") };
}

test.each([
  ["alone, with the same key", {}, "Anna", keyOf("Ana")],
  ["alone, with the same name", {}, "Ana", undefined],
  ["on a team, with the same key", { teams: 2 }, "Anna", keyOf("Ana")],
  ["on a team, with a new key", { teams: 2 }, "Anna", keyOf("Anna")],
  ["in a dungeon, with no key", { mode: "dungeon" }, "Anna", undefined],
])("coming back is no cure %s", async (_case, request, name, key) => {
  const { join, clock, host, ana, before } = await afterAMauling(request);
  await leave(ana);
  await clock.pass(300);
  await join(name, { key });
  const back = await eventually(clock, () => heroNamed(host, name));
  expect(back.hp).toBe(before.hp);
  expect(back.shieldedUntil).toBeLessThan(host.view.tick);
});

test("coming back is no cure after a restart", async () => {
  const data = scratchFolder();
  const { id, clock, close, ana, before } = await afterAMauling({}, { data });
  await leave(ana);
  await clock.pass(300);
  await close();
  const restarted = await stoppedClockServer({ data });
  const again = await doorsOf(restarted.url, id).join("Anna", { key: keyOf("Ana") });
  expect((await eventually(restarted.clock, () => heroNamed(again, "Anna"))).hp).toBe(before.hp);
});

test("a bot in a leaver's place has its wounds, and the leaver returns to the same team", async () => {
  const { join, clock, host, ana, before } = await afterAMauling({ teams: 2 });
  await leave(ana);
  await host.say({ type: "addBot" });
  const bot = await eventually(clock, () => host.view.units.find((unit) => unit.bot));
  expect(bot).toMatchObject({ team: before.team, hp: before.hp });
  await join("Bo");
  await join("Ana", { key: keyOf("Ana") });
  expect((await eventually(clock, () => heroNamed(host, "Ana"))).team).toBe(before.team);
});

test.each([0, 2])("a leader who leaves wins in the standings and the totals, with %i teams", async (teams) => {
  const { join, hostToken, clock } = await table({ teams });
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo", { key: keyOf("Bo") })];
  await host.say({ type: "start" });
  await eventually(clock, () => {
    const [{ row, col }] = bo.view.shrines;
    bo.send({ type: "goto", row, col });
    return bo.me.points > 1;
  });
  await leave(bo);
  const { standings } = await endMatch(host);
  expect(standings).toMatchObject([
    { rank: 1, name: "Bo", left: true },
    { rank: 2, name: "Ana" },
  ]);
  expect(winnersOf("arena", standings)).toEqual([standings[0]]);
  const again = await join("Bo", { key: keyOf("Bo") });
  expect((await eventually(clock, () => again.session.seats[1] && again.session)).seats).toMatchObject([
    { name: "Ana", wins: 0 },
    { name: "Bo", wins: 1, points: standings[0].points },
  ]);
});
