import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { until } from "../support/wait.ts";

/** What a SIGKILL left of a release's data folder. Most of the data is still in the write-ahead log. */
export const DATABASE_FILES = ["tilefray.db", "tilefray.db-wal"];

export function killedFixture(name, release = "v1") {
  return new URL(`../fixtures/${release}/killed/${name}.gz`, import.meta.url);
}

export function readKilled(name, release = "v1") {
  return gunzipSync(readFileSync(killedFixture(name, release)));
}

export function unpackDatabase(folder, release = "v1") {
  for (const name of DATABASE_FILES) writeFileSync(join(folder, name), readKilled(name, release));
}

/** Takes every seat back by its token. A scenario has no seats, so it gets a spectator. */
export async function comeBack(doors, { seats }) {
  if (seats.length === 0) return [await doors.watch()];
  const sockets = [];
  for (const { token } of seats) sockets.push(await doors.resume(token));
  return sockets;
}

/** Gives each seat its recorded order while the clock stands, so that every run plays the same match. */
export async function playToTheEnd(clock, sockets, { seats }) {
  for (const [index, { order }] of seats.entries()) await sockets[index].say(order);
  await until(async () => {
    await clock.pass(500);
    return sockets[0].session.result?.final;
  });
}
