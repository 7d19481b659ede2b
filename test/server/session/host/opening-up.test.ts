import { expect, test } from "vitest";
import { watch as watchAsLibrary } from "../../../../client/connection/index.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { endMatch, eventually, keyOf } from "../../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const heardBy = (socket) => socket.all("recentChat").flatMap(({ lines }) => lines.map(({ text }) => text));

test.each([
  ["loses its password", { public: false, password: "old" }, { public: true, password: null }],
  ["gets another password", { password: "old" }, { password: "new" }],
  ["becomes public", { public: false }, { public: true }],
])("when a session %s, its chat so far stays with those who were inside", async (_how, request, change) => {
  const data = scratchFolder();
  const { id, join, watch, hostToken, close } = await table(request, { data });
  const host = await join("Ana", { hostToken });
  await watch({ name: "Bo", key: keyOf("Bo"), password: "old" });
  await host.say({ type: "chat", text: "secret" }, { type: "configure", ...change }, { type: "chat", text: "hello" });
  const invitation = host.session.invitation ?? undefined;
  await close();

  const doors = doorsOf((await stoppedClockServer({ data })).url, id);
  const cy = await doors.join("Cy", { invitation, key: keyOf("Cy") });
  expect([heardBy(cy), heardBy(await doors.watch({ invitation }))]).toEqual([["hello"], ["hello"]]);
  expect(heardBy(await doors.watch({ invitation, key: keyOf("Bo") }))).toEqual(["secret", "hello"]);
  const back = await doors.resume(host.welcome.token);
  expect(heardBy(back)).toEqual(["secret", "hello"]);

  // Being inside at a later change gives no right to what was said before an earlier one.
  await back.say({ type: "configure", password: "third" }, { type: "configure", password: null });
  expect(heardBy(await doors.resume(cy.welcome.token))).toEqual(["hello"]);
  expect(heardBy(await doors.resume(host.welcome.token))).toEqual(["secret", "hello"]);
});

test.each([
  ["becomes public", { public: false }, { public: true }, 0],
  ["loses its password", { password: "old" }, { password: null }, 0],
  ["gets another password", { password: "old" }, { password: "new" }, 1],
  ["stays public", {}, { bots: 0 }, 1],
])("when a session %s, its totals stay unless strangers can now see them", async (_how, request, change, wins) => {
  const { join, hostToken, clock } = await table({ ...request, teams: 2 });
  const pass = { password: "old" };
  const host = await join("Ana", { hostToken });
  await join("Bo", pass);
  const leaver = await join("Cy", { ...pass, key: keyOf("Cy") });
  await host.say({ type: "start" });
  await eventually(clock, () => {
    const [{ row, col }] = host.view.shrines;
    leaver.send({ type: "goto", row, col });
    return leaver.me.points > 1;
  });
  leaver.send({ type: "leave" });
  await leaver.closed();
  await endMatch(host);
  await host.say({ type: "configure", ...change });
  const back = await join("Cy", { invitation: host.session.invitation ?? undefined, key: keyOf("Cy") });
  expect(back.session.seats.map((seat) => seat.wins)).toEqual([wins, 0, wins]);
  expect(back.session.seats[2].points > 0).toBe(wins > 0);
});

test("a change of game keeps the chat for newcomers too", async () => {
  const { join, hostToken } = await table({ public: false, password: "word" });
  const host = await join("Ana", { hostToken });
  await host.say({ type: "chat", text: "hello" }, { type: "configure", mode: "dungeon", public: true });
  expect(heardBy(await join("Bo", { password: "word" }))).toEqual(["hello"]);
});

test("a new password is never told to a watcher whom the host cannot see", async () => {
  const { url, id, join, watch, hostToken } = await table({ password: "old" });
  const host = await join("Ana", { hostToken, key: keyOf("Ana") });
  const pass = { invitation: host.session.invitation };
  const named = [];
  for (let count = 1; count <= 51; count++) named.push(await watch({ ...pass, name: `Guest ${count}` }));
  const unseen = [await watch(pass), await watch({ ...pass, key: keyOf("Eve") }), named.pop()];
  const secondScreen = await watch({ key: keyOf("Ana") });
  const library = await watchAsLibrary(url, id, { password: "old" });

  await host.say({ type: "configure", password: "new" });
  const { invitation } = host.session;
  for (const socket of unseen) {
    await socket.closed();
    expect(socket.messages.at(-1).code).toBe("bad-password");
    expect(JSON.stringify(socket.messages)).not.toContain(invitation);
  }
  await until(() => [...named, secondScreen].every(({ session }) => session.invitation === invitation));
  await until(() => library.status === "closed");
  expect(library.session.invitation).toBe(pass.invitation);
});
