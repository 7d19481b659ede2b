// How often a player is hit by the skills that mark it, over real sockets, with a slow line and without.
// It prints its counts as JSON, for main.ts. It is a process of its own because it runs a server, in real time.

import { setTimeout as sleep } from "node:timers/promises";
import { createSession, join, watch } from "../../../client/connection/index.ts";
import { HERO_CLASSES, OBJECTIVE_NAMES } from "../../../shared/index.ts";
import { slowLine } from "../../e2e/slow-line.ts";
import { startTestServer } from "../../support/server.ts";
import { REACTION_MS, Reflex } from "./reflex.ts";

const [firstSeed, matches, seconds] = process.argv.slice(2).map(Number);
const PLAYERS = 2;

const server = await startTestServer({ limits: { sessionsPerMinute: 10_000, maxTickPercent: 100 } });
/** 60 to 90 ms each way, so a round trip of 150 ± 30. */
const line = await slowLine(server.url, { delayMs: 60, jitterMs: 30 });

/** Two such players and four normal bots. */
async function startMatch(objective, url, seed) {
  const { id, hostToken } = await createSession(server.url, { objective, seed, bots: 6, public: false });
  const players = await Promise.all(
    Array.from({ length: PLAYERS }, (_, index) =>
      join(url, id, { name: `Player ${index + 1}`, class: HERO_CLASSES[(seed + index) % HERO_CLASSES.length] }),
    ),
  );
  const host = await watch(server.url, id, { hostToken });
  const started = new Promise((resolve) => host.on("view", ({ tick }) => tick > 0 && resolve()));
  host.send({ type: "start" });
  await started;
  host.close();
  return players.map(play);
}

function play(connection) {
  const reflex = new Reflex(connection.you);
  const act = () => {
    if (connection.view.match.over) return;
    for (const order of reflex.orders(connection.view, performance.now())) connection.send(order);
  };
  const see = (view, events) => {
    if (reflex.see(view, events, performance.now())) setTimeout(act, REACTION_MS + 1);
    act();
  };
  connection.on("view", see);
  return reflex;
}

const groups = [];
for (const objective of OBJECTIVE_NAMES) {
  for (const url of [server.url, line.url]) {
    const seeds = Array.from({ length: matches }, (_, index) => firstSeed + index);
    const reflexes = await Promise.all(seeds.map((seed) => startMatch(objective, url, seed)));
    groups.push({ objective, isSlow: url === line.url, reflexes: reflexes.flat() });
  }
}
await sleep(1000 * seconds);

const total = (reflexes, part) => reflexes.reduce((sum, reflex) => sum + reflex[part], 0);
const counts = groups.map(({ reflexes, ...group }) => ({
  ...group,
  marked: total(reflexes, "marked"),
  hit: total(reflexes, "hit"),
}));
process.stdout.write(JSON.stringify(counts), () => process.exit(0));
