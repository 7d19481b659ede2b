import { readdirSync, readFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { pino } from "pino";
import { expect, test } from "vitest";
import { fetchReplay, getSession, listMatches } from "../../../../client/connection/index.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { endMatch, hangUp } from "../../../support/people.ts";
import { table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const password = "speak, frïend 🧙";
const SHUT = { code: "bad-password" };

test("a password or an invitation opens a session, and a new password voids both", async () => {
  const { url, id, join, watch, open, hostToken, clock } = await table({ password });
  expect((await getSession(url, id)).hasPassword).toBe(true);
  const stranger = await open();
  expect(await stranger.refusalOf({ type: "join", name: "Eve", class: "rogue" })).toBe("bad-password");
  expect(await stranger.refusalOf({ type: "watch", password: "wrong" })).toBe("bad-password");
  expect(await stranger.refusalOf({ type: "watch", again: true, invitation: "" })).toBe("bad-password");
  expect(stranger.view).toBeNull();
  const host = await join("Ana", { hostToken });
  const { invitation } = host.session;
  await join("Bo", { password: password.normalize("NFD") });
  const guest = await watch({ invitation, name: "Cy" });

  await host.say({ type: "configure", password: "another" });
  for (const old of [{ password }, { invitation }]) {
    expect(await stranger.refusalOf({ type: "watch", ...old })).toBe("bad-password");
  }
  await guest.say({ type: "join", name: "Cy", class: "rogue" });
  expect(guest.all("welcome").at(-1).you).toBe(3);
  await host.say({ type: "configure", password: null });
  await clock.pass(100);
  expect((await watch()).session.invitation).toBeNull();
});

test("a password guards the replays after the session has ended, and is never written down", async () => {
  const data = scratchFolder();
  let logged = "";
  const logger = pino({ level: "trace" }, { write: (line) => (logged += line) });
  const options = { data, logger, limits: { abandonedSeconds: 1 } };
  const { url, id, join, hostToken, clock, close } = await table({ password, autoStart: true }, options);
  const host = await join("Ana", { hostToken, password });
  const { matchId } = await endMatch(host);
  const { invitation } = host.session;
  await hangUp(host);
  await until(async () => {
    await clock.pass(500);
    return getSession(url, id).then(
      () => false,
      () => true,
    );
  });
  expect(await listMatches(url)).toEqual([]);
  await expect(listMatches(url, id)).rejects.toMatchObject(SHUT);
  await expect(fetchReplay(url, matchId)).rejects.toMatchObject(SHUT);
  await expect(fetchReplay(url, matchId, { password: "wrong" })).rejects.toMatchObject(SHUT);
  expect(await listMatches(url, id, { invitation })).toMatchObject([{ id: matchId }]);
  expect(await fetchReplay(url, matchId, { password })).toEqual(await fetchReplay(url, matchId, { invitation }));
  await close();
  const files = readdirSync(data).map((name) => readFileSync(pathOf(data, name), "utf8"));
  for (const text of [JSON.stringify(host.messages), logged, ...files]) expect(text).not.toContain("speak");
});

test("guesses are limited even when they come at once, and an invitation still works", async () => {
  const { join, open, watch, hostToken } = await table({ password }, { limits: { passwordsPerMinute: 2 } });
  const { invitation } = (await join("Ana", { hostToken })).session;
  const guess = async (word) => (await open()).refusalOf({ type: "watch", password: word });
  const codes = await Promise.all(["a", "b", "c", "d"].map(guess));
  expect(codes.sort()).toEqual(["bad-password", "bad-password", "too-many-guesses", "too-many-guesses"]);
  expect(await guess(password)).toBe("too-many-guesses");
  expect((await watch({ invitation })).welcome.you).toBeNull();
});
