import { readFileSync } from "node:fs";
import { ManualClock } from "../support/clock.ts";
import { doorsOf } from "../support/socket.ts";
import { until } from "../support/wait.ts";
import { comeBack } from "./killed-server.ts";

// What make-second-fixtures.ts does to the second release, the tests do to today's code, by these same functions.

export const PASSWORD = "sésame ouvre-toi";
export const ADVENTURE_GOES_ON = "status\nmap\n1\nn\nattack\nattack\nstatus\n";
/** How far a match that has no near end is played before its host ends it. */
const TICKS_PLAYED_ON = 60;

export const fixture = (name) => new URL(`../fixtures/v2/${name}`, import.meta.url);
export const readFixture = (name) => readFileSync(fixture(name), "utf8");
export const clockAt = (date) => Object.assign(new ManualClock(), { startDate: date });

/** Gives every seat back and then plays all the matches on at once, since they share a clock. */
export async function playOn({ url, clock }, sessions) {
  const tables = [];
  for (const stored of sessions) {
    const doors = doorsOf(url, stored.id);
    const sockets = await comeBack(doors, stored);
    tables.push({ stored, sockets, session: sockets.at(-1).session, view: sockets[0].view });
    for (const [index, { order }] of stored.seats.entries()) await sockets[index].say(order);
  }
  const lastTickOf = ({ stored, view }) => (stored.isShort ? Infinity : view.tick + TICKS_PLAYED_ON);
  const isDone = (table) => table.sockets[0].session.result || table.sockets[0].view.tick >= lastTickOf(table);
  await until(async () => {
    await clock.pass(500);
    return tables.every(isDone);
  });
  for (const table of tables) {
    const [host] = table.sockets;
    table.lastView = host.views.findLast(({ tick }) => tick <= lastTickOf(table));
    if (!host.session.result) await host.say({ type: "endMatch" });
    await until(() => host.session.result?.final);
  }
  return tables;
}
