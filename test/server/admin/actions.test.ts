import { expect, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { admin } from "../../support/admin.ts";
import { call } from "../../support/http.ts";
import { endMatch, hangUp, keyOf } from "../../support/people.ts";
import { doorsOf, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const from = (address) => ({ headers: { "x-forwarded-for": address } });
const recordOf = async (url) => (await admin(url, "GET /actions")).body.map(({ action }) => action);

/** Ana hosts, and shares an address with Bo. Cy has another. */
async function party() {
  const server = await table({ seats: 4 }, { trustProxy: ["loopback"] });
  const { url, id, hostToken, join } = server;
  const ana = await join("Ana", { key: keyOf("Ana"), hostToken }, from("192.0.2.1"));
  const bo = await join("Bo", { key: keyOf("Bo") }, from("192.0.2.1"));
  const cy = await join("Cy", { key: keyOf("Cy") }, from("192.0.2.2"));
  const people = async () => (await admin(url, "GET /sessions")).body.flatMap((one) => [...one.players, ...one.others]);
  const ban = async (name, more) => {
    const { person } = (await people()).find((one) => one.name === name);
    return admin(url, "POST /bans", { session: id, person, minutes: 1, ...more });
  };
  const answerTo = async (key, address) => {
    const socket = await doorsOf(url, (await createSession(url)).id).open(from(address));
    socket.send({ type: "join", name: "New", class: "knight", key: keyOf(key) });
    const { type, code = type } = await until(() => socket.messages[0]);
    return code;
  };
  return { ...server, ana, bo, cy, people, ban, answerTo };
}

test("the operator sees a private session with its players, and ending it tells them", async () => {
  const { url, id, ana, people } = await party();
  expect(await people()).toMatchObject([
    { name: "Ana", address: "192.0.2.1", sharedWith: 1 },
    { name: "Bo", sharedWith: 1 },
    { name: "Cy", address: "192.0.2.2", sharedWith: 0 },
  ]);
  expect(JSON.stringify(ana.messages)).not.toContain("192.0.2");
  expect((await admin(url, `DELETE /sessions/${id.toLowerCase()}`)).status).toBe(204);
  expect(await ana.next("error")).toMatchObject({
    code: "session-ended",
    message: expect.stringContaining("operator"),
  });
  expect((await call(url, `/api/sessions/${id}`)).status).toBe(404);
  expect((await admin(url, `DELETE /sessions/${id}`)).status).toBe(404);
  expect(await recordOf(url)).toEqual(["end-session"]);
});

test("a ban holds for the key and for the address, also of somebody who has left, until it ends", async () => {
  const { url, clock, cy, ban, answerTo } = await party();
  cy.send({ type: "leave" });
  await cy.closed();
  expect((await ban("Cy")).body).toMatchObject({ name: "Cy", byKey: true, address: "192.0.2.2" });
  expect(await answerTo("Cy", "192.0.2.9")).toBe("banned");
  expect(await answerTo("Another", "192.0.2.2")).toBe("banned");
  expect((await call(url, "/api/sessions", { body: {}, ...from("192.0.2.2") })).body.code).toBe("banned");
  expect(JSON.stringify((await admin(url, "GET /actions")).body)).not.toContain("192.0.2");
  clock.startDate += 60_000;
  expect(await answerTo("Cy", "192.0.2.2")).toBe("welcome");
  expect((await admin(url, "GET /bans")).body).toEqual([]);
});

test("a ban by key holds for the TV and the sofa of the same browser, and for no other", async () => {
  const { url, id, join, open } = await table({ seats: 4 });
  const browser = keyOf("Bo's browser");
  await join("Bo", { key: keyOf("Bo"), browser });
  const [tv, otherTv] = [await open(), await open()];
  tv.send({ type: "watch", browser });
  await tv.next("welcome");
  const [bo] = (await admin(url, "GET /sessions")).body[0].players;
  const { body } = await admin(url, "POST /bans", { session: id, person: bo.person, minutes: 1, byAddress: false });
  expect(JSON.stringify([bo, body])).not.toMatch(/hash/i);
  expect((await tv.next("error")).code).toBe("banned");
  expect(await (await open()).refusalOf({ type: "watch", browser })).toBe("banned");
  const sofa = { type: "join", name: "Pad", class: "knight", key: keyOf("Pad"), browser };
  expect(await (await open()).refusalOf(sofa)).toBe("banned");
  otherTv.send({ type: "watch", browser: keyOf("Another browser") });
  await otherTv.next("welcome");
});

test("a shared address is banned only if the operator says so, and a ban can be lifted", async () => {
  const { url, clock, ana, bo, cy, ban, people, answerTo } = await party();
  clock.startDate += 1234;
  expect(await ban("Ana")).toMatchObject({ status: 409, body: { code: "shared-address" } });
  const { body } = await ban("Ana", { byAddress: false, reason: "Spam" });
  const { message } = await ana.next("error");
  expect(message).toMatch(/operator has removed you.* UTC\. .*Spam/);
  expect((await admin(url, "GET /actions")).body[0].detail).toContain(/\d\d:\d\d UTC/.exec(message)[0]);
  expect((await bo.next("host")).hostToken).toBeTruthy();
  await hangUp(cy);
  await ban("Cy");
  expect((await people()).filter(({ seat }) => seat).map(({ name }) => name)).toEqual(["Bo"]);
  expect((await admin(url, `DELETE /bans/${body.id}`)).status).toBe(204);
  expect(await answerTo("Ana", "192.0.2.1")).toBe("welcome");
  expect(await recordOf(url)).toEqual(["lift-ban", "ban", "ban"]);
});

test("a private match can be found and deleted, and what does not exist is not recorded", async () => {
  const { url, clock, ana } = await party();
  await ana.say({ type: "start" });
  await clock.pass(300);
  const { matchId } = await endMatch(ana);
  expect((await admin(url, "GET /matches")).body).toMatchObject([{ id: matchId }]);
  expect((await admin(url, `DELETE /matches/${matchId}`)).status).toBe(204);
  expect((await call(url, `/api/matches/${matchId}/replay`)).status).toBe(404);
  for (const list of ["matches", "ladder", "bans", "sessions"]) {
    expect((await admin(url, `DELETE /${list}/%00`)).status).toBe(404);
  }
  expect(await recordOf(url)).toEqual(["delete-match"]);
});
