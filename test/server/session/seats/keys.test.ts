import { readdirSync, readFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { pino } from "pino";
import { expect, test } from "vitest";
import { fetchReplay } from "../../../../client/connection/index.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { call } from "../../../support/http.ts";
import { eventually, keyOf } from "../../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const key = "ana's key, long enough to pass";

test("a key takes its seat back in a full and locked session, under any name", async () => {
  const { join, hostToken, clock } = await table({ seats: 2, autoStart: true });
  const [host, ana] = [await join("Host", { hostToken }), await join("Ana", { key })];
  await host.say({ type: "lock", locked: true });
  await ana.say({ type: "move", dir: "N", seq: 7 });
  await clock.pass(100);
  ana.ws.close();
  await ana.closed();
  await clock.pass(11_000);
  const back = await join("Somebody else", { key, class: "wizard", ask: true });
  await clock.pass(100);
  await back.say();
  expect(back.me).toMatchObject({ id: ana.welcome.you, name: "Ana", class: "knight", bot: false });
  expect(back.session.seats).toHaveLength(2);
});

test("a join that asks leaves a seat in use alone, and a plain one takes it over", async () => {
  const { join, open } = await table();
  const ana = await join("Ana", { key });
  const second = await open();
  const greeting = { type: "join", name: "Ana", class: "knight", key };
  expect(await second.refusalOf({ ...greeting, ask: true })).toBe("seat-in-use");
  await ana.say();
  second.send(greeting);
  expect((await second.next("welcome")).you).toBe(ana.welcome.you);
  expect((await ana.next("error")).code).toBe("replaced");
});

test("joins that race with one key make one seat, and another key makes another", async () => {
  const { url, id, join } = await table();
  await Promise.all(Array.from({ length: 5 }, (_, index) => join(`Ana ${index}`, { key })));
  await join("Bo", { key: `${key}, and more` });
  expect((await call(url, `/api/sessions/${id}`)).body.players).toBe(2);
});

test.each([19, 201])("a key of %i characters is refused", async (length) => {
  const socket = await (await table()).open();
  expect(await socket.refusalOf({ type: "watch", key: "k".repeat(length) })).toBe("bad-message");
});

test("a key outlives its server, and is in no reply, replay, log or file", async () => {
  const data = scratchFolder();
  let logged = "";
  const logger = pino({ level: "trace" }, { write: (line) => (logged += line) });
  const { url, id, join, clock, close } = await table({ autoStart: true, durationTicks: 5 }, { data, logger });
  const ana = await join("Ana", { key });
  await clock.pass(1000);
  await until(() => ana.session.result?.final);
  const replay = Buffer.from(await fetchReplay(url, ana.session.result.matchId)).toString("latin1");
  await close();
  const files = readdirSync(data).map((name) => readFileSync(pathOf(data, name), "latin1"));
  for (const text of [JSON.stringify(ana.messages), replay, logged, ...files]) expect(text).not.toContain(key);

  const next = await stoppedClockServer({ data });
  expect((await doorsOf(next.url, id).join("Ana", { key })).welcome.you).toBe(ana.welcome.you);
});

const browser = "the mark of the guest's browser";

test("a kick holds for the guest's browser, under a new key or with none, until it is lifted", async () => {
  const { join, watch, open, hostToken, clock } = await table();
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo", { key: keyOf("Bo"), browser })];
  const tv = await watch({ browser });
  await host.say({ type: "kick", seat: bo.welcome.you });
  expect((await tv.next("error")).code).toBe("kicked");
  const ways = [{ type: "join", name: "Cy", class: "rogue", key: keyOf("Cy") }, { type: "watch" }];
  for (const way of ways) expect(await (await open()).refusalOf({ ...way, browser })).toBe("kicked");
  const [barred] = await eventually(clock, () => host.session.barred.length > 0 && host.session.barred);
  expect(Object.keys(barred)).toEqual(["person", "name", "muted", "kicked"]);
  await host.say({ type: "unkick", person: barred.person });
  expect((await join("Cy", { key: keyOf("Cy"), browser })).welcome.you).not.toBeNull();
});

test("the notice lists only the last ten kicks, and the earlier ones hold too", async () => {
  const { join, open, hostToken, clock } = await table();
  const host = await join("Ana", { hostToken });
  for (let guest = 1; guest <= 12; guest++) {
    const { welcome } = await join(`Guest ${guest}`, { key: keyOf(guest) });
    await host.say({ type: "kick", seat: welcome.you });
  }
  await eventually(clock, () => host.session.barred.at(-1)?.name === "Guest 12");
  expect(host.session.barred).toHaveLength(10);
  expect(await (await open()).refusalOf({ type: "watch", key: keyOf(1) })).toBe("kicked");
});

test("a kick spares those who already play at the same browser, and their TV", async () => {
  const { join, watch, open, hostToken } = await table();
  const host = await join("Ana", { hostToken });
  const [bo] = [await join("Bo", { key: keyOf("Bo"), browser }), await join("Cy", { key: keyOf("Cy"), browser })];
  await host.say({ type: "kick", seat: bo.welcome.you });
  expect((await join("Cy", { key: keyOf("Cy"), browser })).welcome.you).not.toBeNull();
  expect((await watch({ browser })).welcome.you).toBeNull();
  expect(await (await open()).refusalOf({ type: "watch", name: "Di", key: keyOf("Di"), browser })).toBe("kicked");
});

test("a mute holds for the browser too, also of a spectator who left before it", async () => {
  const { join, watch, hostToken } = await table();
  const [host, bo] = [await join("Ana", { hostToken }), await watch({ name: "Bo", key: keyOf("Bo"), browser })];
  await bo.say({ type: "chat", text: "boo" });
  bo.send({ type: "leave" });
  await bo.closed();
  await host.say({ type: "mute", person: bo.welcome.person, muted: true });
  const again = [await watch({ name: "Cy", key: keyOf("Cy"), browser }), await join("Di", { browser })];
  for (const socket of again) expect(await socket.refusalOf({ type: "chat", text: "boo" })).toBe("muted");
});
