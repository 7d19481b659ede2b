import { expect, test } from "vitest";
import { scratchFolder } from "../../../support/cli.ts";
import { endMatch, hangUp } from "../../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";

const START = { type: "start", countdown: true };

/** What a socket is told after so long. */
async function after(clock, ms, socket) {
  await clock.pass(ms);
  await socket.say();
  return socket.session.countingDown ? "counting" : socket.session.phase;
}

test("a start that asks for it waits 3 s, though its host leaves, and a newcomer plays from the first tick", async () => {
  const { join, hostToken, clock } = await table();
  const host = await join("Ana", { hostToken });
  await host.say(START);
  expect(await after(clock, 2000, host)).toBe("counting");
  await host.say(START);
  const bo = await join("Bo");
  await hangUp(host);
  expect(await after(clock, 800, bo)).toBe("counting");
  expect([bo.view.tick, bo.me.name]).toEqual([0, "Bo"]);
  expect(await after(clock, 300, bo)).toBe("playing");
});

test("a plain start cuts it short, a change of game calls it off, and a mode without objectives has none", async () => {
  const { join, hostToken, clock } = await table();
  const host = await join("Ana", { hostToken });
  await host.say(START, { type: "start" });
  expect(await after(clock, 0, host)).toBe("playing");
  await endMatch(host);
  await host.say({ type: "rematch", countdown: true });
  expect(await after(clock, 0, host)).toBe("counting");
  await host.say({ type: "configure", mode: "dungeon" });
  expect(await after(clock, 4000, host)).toBe("lobby");
  await host.say(START);
  expect(host.session).toMatchObject({ phase: "playing", matchNumber: 2 });
});

test("votes bring a countdown if any of them asked for one", async () => {
  const { join, hostToken, clock } = await table({ autoStart: true });
  const [ana, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  for (const countdown of [true, undefined]) {
    await endMatch(ana);
    await ana.say({ type: "ready", ready: true, countdown });
    await bo.say({ type: "ready", ready: true });
    expect(await after(clock, 0, bo)).toBe(countdown ? "counting" : "playing");
    expect(await after(clock, 3100, ana)).toBe("playing");
  }
});

test("it waits for somebody to see it, and outlasts a restart", async () => {
  const data = scratchFolder();
  const first = await table({ autoStart: true, countdown: true }, { data });
  await first.clock.pass(5000);
  await first.close();
  const { url, clock } = await stoppedClockServer({ data });
  const ana = await doorsOf(url, first.id).join("Ana");
  expect(await after(clock, 2500, ana)).toBe("counting");
  expect(await after(clock, 700, ana)).toBe("playing");
});
