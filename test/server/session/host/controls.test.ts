import { expect, test } from "vitest";
import { inward, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const GOBLIN = { name: "Grik", hp: 50, xp: 0, weapon: "Club", damage: 5 };

test("every control is refused to all but the holder of the host's token", async () => {
  const { join, watch, hostToken } = await table();
  const others = [await join("Bo", { hostToken: "a guess" }), await watch()];
  const host = await join("Ana", { hostToken });
  const seat = host.welcome.you;
  const controls = [
    { type: "start" },
    { type: "pause", paused: true },
    { type: "lock", locked: true },
    { type: "addBot" },
    { type: "removeBot" },
    { type: "kick", seat },
    { type: "mute", seat, muted: true },
    { type: "addCharacter", character: GOBLIN },
    { type: "setCharacters", characters: [] },
    { type: "unkick", person: "somebody" },
    { type: "setSpectatorChat", allowed: false },
    { type: "makeHost", seat },
    { type: "endMatch" },
    { type: "upload", file: "map", at: 0, text: "LL" },
    { type: "configure", mode: "dungeon" },
    { type: "movePlayer", seat, team: 1 },
    { type: "shuffleTeams" },
  ];
  for (const other of others) for (const control of controls) expect(await other.refusalOf(control)).toBe("not-host");
  expect(host.welcome.host).toBe(true);
  expect(host.session).toMatchObject({ phase: "lobby", host: seat, locked: false });
});

test("a host may run the session from a spectator's place", async () => {
  const { watch, hostToken } = await table({ bots: 2 });
  const host = await watch({ hostToken });
  await host.say({ type: "start" });
  expect(host.session).toMatchObject({ phase: "playing", host: null });
});

test("a pause stops the ticks, and lets go of every held key", async () => {
  const { join, hostToken, clock } = await table();
  const host = await join("Ana", { hostToken });
  await host.say({ type: "start" }, { type: "move", dir: inward(host) });
  await clock.pass(100);
  await host.say({ type: "pause", paused: true });
  const paused = host.view;
  await clock.pass(2000);
  await host.say({ type: "pause", paused: false });
  expect(host.view.tick).toBe(paused.tick);
  await clock.pass(1000);
  await host.say();
  expect(host.view.tick).toBe(paused.tick + 10);
  expect(host.me.col).toBe(paused.units[0].col);
});

test("bots are added up to the seats, and removed down to none", async () => {
  const { join, hostToken, clock } = await table({ seats: 3, bots: 2 });
  const host = await join("Ana", { hostToken });
  const botsAfter = async (...messages) => {
    await host.say(...messages);
    await clock.pass(100);
    await host.say();
    return [host.session.seats, host.view.units].map((list) => list.filter(({ bot }) => bot).length);
  };
  expect(await botsAfter({ type: "addBot" })).toEqual([2, 2]);
  expect(await host.refusalOf({ type: "addBot" })).toBe("not-allowed");
  expect(await botsAfter({ type: "removeBot" }, { type: "start" })).toEqual([1, 1]);
  expect(await botsAfter({ type: "removeBot" })).toEqual([0, 0]);
  expect(await host.refusalOf({ type: "removeBot" })).toBe("not-allowed");
});

test("a kicked player is told, and the token is void", async () => {
  const { join, open, hostToken } = await table();
  const host = await join("Ana", { hostToken });
  const bo = await join("Bo");
  expect(await host.refusalOf({ type: "kick", seat: 99 })).toBe("unknown-seat");
  host.send({ type: "kick", seat: bo.welcome.you });
  expect((await bo.next("error")).code).toBe("kicked");
  await bo.closed();
  expect(await (await open()).refusalOf({ type: "resume", token: bo.welcome.token })).toBe("unknown-token");
});

test("chat reaches everybody as it was typed, unless its player is muted", async () => {
  const { join, watch, hostToken } = await table();
  const [host, bo, viewer] = [await join("Ana", { hostToken }), await join("Bo"), await watch()];
  bo.send({ type: "chat", text: "<b>hi</b>" });
  expect(await viewer.next("chat")).toEqual({
    type: "chat",
    id: expect.any(String),
    person: viewer.session.seats.find(({ name }) => name === "Bo").person,
    seat: bo.welcome.you,
    name: "Bo",
    text: "<b>hi</b>",
  });
  await host.say({ type: "mute", seat: bo.welcome.you, muted: true });
  expect(await bo.refusalOf({ type: "chat", text: "hello?" })).toBe("muted");
  expect(await viewer.refusalOf({ type: "chat", text: "hello?" })).toBe("not-player");
  expect(viewer.all("chat")).toHaveLength(1);
});

test("a lock keeps new players out, but not spectators or those who have a seat", async () => {
  const { join, watch, open, resume, hostToken } = await table();
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  await host.say({ type: "lock", locked: true });
  expect(await (await open()).refusalOf({ type: "join", name: "Cy", class: "rogue" })).toBe("locked");
  expect((await watch()).session.locked).toBe(true);
  expect((await resume(bo.welcome.token)).welcome.you).toBe(bo.welcome.you);
});

test("the role passes on at once when the host leaves, and the old token is void", async () => {
  const { join, hostToken } = await table();
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  host.send({ type: "leave" });
  await bo.next("host");
  expect((await join("Ana", { hostToken })).welcome.host).toBe(false);
  await bo.say({ type: "start" });
  expect(bo.session).toMatchObject({ phase: "playing", host: bo.welcome.you });
});

test("a host who reloads keeps the role, and one who stays away for 10 s lends it", async () => {
  const { join, resume, hostToken, clock } = await table();
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  host.ws.close();
  await host.closed();
  await clock.pass(5000);
  const reloaded = await resume(host.welcome.token);
  expect(reloaded.welcome.host).toBe(true);
  reloaded.ws.close();
  await reloaded.closed();
  await clock.pass(11_000);
  await until(() => bo.session.host === bo.welcome.you);
});

test("the host adds characters to a match, and replaces them", async () => {
  const { join, hostToken, clock } = await table();
  const host = await join("Ana", { hostToken });
  const namesAfter = async (message) => {
    await host.say(message);
    await clock.pass(100);
    await host.say();
    return host.view.units.map((unit) => unit.name);
  };
  expect(await host.refusalOf({ type: "addCharacter", character: GOBLIN })).toBe("wrong-phase");
  await host.say({ type: "start" });
  expect(await namesAfter({ type: "addCharacter", character: GOBLIN })).toEqual(["Ana", "Grik"]);
  expect(await host.refusalOf({ type: "addCharacter", character: GOBLIN })).toBe("name-taken");
  expect(await namesAfter({ type: "setCharacters", characters: [{ ...GOBLIN, name: "Snag" }] })).toEqual([
    "Ana",
    "Snag",
  ]);
});
