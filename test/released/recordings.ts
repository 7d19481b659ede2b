import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { step, viewOf } from "../../shared/index.ts";

/** Seeded matches as one version of the rules played them: each is a setup, its first world, its commands and a hash. */
export function recordingsFile(version) {
  return new URL(`../fixtures/matches/rules-${version}.json.gz`, import.meta.url);
}

export function recordingsOf(version) {
  return JSON.parse(gunzipSync(readFileSync(recordingsFile(version))).toString());
}

/** The hashes were taken over the tables in this order. */
const RECORDED_ORDER = ["units", "items", "shrines", "rooms", "casts", "patches", "teams", "marks", "leavers"];

/** The rows of a view and the events of its tick, each with the name of its table or type. */
export function rowsOf(view, events) {
  const names = new Set([...RECORDED_ORDER, ...Object.keys(view)]);
  const tables = [...names].map((name) => [name, view[name]]).filter(([, rows]) => Array.isArray(rows));
  return [
    ["match", { over: view.match.over, endsAt: view.match.endsAt }],
    ...tables.flatMap(([table, rows]) => rows.map((row) => [table, row])),
    ...events.map((event) => [event.type, event]),
  ];
}

/** Hashes every tick of a match. Only the given fields count, since later versions may add others. */
export function hashOfMatch(world, commandsByTick, fields) {
  const hash = createHash("sha256");
  for (const commands of commandsByTick) {
    const events = step(world, commands);
    for (const [kind, row] of rowsOf(viewOf(world), events)) {
      if (fields[kind]) hash.update(JSON.stringify([kind, fields[kind].map((field) => row[field])]));
    }
  }
  return hash.digest("hex");
}
