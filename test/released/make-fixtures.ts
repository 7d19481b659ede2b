// Makes test/fixtures/v1/killed and client.js from a built checkout of the first release, 56c5bf2:
//   npx tsx test/released/make-fixtures.ts PATH_TO_THAT_CHECKOUT

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ManualClock } from "../support/clock.ts";
import { launchServer } from "../support/process.ts";
import { doorsOf } from "../support/socket.ts";
import { until } from "../support/wait.ts";
import { comeBack, DATABASE_FILES, killedFixture, playToTheEnd, unpackDatabase } from "./killed-server.ts";

if (!process.argv[2]) throw new Error("Give the path of a built checkout of the first release.");
const released = (path) => resolve(process.argv[2], path);
const load = (path) => import(pathToFileURL(released(`dist/${path}`)).href);
const client = await load("client/connection/index.js");
const { startServer } = await load("server/index.js");
const { createWorld, HERO_CLASSES } = await load("shared/index.js");
const { maxHpAt } = await load("shared/rules/progression.js");

const KILL_AFTER_TICK = 130;
const HIGHEST_LEVEL = 40;
const ROUNDS = `${"R__L\nL__R\n".repeat(110)}RLRL\n__UU\nD__L\n_R__\n`;
const SCENARIO = `2 5\nLWDVL\nVVLDW\n4\nK 0 0\nR 0 2\nP 1 0\nW 1 4\n224\n${ROUNDS}`;
const DUNGEON = `name: The Toll House
rooms:
  - { id: porch, name: Porch, description: Wipe your feet., torches: 1, exits: { N: vault } }
  - { id: vault, name: Vault, description: Coins., monster: troll, traps: 2, exits: { S: porch, E: exit } }
`;
const ZOE = { name: "Zoë 🧙‍♀️", class: "wizard", order: { type: "goto", row: 3, col: 3 } };
const BO = { name: "Bo", class: "knight", order: ZOE.order };
const DELVER = { ...BO, order: { type: "walk", exit: "N" } };

const PLANS = {
  "a finished match": { request: { bots: 3, durationTicks: 40 }, people: [ZOE] },
  "a lobby": { request: { bots: 3, durationTicks: 40 }, people: [ZOE, BO], staysInLobby: true },
  "an arena with bots": { request: { bots: 4, durationTicks: 400 }, people: [ZOE] },
  "an arena of two people": { request: { bots: 0, seats: 2, durationTicks: 400 }, people: [ZOE, BO] },
  "a classic match with bots": { request: { mode: "classic", bots: 4, tickRate: 2, durationTicks: 40 }, people: [ZOE] },
  "a scenario": { request: { scenario: SCENARIO, bots: 0 }, people: [] },
  "a dungeon with bots": { request: { mode: "dungeon", bots: 3, durationTicks: 300 }, people: [ZOE] },
  "a dungeon from a file": { request: { dungeon: DUNGEON, bots: 0, durationTicks: 300 }, people: [DELVER] },
};

async function openSession(url, name, { request, people, staysInLobby }, seed) {
  const { id, hostToken } = await client.createSession(url, { tickRate: 25, ...request, seed });
  const players = [];
  for (const person of people) {
    players.push(await client.join(url, id, { ...person, hostToken: players.length === 0 ? hostToken : undefined }));
  }
  const host = players[0] ?? (await client.watch(url, id, { hostToken }));
  for (const player of players) {
    player.on("view", ({ tick }) => tick % 20 === 5 && player.move(["E", "S", "W", null][((tick - 5) / 20) % 4], tick));
  }
  if (!staysInLobby) host.send({ type: "start" });
  const seats = players.map(({ token, you }, index) => ({ token, you, order: people[index].order }));
  return { stored: { name, id, seats, hasBots: request.bots > 0 }, host, connections: [host, ...players] };
}

async function playAndKill(data) {
  const server = await launchServer([released("dist/server/cli/main.js")], ["--port", 0, "--data", data]);
  const sessions = [];
  try {
    for (const [name, plan] of Object.entries(PLANS)) {
      sessions.push(await openSession(server.url, name, plan, sessions.length + 1));
    }
    await until(() => sessions.at(-1).host.view.tick > KILL_AFTER_TICK);
  } finally {
    await server.stop("SIGKILL");
    for (const connection of sessions.flatMap(({ connections }) => connections)) connection.close();
  }
  return sessions.map(({ stored }) => stored);
}

/** What the release itself makes of a stored session: where it resumes and, if no bot has a say, how it ends. */
async function recoverAsReleased(data, stored) {
  unpackDatabase(data);
  const clock = new ManualClock();
  const server = await startServer({ port: 0, data, clock });
  const sockets = await comeBack(doorsOf(server.url, stored.id), stored);
  const { view, session } = sockets.at(-1);
  const matches = await client.listMatches(server.url, stored.id);
  const hasFixedEnd = session.phase === "playing" && !stored.hasBots;
  if (hasFixedEnd) await playToTheEnd(clock, sockets, stored);
  const lastView = hasFixedEnd ? sockets[0].view : null;
  await server.close();
  return { ...stored, session, view, matches, lastView, maxHp: maxHpByLevel(session.mode) };
}

function maxHpByLevel(mode) {
  const { settings } = createWorld({ mode, seed: 1 });
  const levels = Array.from({ length: (settings.maxLevel ?? HIGHEST_LEVEL) + 1 }, (_, level) => level);
  return Object.fromEntries(HERO_CLASSES.map((name) => [name, levels.map((level) => maxHpAt(settings, name, level))]));
}

const scratch = mkdtempSync(join(tmpdir(), "tilefray-"));
const killed = await playAndKill(scratch);
mkdirSync(new URL(".", killedFixture("sessions.json")), { recursive: true });
for (const name of DATABASE_FILES) writeFileSync(killedFixture(name), gzipSync(readFileSync(join(scratch, name))));
const sessions = [];
for (const stored of killed) sessions.push(await recoverAsReleased(mkdtempSync(join(scratch, "copy-")), stored));
writeFileSync(killedFixture("sessions.json"), gzipSync(JSON.stringify(sessions)));
rmSync(scratch, { recursive: true });
console.table(sessions.map(({ name, session, view }) => ({ name, phase: session.phase, tick: view.tick })));
