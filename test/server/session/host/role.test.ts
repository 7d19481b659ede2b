import { expect, test } from "vitest";
import { scratchFolder } from "../../../support/cli.ts";
import { eventually, hangUp, keyOf } from "../../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";

const key = keyOf("Ana");

/** Ana made the session and has gone away, so Bo stands in. */
async function lentToBo(options = {}) {
  const server = await table({ password: "word", tickRate: 1 }, options);
  const { join, hostToken, clock } = server;
  const ana = await join("Ana", { hostToken, key });
  const [bo, cy] = [await join("Bo", { password: "word" }), await join("Cy", { password: "word" })];
  await hangUp(ana);
  await clock.pass(10_000);
  await eventually(clock, () => bo.session.host === bo.welcome.you);
  return { ...server, ana, bo, cy, lentToken: (await bo.next("host")).hostToken };
}

test.each([
  ["their seat's token", ({ resume, ana }) => resume(ana.welcome.token)],
  ["their key", ({ join }) => join("Ana", { key })],
  ["their host token, to watch", ({ watch, hostToken }) => watch({ hostToken })],
  [
    "their key, after the seat was freed",
    async ({ join, clock, bo }) => {
      await clock.pass(110_000);
      await eventually(clock, () => bo.session.owner === null);
      return join("Ana", { key });
    },
  ],
])("a creator who comes back by %s is the host again", async (_how, comeBack) => {
  const lent = await lentToBo();
  const { bo, open, lentToken } = lent;
  expect(bo.session).toMatchObject({ owner: lent.ana.welcome.you, hostIsStandIn: true });
  await bo.say({ type: "lock", locked: true }, { type: "configure", password: "another" });
  const back = await comeBack(lent);
  expect([back.welcome.host, back.session.hostIsStandIn]).toEqual([true, false]);
  expect(await bo.refusalOf({ type: "start" })).toBe("not-host");
  expect(await (await open()).refusalOf({ type: "watch", hostToken: lentToken })).toBe("bad-password");
});

test("a stand-in can neither kick nor mute the owner, and passes on only the loan", async () => {
  const { ana, bo, cy, resume } = await lentToBo();
  const seat = ana.welcome.you;
  expect(await bo.refusalOf({ type: "kick", seat })).toBe("not-allowed");
  expect(await bo.refusalOf({ type: "mute", seat, muted: true })).toBe("not-allowed");
  bo.send({ type: "makeHost", seat: cy.welcome.you });
  await cy.next("host");
  expect((await resume(ana.welcome.token)).welcome.host).toBe(true);
});

test("a loan outlasts a restart", async () => {
  const data = scratchFolder();
  const { id, bo, close } = await lentToBo({ data });
  await close();
  const doors = doorsOf((await stoppedClockServer({ data })).url, id);
  expect((await doors.resume(bo.welcome.token)).welcome.host).toBe(true);
  expect((await doors.join("Ana", { key })).welcome.host).toBe(true);
});

test("an owner hands the role over for good, to a player who is here", async () => {
  const { join, watch, hostToken } = await table({ bots: 4 });
  const [ana, bo] = [await join("Ana", { hostToken, key }), await join("Bo")];
  const bot = bo.session.seats.find((seat) => seat.bot);
  expect(await ana.refusalOf({ type: "makeHost", seat: bot.id })).toBe("not-allowed");
  await ana.say({ type: "makeHost", seat: bo.welcome.you });
  const given = await bo.next("host");
  expect((await join("Ana", { hostToken, key })).session).toMatchObject({ host: bo.welcome.you, hostIsStandIn: false });
  await hangUp(bo);
  expect((await watch({ hostToken: given.hostToken })).welcome.host).toBe(true);
});

test("in a matchmade session the host has a say only while alone, and never over people", async () => {
  const { join, hostToken, clock } = await table({ matchmade: true, autoStart: true, bots: 3 });
  const ana = await join("Ana", { hostToken });
  expect(await ana.refusalOf({ type: "lock", locked: true })).toBe("not-allowed");
  await ana.say({ type: "pause", paused: true });
  await eventually(clock, () => ana.session.paused);
  const bo = await join("Bo");
  expect(bo.session.paused).toBe(false);
  const seat = bo.welcome.you;
  const controls = [
    { type: "kick", seat },
    { type: "mute", seat, muted: true },
    { type: "pause", paused: true },
    { type: "endMatch" },
    { type: "removeBot" },
    { type: "configure", matchmade: false },
    { type: "setCharacters", characters: [] },
  ];
  for (const control of controls) expect(await ana.refusalOf(control)).toBe("not-allowed");
});

test.each([{ public: false }, { password: "word" }])(
  "a matchmade session that is closed by %o is its host's",
  async (change) => {
    const { join, hostToken } = await table({ matchmade: true });
    const ana = await join("Ana", { hostToken });
    await ana.say({ type: "configure", mode: "dungeon" });
    expect(ana.session.matchmade).toBe(true);
    await ana.say({ type: "configure", ...change });
    expect(ana.session.matchmade).toBe(false);
  },
);
