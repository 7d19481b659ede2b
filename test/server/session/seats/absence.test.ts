import { expect, test } from "vitest";
import { getSession } from "../../../../client/connection/index.ts";
import { endMatch, eventually, hangUp, keyOf } from "../../../support/people.ts";
import { table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

test("seats that were never used are freed within seconds, and a listing counts who is there", async () => {
  const { url, id, join, clock } = await table({ autoStart: true });
  const quiet = await join("Quiet");
  await clock.pass(2000);
  await hangUp(quiet);
  await join("Here");
  for (let index = 0; index < 10; index++) await hangUp(await join(`Dropped ${index}`));
  await until(async () => (await getSession(url, id)).present === 1);
  expect(await getSession(url, id)).toMatchObject({ players: 12, paused: false });
  await clock.pass(5500);
  expect(await getSession(url, id)).toMatchObject({ players: 2, present: 1 });
});

test("without coverAbsent an absent player's hero stands idle, until a later game is told to cover", async () => {
  const { join, hostToken, clock } = await table({ coverAbsent: false, bots: 0, tickRate: 2 });
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  await host.say({ type: "start" });
  await bo.say({ type: "look" });
  const heroOfBo = () => host.view.units.find(({ name }) => name === "Bo");
  const { row, col } = heroOfBo();
  await hangUp(bo);
  await eventually(clock, () => host.view.tick >= 30);
  expect(heroOfBo()).toMatchObject({ bot: false, row, col });
  await endMatch(host);
  await host.say({ type: "configure", mode: "classic" });
  expect([host.session.coverAbsent, heroOfBo().bot]).toEqual([false, false]);
  await host.say({ type: "configure", coverAbsent: null });
  expect([host.session.coverAbsent, heroOfBo().bot]).toEqual([true, true]);
});

test("a second screen does not take the host's role, even during a reload", async () => {
  const { join, watch, resume, hostToken } = await table();
  const host = await join("Ana", { hostToken });
  expect((await watch({ hostToken })).welcome.host).toBe(false);
  await hangUp(host);
  const screen = await watch({ hostToken });
  expect((await resume(host.welcome.token)).welcome.host).toBe(true);
  expect(await screen.refusalOf({ type: "start" })).toBe("not-host");
});

test("a spectator keeps a running match alive, but not an abandoned one", async () => {
  const { url, id, join, watch, hostToken, clock } = await table(
    { autoStart: true, bots: 2 },
    { limits: { abandonedSeconds: 3 } },
  );
  const screen = await watch();
  await clock.pass(4000);
  const host = await join("Ana", { hostToken });
  await host.say({ type: "pause", paused: true });
  await clock.pass(4000);
  await hangUp(host);
  await until(async () => (await getSession(url, id)).present === 0);
  expect((await getSession(url, id)).paused).toBe(true);
  await clock.pass(3200);
  expect((await screen.next("error")).code).toBe("session-ended");
});

test("a player who takes the only bot's place in classic has not won", async () => {
  const { join, clock } = await table({ mode: "classic", bots: 1, autoStart: true });
  const ana = await join("Ana");
  await eventually(clock, () => ana.view.tick >= 3);
  expect([ana.view.units.length, ana.view.match.over]).toEqual([1, false]);
});

test("in classic, leaving hurt gives no second life under any name, and the totals count XP", async () => {
  const { join, hostToken, clock } = await table({
    mode: "classic",
    bots: 6,
    seats: 8,
    tickRate: 20,
    durationTicks: 5000,
  });
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  const character = { name: "Grik", hp: 1_000_000, xp: 0, weapon: "Pin", damage: 1 };
  await host.say({ type: "start" }, { type: "addCharacter", character });
  await eventually(clock, () => {
    const grik = bo.view.units.find(({ name }) => name === "Grik");
    if (grik) bo.send({ type: "goto", row: grik.row, col: grik.col });
    return bo.me.hp < bo.me.maxHp / 2;
  });
  bo.send({ type: "leave" });
  await bo.closed();
  const again = await join("Cy");
  expect(again.welcome).toMatchObject({ you: null, reason: "next-match" });
  const { standings } = await endMatch(host);
  expect(standings.some(({ xp }) => xp > 0)).toBe(true);
  for (const { id, xp } of standings) expect(host.session.seats.find((seat) => seat.id === id).points).toBe(xp);
  await eventually(clock, () => again.all("welcome").at(-1).you);
});

test("a watched scenario's result says where each hero ended", async () => {
  const { watch, clock } = await table({ scenario: "1 3\nLLL\n1\nK 0 0\n2\nR\nR\n", autoStart: true });
  const viewer = await watch();
  const { standings } = await eventually(clock, () => viewer.session.result);
  expect(standings).toMatchObject([{ level: 0, hp: 900, row: 0, col: 2 }]);
});

test("a draw gives nobody a win, and a key that leaves and comes back has its totals", async () => {
  const { join, hostToken, clock } = await table({ tickRate: 50 });
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo", { key: keyOf("Bo") })];
  await host.say({ type: "start" });
  await endMatch(host);
  expect(host.session.seats).toMatchObject([{ wins: 0 }, { wins: 0 }]);
  await host.say({ type: "rematch" });
  await eventually(clock, () => {
    const [{ row, col }] = bo.view.shrines;
    bo.send({ type: "goto", row, col });
    return bo.me.points > host.me.points;
  });
  await endMatch(host);
  const { points } = host.session.seats[1];
  bo.send({ type: "leave" });
  await bo.closed();
  expect((await join("Bob", { key: keyOf("Bo") })).session.seats[1]).toMatchObject({ name: "Bob", wins: 1, points });
});
