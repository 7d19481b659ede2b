// Whether the leaderboard and a personal page take longer as the players grow in number.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { tsImport } from "tsx/esm/api";
import { getLeaderboard, getPersonalPage } from "../../../dist/client/connection/index.js";
import { startServer } from "../../../dist/server/index.js";
import { ratingOf } from "../../../dist/server/ladder/rating.js";
import { hashKey } from "../../../dist/server/session/tokens.js";
import { openStore } from "../../../dist/server/store/open.js";
import { batchesOf } from "../../../dist/server/store/schema.js";
import { diceFromSeed, rollBelow } from "../../../dist/shared/rules/random.js";
import { atMost, median, table } from "./figures.js";
import { MACHINE } from "./machine.js";

const SIZES = [1000, 100_000];
const MATCHES_A_PLAYER = 2;
const PLAYERS_A_MATCH = 4;
const REQUESTS_A_RUN = 100;
const MOST_SLOWDOWN = 1.5;

const keyOf = (player) => `the-key-of-player-number-${player}`;

/** Each question, with the check of its answer. */
const QUESTIONS = {
  Leaderboard: async ({ url }) => (await getLeaderboard(url)).length === 100,
  "Personal page": (ladder, dice) => hasTruePage(ladder, rollBelow(dice, ladder.players.length)),
  "Personal page of the last": (ladder) => hasTruePage(ladder, ladder.last),
};

async function hasTruePage({ url, players, rankAt }, player) {
  const { entry, matches } = await getPersonalPage(url, keyOf(player));
  return entry.rank === rankAt.get(players[player].rating) && matches.length === MATCHES_A_PLAYER;
}

export async function measure({ runs }) {
  const { startPostgres } = await tsImport("../../cluster/services.ts", import.meta.url);
  const folder = mkdtempSync(join(tmpdir(), "tilefray-bench-"));
  const postgres = await startPostgres();
  try {
    const rows = [
      ...(await measureOn("SQLite", runs, (size) => ({ data: join(folder, String(size)) }))),
      ...(await measureOn("PostgreSQL", runs, async () => ({ databaseUrl: await postgres.newDatabase() }))),
    ];
    return { machine: MACHINE, rows };
  } finally {
    await postgres.stop();
    rmSync(folder, { recursive: true });
  }
}

async function measureOn(database, runs, newPlace) {
  const ladders = [];
  try {
    for (const size of SIZES) ladders.push(await serveLadder(await newPlace(size), size));
    const rows = [];
    for (const [question, ask] of Object.entries(QUESTIONS)) {
      const [smallMs, largeMs] = await medianTimes(ladders, ask, runs * REQUESTS_A_RUN);
      rows.push({ database, question, smallMs, largeMs });
    }
    return rows;
  } finally {
    await Promise.all(ladders.map((ladder) => ladder.close()));
  }
}

/** The sizes take turns request by request, so whatever else the machine does falls on both alike. */
async function medianTimes(ladders, ask, requests) {
  const dice = diceFromSeed(1);
  const times = ladders.map(() => []);
  for (let request = -REQUESTS_A_RUN; request < requests; request++) {
    for (const [index, ladder] of ladders.entries()) {
      const startMs = performance.now();
      if (!(await ask(ladder, dice))) throw new Error("an answer was wrong");
      if (request >= 0) times[index].push(performance.now() - startMs);
    }
  }
  return times.map(median);
}

async function serveLadder(place, size) {
  const dice = diceFromSeed(size);
  const players = Array.from({ length: size }, (_, player) => {
    const estimate = {
      mu: (rollBelow(dice, 2500) + rollBelow(dice, 2500)) / 100,
      sigma: 1 + rollBelow(dice, 700) / 100,
    };
    const totals = { rating: ratingOf(estimate), matches: MATCHES_A_PLAYER, wins: 1 };
    return { key_hash: hashKey(keyOf(player)), id: `p${player}`, name: `Player ${player}`, ...estimate, ...totals };
  });
  await fill(place, players);
  const ratings = players.map(({ rating }) => rating).sort((a, b) => b - a);
  const rankAt = new Map(ratings.map((rating, index) => [rating, index + 1]).reverse());
  const last = players.findIndex(({ rating }) => rating === ratings.at(-1));
  const server = await startServer({ port: 0, ...place, limits: { requestsPerMinute: 1_000_000 } });
  return { ...server, players, rankAt, last };
}

/** Writes the rows directly: to play so many matches would take hours. */
async function fill({ data, databaseUrl }, players) {
  const finished_at = Date.now();
  const [matches, appearances] = [[], []];
  for (let place = 0; place < players.length * MATCHES_A_PLAYER; place += PLAYERS_A_MATCH) {
    const id = `m${place}`;
    const heroes = players.slice(place % players.length, (place % players.length) + PLAYERS_A_MATCH);
    const summary = JSON.stringify({ id, standings: heroes.map(({ name }, hero) => ({ id: hero, name })) });
    matches.push({ id, session_id: id, public: 1, finished_at, summary, frames: Buffer.alloc(1) });
    for (const [hero, { key_hash, rating }] of heroes.entries()) {
      appearances.push({ match_id: id, key_hash, finished_at, hero, rating_before: 1000, rating_after: rating });
    }
  }
  const store = await openStore(data, databaseUrl);
  try {
    await store.database.transaction().execute(async (transaction) => {
      for (const [name, rows] of Object.entries({ players, matches, appearances })) {
        for (const batch of batchesOf(rows)) await transaction.insertInto(name).values(batch).execute();
      }
      await sql`insert into rating_counts select rating, count(*) from players group by rating`.execute(transaction);
    });
    // PostgreSQL would do this by itself within a minute.
    if (databaseUrl) await sql`analyze`.execute(store.database);
  } finally {
    await store.close();
  }
}

export function describe({ rows }) {
  return table([
    ["", "Question", ...SIZES.map((size) => `ms at ${size.toLocaleString("en")}`), "Ratio"],
    ...rows.map(({ database, question, smallMs, largeMs }) => [
      database,
      question,
      smallMs.toFixed(2),
      largeMs.toFixed(2),
      atMost(largeMs / smallMs, MOST_SLOWDOWN),
    ]),
  ]);
}
