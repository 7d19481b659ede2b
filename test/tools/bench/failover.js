// How long players wait after a node is killed or restarted, and whether a node that is only busy keeps its sessions.

import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { createSession, join } from "../../../dist/client/connection/index.js";
import { startChild } from "./child.js";
import { atMost, percent, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { freePort, HAS_NGINX, withCluster } from "./servers/cluster.js";
import { nodeFlagsOf, THIS_CHECKOUT } from "./servers/start.js";

const NODES = 3;
const SESSIONS = 60;
const [PLAYERS, BOTS] = [2, 6];
const MOST_GAP_SECONDS = 2;
const SETTLE_MS = 2000;
const GIVE_UP_MS = 30_000;
/** More than a core can play. */
const OVERLOAD = { sessions: 6, request: { seats: 200, bots: 200, tickRate: 200, autoStart: true } };
const STALL = { ms: 1500, times: 3 };

async function until(what, check) {
  for (const endMs = performance.now() + GIVE_UP_MS; !(await check()); await sleep(50)) {
    if (performance.now() > endMs) throw new Error(`this never came true: ${what}`);
  }
}

async function metric({ url }, name) {
  const text = await (await fetch(`${url}/metrics`)).text();
  return Number(new RegExp(`^tilefray_${name} (.*)`, "m").exec(text)[1]);
}

/** A client of the library that walks about, and keeps the longest time that it has gone without a diff. */
async function seat(url, id, name) {
  const player = { connection: await join(url, id, { name, class: "knight" }), lastMs: 0, gapMs: 0, diffs: 0 };
  player.connection.on("view", ({ tick }, _events, { type }) => {
    if (type !== "diff") return;
    const nowMs = performance.now();
    Object.assign(player, { gapMs: Math.max(player.gapMs, nowMs - player.lastMs), lastMs: nowMs });
    player.diffs++;
    if (tick % 5 === 0) player.connection.move("NESW"[(tick / 5) % 4]);
  });
  return player;
}

async function longestGapSeconds(players, fault) {
  for (const player of players) player.gapMs = 0;
  await fault();
  for (const player of players) player.diffs = 0;
  await until("every player sees ticks", () => players.every(({ diffs }) => diffs >= 20));
  return Math.max(...players.map(({ gapMs }) => gapMs)) / 1000;
}

/** Overloads a node with huge matches, and stops it dead now and then, as a long collection or a starved machine would. */
async function keepBusy(node, seconds, players) {
  const { sessions, request } = OVERLOAD;
  const huge = await Promise.all(Array.from({ length: sessions }, () => createSession(node.url, request)));
  // A match that nobody attends stands still.
  players.push(...(await Promise.all(huge.map(({ id }) => seat(node.url, id, "Onlooker")))));
  await sleep(seconds * 1000);
  const tickLoad = await metric(node, "tick_load");
  for (let stall = 0; stall < STALL.times; stall++) {
    process.kill(node.pid, "SIGSTOP");
    await sleep(STALL.ms);
    process.kill(node.pid, "SIGCONT");
    await sleep(SETTLE_MS);
  }
  return tickLoad;
}

async function claimsSoFar({ url }) {
  const database = new pg.Client(url);
  await database.connect();
  const { rows } = await database.query("select sum(epoch - 1) as claims from sessions").finally(() => database.end());
  return Number(rows[0].claims);
}

export async function measure({ runs, seconds = 10 }) {
  if (!HAS_NGINX) throw new Error("nginx is not installed. On Debian: apt-get install nginx-light");
  return withCluster(async ({ postgres, flagsOf, startProxy }) => {
    const [nodes, players] = [[], []];
    const startNode = async (index, port) => {
      const program = [...nodeFlagsOf().tilefray, joinPath(THIS_CHECKOUT, "dist/server/cli/main.js")];
      const child = startChild("a node", undefined, [...program, "--port", String(port), ...flagsOf(index)]);
      nodes[index] = { ...child, port, url: `http://127.0.0.1:${port}` };
      await child.printed(/Tilefray is at/);
    };
    const sessionsByNode = () => Promise.all(nodes.map((node) => metric(node, "sessions")));
    const fullest = async () => sessionsByNode().then((counts) => counts.indexOf(Math.max(...counts)));
    try {
      for (let index = 0; index < NODES; index++) await startNode(index, await freePort());
      const { url } = await startProxy(nodes.map((node) => node.url));
      for (let made = 0; made < SESSIONS; made++) {
        const { id } = await createSession(url, { bots: BOTS, autoStart: true, durationTicks: 30_000 });
        for (let place = 1; place <= PLAYERS; place++) players.push(await seat(url, id, `Player ${place}`));
      }
      await sleep(seconds * 1000);
      const faults = [];
      for (const signal of ["SIGKILL", "SIGTERM"].flatMap((each) => Array(runs).fill(each))) {
        const [before, index] = [await sessionsByNode(), await fullest()];
        const gapSeconds = await longestGapSeconds(players, () => process.kill(nodes[index].pid, signal));
        await nodes[index].stop();
        await startNode(index, nodes[index].port);
        await sleep(SETTLE_MS);
        faults.push({ signal, gapSeconds, before, after: await sessionsByNode() });
        console.error(`${signal}: ${gapSeconds.toFixed(2)} s`);
      }
      const claims = await claimsSoFar(postgres);
      const tickLoad = await keepBusy(nodes[await fullest()], seconds, players);
      return {
        faults,
        busy: { seconds, tickLoad, sessionsLost: (await claimsSoFar(postgres)) - claims },
        machine: MACHINE,
      };
    } finally {
      for (const { connection } of players) connection.close();
      await Promise.all(nodes.map((node) => node.stop()));
    }
  });
}

export function describe({ faults, busy, machine }) {
  const rows = faults.map(({ signal, gapSeconds, before, after }) => [
    signal,
    atMost(gapSeconds, MOST_GAP_SECONDS),
    before.join(", "),
    after.join(", "),
  ]);
  return [
    `${SESSIONS} sessions of ${PLAYERS} players and ${BOTS} bots, on ${NODES} nodes behind the nginx of the docs. ` +
      `${machine.cpu}, ${machine.cores} cores, Node ${machine.node}.`,
    table([["The fullest node gets", "Longest that a player has no diff, s", "Sessions before", "After"], ...rows]),
    `A node was overloaded for ${busy.seconds} s, with ticks taking ${percent(busy.tickLoad)} of its time, and was then also ` +
      `stopped ${STALL.times} times for ${STALL.ms / 1000} s. Sessions that moved: ${busy.sessionsLost}.`,
  ].join("\n\n");
}
