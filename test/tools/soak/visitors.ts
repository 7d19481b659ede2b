// The load of the soak: visitors who join, play, stall, send nonsense, vanish and come back.

import { createSession } from "../../../client/connection/index.ts";
import { diceFromSeed, pick, rollBelow } from "../../../shared/rules/random.ts";
import { Socket } from "../../support/socket.ts";
import { sleep } from "../../support/wait.ts";

const VISITORS = 60;
const RECENT_SESSIONS = 8;

const [url, seconds, seed] = process.argv.slice(2);
const endMs = performance.now() + Number(seconds) * 1000;
const dice = diceFromSeed(Number(seed));
const sessions = [];
const tally = { sessions: 0, visits: 0, diffs: 0 };

async function someSession() {
  if (sessions.length === 0 || rollBelow(dice, 12) === 0) {
    const request = {
      mode: pick(dice, ["arena", "arena", "classic", "dungeon"]),
      seats: 6,
      durationTicks: 150,
      autoStart: rollBelow(dice, 3) > 0,
    };
    sessions.unshift({ ...(await createSession(url, request)), tokens: [] });
    sessions.splice(RECENT_SESSIONS);
    tally.sessions++;
  }
  return pick(dice, sessions);
}

function someGreeting({ hostToken, tokens }) {
  const join = { type: "join", name: `Visitor ${rollBelow(dice, 40)}`, class: "rogue" };
  return pick(dice, [
    join,
    join,
    { ...join, hostToken },
    { type: "watch" },
    { type: "resume", token: tokens.at(-1) ?? "none" },
    "{",
  ]);
}

function someMessage() {
  const move = { type: "move", dir: pick(dice, ["N", "S", "E", "W", null]) };
  const others = ["strike", "look", "start", "rematch", "addBot", "removeBot", "nonsense"].map((type) => ({ type }));
  return pick(dice, [
    move,
    move,
    move,
    { type: "chat", text: "hi" },
    { type: "kick", seat: rollBelow(dice, 9) },
    "\u0000",
    ...others,
  ]);
}

const ENDINGS = [
  (socket) => socket.send({ type: "leave" }),
  (socket) => socket.ws.close(),
  (socket) => socket.ws.terminate(),
  (socket) => socket.send("x".repeat(20_000)),
  (socket) => socket.ws._socket?.write(Buffer.from([0xff, 0xff, 0xff])),
  (socket) => Array.from({ length: 2500 }, () => socket.send({ type: "look" })),
  // Long enough for the server to give up first.
  (socket) => Promise.all([socket.ws.pause(), sleep(14_000)]),
];

async function visit() {
  const session = await someSession();
  const socket = await Socket.open(url, session.id, { protocol: pick(dice, ["tilefray.v2", "tilefray.v1.json"]) });
  socket.send(someGreeting(session));
  for (let turns = rollBelow(dice, 30); turns > 0; turns--) {
    await sleep(100);
    socket.send(someMessage());
  }
  session.tokens.push(...socket.all("welcome").flatMap(({ token }) => token ?? []));
  await pick(dice, ENDINGS)(socket);
  await sleep(200);
  socket.ws.terminate();
  if (socket.all("error").some(({ message }) => message.includes("fault in the server")))
    throw new Error("A session crashed.");
  tally.visits++;
  tally.diffs += socket.all("diff").length;
}

await Promise.all(
  Array.from({ length: VISITORS }, async () => {
    while (performance.now() < endMs) await visit();
  }),
);
console.log(`${seconds} s: ${tally.sessions} sessions, ${tally.visits} visits, ${tally.diffs} diffs`);
process.exitCode = tally.diffs > 0 ? 0 : 1;
