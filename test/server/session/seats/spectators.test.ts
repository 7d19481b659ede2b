import { expect, test } from "vitest";
import { eventually, hangUp, keyOf } from "../../../support/people.ts";
import { table } from "../../../support/table.ts";

const HELLO = { type: "chat", text: "hello" };

test("named spectators and a watching host chat, until the host turns the spectators off", async () => {
  const { join, watch, open, hostToken } = await table();
  const [host, ana, di] = [await watch({ hostToken }), await join("Ana"), await watch()];
  expect(await (await open()).refusalOf({ type: "watch", name: "ANA" })).toBe("name-taken");
  await di.say({ type: "watch", name: "Di" }, HELLO);
  await host.say({ type: "setSpectatorChat", allowed: false }, HELLO);
  expect(await di.refusalOf(HELLO)).toBe("muted");
  await ana.say();
  expect(ana.all("chat")).toMatchObject([{ seat: 0, name: "Di", person: di.welcome.person }, { name: "Host" }]);
});

test("a crowd of spectators shares one allowance, which the players do not draw on", async () => {
  const { join, watch, clock } = await table();
  const ana = await join("Ana");
  const crowd = await Promise.all(Array.from({ length: 60 }, (_, index) => watch({ name: `Fan ${index}` })));
  await Promise.all(crowd.map((fan) => fan.say(HELLO, HELLO)));
  await ana.say(HELLO);
  expect(ana.all("chat").map(({ seat }) => seat)).toEqual([...Array(10).fill(0), ana.welcome.you]);
  await eventually(clock, () => ana.session.spectators === 60);
  expect(ana.session.audience).toHaveLength(50);
});

test("a mute holds for the key, seated or not, until it is undone", async () => {
  const { join, watch, hostToken } = await table();
  const key = keyOf("Di");
  const [host, di] = [await join("Ana", { hostToken }), await watch({ name: "Di", key })];
  const { person } = di.welcome;
  await di.say(HELLO);
  await hangUp(di);
  await host.say({ type: "mute", person, muted: true });
  const [watching, seated] = [await watch({ name: "Dee", key }), await join("Dot", { key })];
  for (const screen of [watching, seated]) expect(await screen.refusalOf(HELLO)).toBe("muted");
  await host.say({ type: "mute", seat: seated.welcome.you, muted: false });
  for (const screen of [watching, seated]) await screen.say(HELLO);
  await host.say();
  expect(host.all("chat").map(({ name }) => name)).toEqual(["Di", "Dee", "Dot"]);
});

test("a kick holds for the key under any name, until it is undone", async () => {
  const { join, watch, open, hostToken, clock } = await table();
  const key = keyOf("Bo");
  const [host, bo, screen] = [await join("Ana", { hostToken }), await join("Bo", { key }), await watch({ key })];
  await host.say({ type: "kick", seat: bo.welcome.you });
  expect((await screen.next("error")).code).toBe("kicked");
  expect(await (await open()).refusalOf({ type: "join", name: "Rob", class: "rogue", key })).toBe("kicked");
  const barred = await eventually(clock, () => host.session.barred[0]);
  expect(barred).toMatchObject({ name: "Bo", kicked: true, muted: false });
  await host.say({ type: "unkick", person: barred.person });
  expect((await join("Bo", { key })).session.barred).toEqual([]);
});

test("free seats go to the queue in its order, through a reload, and past those who have gone", async () => {
  const { join, watch, clock } = await table({ seats: 1 });
  const ana = await join("Ana");
  const [gone, bo, cy] = [await watch(), await watch({ key: keyOf("Bo") }), await watch()];
  for (const [name, socket] of Object.entries({ gone, bo, cy }))
    await socket.say({ type: "queue", name, class: "rogue" });
  for (const socket of [gone, bo]) await hangUp(socket);
  const reloaded = await watch({ key: keyOf("Bo") });
  ana.send({ type: "leave" });
  await ana.closed();
  expect((await join("Pushy")).welcome.reason).toBe("full");
  await eventually(clock, () => reloaded.all("welcome").at(-1).token);
  await eventually(clock, () => cy.session.queue.length === 1);
  expect(cy.session).toMatchObject({ seats: [{ name: "bo", class: "rogue" }], queue: [{ name: "cy" }] });
  await cy.say({ type: "unqueue" });
  await eventually(clock, () => cy.session.queue.length === 0);
});
