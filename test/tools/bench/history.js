// Whether the start, the lists and the console take longer as stored matches grow in number.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sql } from "kysely";
import { tsImport } from "tsx/esm/api";
import { hashKey } from "../../../dist/server/session/tokens.js";
import { openStore } from "../../../dist/server/store/open.js";
import { atMost, median, table } from "./figures.js";
import { MACHINE } from "./machine.js";

const SIZES = [500, 50_000];
/** Less than a whole match has, so that the store fills in seconds. No list reads a replay. */
const REPLAY_BYTES = 10_000;
const STARTS_A_RUN = 3;
const REQUESTS_A_RUN = 50;
const MOST_SLOWDOWN = 1.5;

const TILEFRAY = fileURLToPath(new URL("../../../dist/server/cli/main.js", import.meta.url));
const TOKEN = "the-token-of-the-benchmark";
/** This player is in every match, and this session has had one match in five. */
const KEY = "the-key-of-a-regular-player";
const SESSION = "BCDFGH";

/** Each path, with the length of the list that it must give. */
const PATHS = {
  "/api/matches": 50,
  [`/api/matches?session=${SESSION}`]: 50,
  "/api/me": 20,
  "/api/leaderboard": 100,
  "/api/sessions": 0,
  "/api/admin/health": 1,
  "/api/admin/sessions": 0,
  "/api/admin/matches": 20,
  "/api/admin/ladder": 100,
};

const CASES = {
  sqlite(runs) {
    const folder = mkdtempSync(join(tmpdir(), "tilefray-bench-"));
    // It has 650 MB, so it must go even if the run is interrupted.
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    return measureOn("SQLite", runs, (size) => ({ data: join(folder, String(size)) }));
  },
  async postgres(runs) {
    const { startPostgres } = await tsImport("../../cluster/services.ts", import.meta.url);
    const postgres = await startPostgres();
    const newPlace = async () => ({ databaseUrl: await postgres.newDatabase() });
    return measureOn("PostgreSQL", runs, newPlace).finally(() => postgres.stop());
  },
};

export async function measure({ runs, cases = Object.keys(CASES) }) {
  if (!cases.every((name) => Object.hasOwn(CASES, name))) throw new Error(`choose from ${Object.keys(CASES)}`);
  const rows = [];
  for (const name of cases) rows.push(...(await CASES[name](runs)));
  return { machine: MACHINE, rows };
}

async function measureOn(database, runs, newPlace) {
  const places = [];
  for (const size of SIZES) places.push(await fill(await newPlace(size), size));
  const starts = await medianTimes(places, runs * STARTS_A_RUN, async (place) => {
    const { startMs, stop } = await serve(place);
    await stop();
    return startMs;
  });
  const rows = [{ database, question: "Start-up", times: starts }];
  const servers = [];
  try {
    for (const place of places) servers.push(await serve(place));
    for (const path of Object.keys(PATHS)) {
      const times = await medianTimes(servers, runs * REQUESTS_A_RUN, ({ url }) => timeRequest(url, path));
      rows.push({ database, question: path, times });
    }
    return rows;
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
  }
}

/** The sizes take turns, so whatever else the machine does falls on both alike. The first turn is not counted. */
async function medianTimes(subjects, turns, time) {
  const times = subjects.map(() => []);
  for (let turn = 0; turn <= turns; turn++) {
    for (const [index, subject] of subjects.entries()) times[index].push(await time(subject));
  }
  return times.map((own) => median(own.slice(1)));
}

async function timeRequest(url, path) {
  const startMs = performance.now();
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${TOKEN}`, "x-tilefray-key": KEY } });
  const answer = await response.json();
  if ((answer.matches ?? answer).length !== PATHS[path]) throw new Error(`the answer to ${path} was wrong`);
  return performance.now() - startMs;
}

/** A start lasts from launching the process until it has listed the matches. */
async function serve({ data, databaseUrl }) {
  const launchedAtMs = performance.now();
  const place = data ? ["--data", data] : ["--database-url", databaseUrl];
  const child = spawn(process.execPath, [TILEFRAY, "--port", "0", "--requests-per-minute", "1000000", ...place], {
    env: { ...process.env, TILEFRAY_ADMIN_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const kill = () => child.kill();
  process.once("exit", kill);
  const exited = once(child, "exit").finally(() => process.off("exit", kill));
  const url = await new Promise((resolve, reject) => {
    let output = "";
    const read = (text) => {
      output += text;
      const found = /Tilefray is at (\S+)\n/.exec(output);
      if (found) resolve(found[1]);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
    exited.then(() => reject(new Error(`the server ended, saying: ${output}`)));
  });
  await timeRequest(url, "/api/matches");
  return { url, startMs: performance.now() - launchedAtMs, stop: () => kill() && exited };
}

/** The database makes the rows itself: to play so many matches would take days. Two in three are private. */
async function fill(place, size) {
  const standing = { class: "knight", bot: false, points: 40, kills: 4, deaths: 3, level: 5, xp: 900, hp: 800 };
  const standings = Array.from({ length: 8 }, (_, id) => ({ rank: id + 1, id, name: `Player ${id}`, ...standing }));
  const summary = JSON.stringify({ id: "match", mode: "arena", standings, ticks: 3000, tickRate: 10, complete: true });
  const counting = sql`with recursive counted(n) as (select 1 union all select n + 1 from counted where n < ${sql.lit(size)})`;
  const session = sql`case when n % 5 = 0 then ${sql.lit(SESSION)} else 's' || (n / 5) end`;
  const statements = [
    sql`${counting} insert into matches (id, session_id, public, finished_at, summary, frames, payer)
      select 'm' || n, ${session}, case when n % 3 = 0 then 1 else 0 end, ${sql.lit(Date.now())} - n * 1000, ${summary},
        ${Buffer.alloc(REPLAY_BYTES)}, 'p' || (n % 100) from counted`,
    sql`insert into private_matches (match_id, session_id, sealed) select id, session_id, 0 from matches where public = 0`,
    sql`insert into appearances (match_id, key_hash, finished_at, hero)
      select id, ${hashKey(KEY)}, finished_at, 1 from matches`,
    sql`${counting} insert into players (key_hash, id, name, mu, sigma, rating, matches, wins)
      select 'k' || n, 'p' || n, 'Player ' || n, 25, 5, n % 2000, 1, 1 from counted`,
  ];
  const store = await openStore(place.data, place.databaseUrl);
  try {
    for (const statement of statements) await statement.execute(store.opened.kysely);
    // PostgreSQL would do this by itself within a minute.
    if (place.databaseUrl) await sql`analyze`.execute(store.opened.kysely);
  } finally {
    await store.close();
  }
  return place;
}

export function describe({ rows }) {
  return table([
    ["", "What", ...SIZES.map((size) => `ms at ${size.toLocaleString("en")}`), "Ratio"],
    ...rows.map(({ database, question, times: [smallMs, largeMs] }) => [
      database,
      question,
      smallMs.toFixed(2),
      largeMs.toFixed(2),
      atMost(largeMs / smallMs, MOST_SLOWDOWN),
    ]),
  ]);
}
