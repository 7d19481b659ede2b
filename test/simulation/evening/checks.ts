import { expect } from "vitest";
import { getLeaderboard, getPersonalPage, listMatches } from "../../../client/connection/index.ts";
import { winnersOf } from "../../../shared/index.ts";
import { call } from "../../support/http.ts";
import { until } from "../../support/wait.ts";

/** What must hold after every step of an evening. */
export async function checkAll(evening) {
  await checkResult(evening);
  await checkHost(evening);
  await checkStranger(evening);
}

/** The winner is the top of the standings, and has the most points. */
async function checkResult(evening) {
  const { result, mode } = evening.session ?? {};
  if (!result?.final || evening.matches.has(result.matchId)) return;
  const { standings, matchId } = result;
  evening.matches.set(matchId, evening.door);
  if (evening.isOpenToAll) for (const { name } of evening.people) evening.publicNames.add(name);

  const { teams } = evening.present[0].socket.view;
  const sides = teams.length > 0 ? teams : standings;
  const most = Math.max(...sides.map(({ points }) => points));
  const leaders = sides.filter(({ points }) => points === most).map(({ id }) => id);
  const winners = winnersOf(mode, standings);
  for (const winner of winners) {
    expect([winner.rank, standings[0].team ?? standings[0].id]).toEqual([1, winner.team ?? winner.id]);
    expect(leaders).toContain(winner.team ?? winner.id);
  }
  if (leaders.length === 1 && most > 0) expect(winners).not.toEqual([]);

  for (const { key, forgottenSeat, socket } of evening.present) {
    if (forgottenSeat !== socket.welcome.you) continue;
    expect(await getPersonalPage(evening.url, key), "a forgotten player").toEqual({ entry: null, matches: [] });
  }
}

/** Never two, and the owner whenever they are here. A control that changes nothing shows who has the role. */
async function checkHost(evening) {
  // The notice of a new host waits for the store.
  await until(async () => {
    const hosts = [];
    for (const person of evening.present) {
      if ((await evening.ask(person, { type: "unkick", person: "nobody" })) !== "not-host") hosts.push(person);
    }
    expect(hosts.length, "hosts").toBeLessThan(2);
    return hosts[0] === evening.host || !(await evening.pass(100));
  });
  const { owner, present, host, server } = evening;
  if (present.includes(owner)) expect(host?.name).toBe(owner.name);
  evening.owner ??= host;
  // A role is kept for 10 s after a drop, and for two minutes after a restart.
  if (host || present.length === 0) evening.hostedAtMs = server.clock.now();
  const waitMs = evening.hasRestarted ? 120_000 : 10_000;
  expect(server.clock.now() - evening.hostedAtMs, "time without a host").toBeLessThan(waitMs + 1000);
}

/** The stranger knows the code unless it is the session's only secret, and even the ids of guarded matches. */
async function checkStranger(evening) {
  const { url, id, door, matches } = evening;
  const knowsCode = door.public || door.password;
  const ofSession = knowsCode ? await listMatches(url, id).catch(() => []) : [];
  for (const match of [...(await listMatches(url)), ...ofSession]) {
    expect(matches.get(match.id) ?? door, "a listed match").toEqual({ public: true, password: null });
  }
  for (const [matchId, { password }] of matches) {
    if (password) expect((await call(url, `/api/matches/${matchId}/replay`)).status).toBe(403);
  }
  for (const { name } of await getLeaderboard(url)) expect([...evening.publicNames]).toContain(name);
  for (const { socket, invitation } of evening.screens) {
    for (const notice of socket.all("session")) expect([null, invitation]).toContain(notice.invitation);
  }
  if (!knowsCode) return;
  const stranger = await evening.greet({ type: "watch" });
  if (door.password) return expect(stranger).toBe("bad-password");
  stranger.ws.terminate();
  const heard = stranger.all("recentChat").flatMap(({ lines }) => lines.map(({ text }) => text));
  expect(heard.filter((text) => evening.privateLines.has(text))).toEqual([]);
}
