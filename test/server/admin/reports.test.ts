import { expect, onTestFinished, test } from "vitest";
import { parseRoute } from "../../../client/browser/lib/routes.ts";
import { fetchReplay, getMatch } from "../../../client/connection/index.ts";
import { openStoreToEdit } from "../../../server/store/open.ts";
import { parseReplay } from "../../../shared/index.ts";
import { admin } from "../../support/admin.ts";
import { scratchFolder } from "../../support/cli.ts";
import { ManualClock } from "../../support/clock.ts";
import { call } from "../../support/http.ts";
import { keyOf } from "../../support/people.ts";
import { stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const reportsAt = async (url) => (await admin(url, "GET /reports")).body;

async function report(socket, whom) {
  socket.send({ type: "report", ...whom, id: "r" });
  await socket.next("receipt");
}

test("a report has the chat that its sender could read, a link that opens a guarded match, and all that a ban needs", async () => {
  const password = "open sesame";
  const { url, clock, hostToken, join, open } = await table({ password, teams: 2 });
  const ana = await join("Ana", { key: keyOf("Ana"), hostToken });
  const bo = await join("Bo", { key: keyOf("Bo"), password });
  await ana.say({ type: "chat", text: "ours", team: true }, { type: "start" });
  await clock.pass(500);
  await bo.say({ type: "chat", text: "theirs", team: true }, { type: "chat", text: "rude" });
  const seat = bo.me.id;
  bo.send({ type: "leave" });
  await bo.closed();
  await report(ana, { seat });

  const [filed] = await reportsAt(url);
  expect(filed).toMatchObject({ name: "Bo", reporter: "Ana", address: "127.0.0.1", sharedWith: 1, hasReplay: false });
  expect(filed.chat.map(({ text }) => text)).toEqual(["ours", "rude"]);
  expect(filed.watchLink).toContain(ana.session.invitation);
  await ana.say({ type: "endMatch" });
  await until(async () => {
    await clock.pass(200);
    return (await reportsAt(url))[0].hasReplay;
  });
  const { matchId, pass, hero } = parseRoute(filed.link);
  expect(hero).toBe(seat);
  await expect(getMatch(url, matchId)).rejects.toThrow();
  expect((await getMatch(url, matchId, { replayPass: pass })).id).toBe(matchId);

  expect((await admin(url, "POST /bans", { report: filed.id, minutes: 5, byAddress: false })).status).toBe(201);
  expect(await (await open()).refusalOf({ type: "watch", key: keyOf("Bo"), password })).toBe("banned");
  expect((await admin(url, `DELETE /reports/${filed.id}`)).status).toBe(204);
  expect((await admin(url, `DELETE /reports/${filed.id}`)).status).toBe(404);
  expect(await reportsAt(url)).toEqual([]);
});

test("ending a session keeps the replay that a report is waiting for", async () => {
  const { url, id, hostToken, join } = await table();
  const [ana, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  await ana.say({ type: "start" });
  await report(ana, { seat: bo.me.id });
  expect(await reportsAt(url)).toMatchObject([{ hasReplay: false, isSessionOpen: true }]);
  await admin(url, `DELETE /sessions/${id}`);
  expect(await reportsAt(url)).toMatchObject([{ hasReplay: true, isSessionOpen: false }]);
  const [{ id: match }] = (await admin(url, "GET /matches")).body;
  expect(parseReplay(await fetchReplay(url, match)).value.match.standings.map(({ name }) => name)).toContain("Bo");
});

test("nobody can report a bot, themselves, one player twice, or many at once", async () => {
  const { url, clock, join } = await table({ bots: 12 });
  const ana = await join("Ana", { key: keyOf("Ana") });
  for (const name of ["Bo", "Cy", "Di", "Ed", "Flo"]) await join(name);
  await clock.pass(1000);
  await until(() => ana.session.seats.some(({ name }) => name === "Flo"));
  const seatOf = (name) => ana.session.seats.find((seat) => seat.name.startsWith(name));
  const refusalOf = (whom) => ana.refusalOf({ type: "report", ...whom });
  expect(await refusalOf({ seat: seatOf("Bot ").id })).toBe("not-allowed");
  expect(await refusalOf({ person: seatOf("Ana").person })).toBe("not-allowed");
  expect(await refusalOf({ seat: 999 })).toBe("unknown-seat");
  expect(await refusalOf({})).toBe("bad-message");
  for (const name of ["Cy", "Di", "Ed"]) await report(ana, { person: seatOf(name).person });
  for (const [name, message] of [
    ["Cy", /just reported/],
    ["Di", /just reported/],
    ["Flo", /Too many/],
  ]) {
    ana.send({ type: "report", seat: seatOf(name).id });
    expect((await ana.next("error")).message).toMatch(message);
  }
  expect(await reportsAt(url)).toHaveLength(3);
});

test("a report and an announcement outlast a restart, and the report's address is gone once it expires", async () => {
  const data = scratchFolder();
  const first = await table({}, { data });
  const [ana, bo] = [await first.join("Ana"), await first.join("Bo")];
  await report(ana, { seat: bo.me.id });
  await admin(first.url, "POST /announcements", { text: "Soon", restartInSeconds: 600 });
  await first.close();

  const later = async (ms) => {
    const clock = new ManualClock();
    clock.advance(ms);
    return stoppedClockServer({ data, clock });
  };
  const second = await later(60_000);
  expect(await reportsAt(second.url)).toMatchObject([{ name: "Bo", link: null }]);
  expect((await call(second.url, "/api/announcement")).body.text).toBe("Soon");
  await second.close();
  const third = await later(620_000);
  expect((await call(third.url, "/api/announcement")).body).toBeNull();
  await third.close();

  const fourth = await later(7.1 * 24 * 3_600_000);
  expect(await reportsAt(fourth.url)).toEqual([]);
  await fourth.close();
  const store = await openStoreToEdit(data);
  onTestFinished(() => store.close());
  expect(await store.opened.kysely.selectFrom("reports").selectAll().execute()).toEqual([]);
});
