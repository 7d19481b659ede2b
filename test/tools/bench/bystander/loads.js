// What one visitor sends. Each load has a bound on its count, and stops when its time is up.

import { setTimeout as sleep } from "node:timers/promises";
import { Sender } from "ws";
import { openStore } from "../../../../dist/server/store/open.js";
import { MODIFIER_NAMES } from "../../../../dist/shared/content/modifiers.js";
import { OBJECTIVE_NAMES } from "../../../../dist/shared/modes/arena/objectives/all.js";

const MB = 1_000_000;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const joining = (index, more) => ({ type: "join", name: `Eve ${index}`, class: "rogue", ...more });
const hosting = ({ hostToken }) => ({ type: "watch", hostToken });
const get = (path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`;

const NESTED = `${"[".repeat(MB / 2)}${"]".repeat(MB / 2)}`;
const LONG_SCENARIO = `1 1\nL\n10\n${lines(10, () => "K 0 0")}\n85000\n${lines(85_000, () => "UDLRUDLR__")}`;
const ANGELS = `1 1\nL\n1\nK 0 0\n10000\n${"_\n".repeat(10_000)}${"1 LifeGiver,0,0\n".repeat(10_000)}`;
const LARGE_DUNGEON = `rooms:\n${lines(400, (room) => {
  const exits = `{ N: ${room === 399 ? "exit" : `r${room + 1}`} }`;
  return `  - { id: r${room}, name: Room ${room}, description: ${"Dust and bones ".repeat(65)}, exits: ${exits} }`;
})}`;
/** A way across it searches half of the map. */
const WALLED_MAP = lines(100, (row) => (row === 50 ? `${"#".repeat(99)}L` : "L".repeat(100)));
/** One corridor, which runs to and fro across the whole map. */
const WINDING_MAP = lines(100, (row) => {
  if (row % 10 !== 5) return "L".repeat(100);
  return row % 20 === 5 ? `${"#".repeat(99)}L` : `L${"#".repeat(99)}`;
});
const HASTY_RULES = "settings: { stepTicks: 1 }";

/** Stores finished matches of 200 heroes. */
async function storeMatches({ data, databaseUrl }, count, replayBytes) {
  const store = await openStore(data, databaseUrl);
  const standing = { class: "rogue", bot: true, points: 1, kills: 1, deaths: 1, level: 1, xp: 1, hp: 1 };
  const standings = Array.from({ length: 200 }, (_, id) => ({ rank: id, id, name: `Bot ${id}`, ...standing }));
  for (let index = 0; index < count; index++) {
    const match = { id: `m${index}`, session_id: "AAAAAA", public: 1, finished_at: Date.now() };
    const summary = JSON.stringify({ id: match.id, mode: "arena", standings });
    const row = { ...match, summary, frames: Buffer.alloc(replayBytes, "frames") };
    await store.database.insertInto("matches").values(row).execute();
  }
  await store.close();
}

function creating(title, times, atOnce, request) {
  const body = typeof request === "string" ? request : JSON.stringify(request);
  return { title, send: (visitor) => visitor.repeat(times, atOnce, () => visitor.request("/api/sessions", body)) };
}

export const LOADS = {
  none: { title: "None", send: async () => {} },
  brackets: creating("Dungeons of 79 KB of `]`, 3 at once", 100, 3, { dungeon: "]".repeat(79_000) }),
  nested: {
    title: "1 MB of nested JSON, to an unknown path and as a session",
    send: (visitor) =>
      visitor.repeat(500, 8, (index) => visitor.request(index % 8 ? "/nowhere" : "/api/sessions", NESTED)),
  },
  scenarios: creating("72 scenarios of 1 MB", 72, 8, { scenario: LONG_SCENARIO, autoStart: true }),
  angels: creating("Scenarios of 10,000 rounds and 10,000 angels", 72, 8, { scenario: ANGELS, autoStart: true }),
  scripts: creating("40 scenarios of 100,000 empty rounds", 40, 40, { scenario: "1 1\nL\n0\n100000", autoStart: true }),
  dungeons: creating("Dungeon files of 400 rooms", 100, 8, { dungeon: LARGE_DUNGEON, autoStart: true }),
  bots: creating("Matches of 200 bots at 200 ticks a second", 100, 100, { bots: 200, tickRate: 200, autoStart: true }),
  maze: {
    title: "200 bots on a walled map, and a flood of `goto`",
    async send(visitor) {
      const session = await visitor.create({ map: WALLED_MAP, ruleset: HASTY_RULES, bots: 200, autoStart: true });
      await visitor.repeat(20, 20, async (index) => {
        const player = await visitor.enter(session, joining(index));
        for (let order = 0; order < 200; order++) player.say({ type: "goto", row: order % 2 ? 49 : 51, col: 0 });
      });
    },
  },
  hardBots: creating("200 hard bots in a winding maze, who think at every tick", 4, 1, {
    map: WINDING_MAP,
    ruleset: HASTY_RULES,
    bots: 200,
    botLevel: "hard",
    autoStart: true,
  }),
  experts: creating("200 expert bots in a winding maze, who think at every tick", 4, 1, {
    map: WINDING_MAP,
    ruleset: HASTY_RULES,
    bots: 200,
    botLevel: "expert",
    autoStart: true,
  }),
  expertCrowds: {
    title: "200 expert bots on a small map, in each objective",
    send: (visitor) =>
      visitor.repeat(OBJECTIVE_NAMES.length, 1, (index) => {
        const game = { objective: OBJECTIVE_NAMES[index], map: "colosseum", bots: 200, botLevel: "expert" };
        return visitor.request("/api/sessions", JSON.stringify({ ...game, autoStart: true }));
      }),
  },
  modifiers: creating("Lobbies of 200 bots with every modifier", 100, 8, { bots: 200, modifiers: MODIFIER_NAMES }),
  routes: {
    title: "200 players in a winding maze, who all send `goto` at once",
    async send(visitor) {
      const session = await visitor.create({ map: WINDING_MAP, seats: 200, bots: 0, autoStart: true });
      const players = [];
      await visitor.repeat(200, 100, async (index) => players.push(await visitor.enter(session, joining(index))));
      await visitor.repeat(20, 1, async (round) => {
        for (const player of players) player.say({ type: "goto", row: round % 2 ? 99 : 0, col: 50 });
        await sleep(100);
      });
    },
  },
  lobby: {
    title: "Joining and leaving a lobby of 200 seats",
    async send(visitor) {
      const session = await visitor.create({ bots: 200 });
      await visitor.enter(session, hosting(session));
      await visitor.repeat(3000, 50, async (index) => {
        (await visitor.enter(session, joining(index))).say({ type: "leave" });
      });
    },
  },
  configure: {
    title: "Hosts who change maps, rules and dungeons",
    send: (visitor) =>
      visitor.repeat(20, 20, async () => {
        const session = await visitor.create({});
        const host = await visitor.enter(session, hosting(session));
        const changes = [
          { mode: "arena", bots: 200, map: WALLED_MAP, ruleset: HASTY_RULES },
          { rooms: 400, bots: 8 },
        ];
        const round = [...changes.map((change) => ({ type: "configure", ...change })), { type: "start" }];
        await visitor.repeat(4, 1, () => visitor.tell(host, ...round, { type: "endMatch" }));
      }),
  },
  checkpoints: {
    title: "Chat in 70 paused matches of 200 bots, which has each stored again",
    async send(visitor) {
      const hosts = [];
      await visitor.repeat(70, 10, async () => {
        const session = await visitor.create({ mode: "classic", bots: 200, autoStart: true });
        const host = await visitor.enter(session, hosting(session));
        host.say({ type: "pause", paused: true });
        hosts.push(host);
        if (hosts.length % 14 === 0) for (const each of hosts) each.say({ type: "chat", text: "spam" });
      });
    },
  },
  chat: {
    title: "Resuming and chatting before 500 spectators",
    async send(visitor) {
      const session = await visitor.create({ seats: 50, autoStart: true });
      await visitor.repeat(500, 100, () => visitor.enter(session, { type: "watch" }));
      await visitor.repeat(50, 50, async (index) => {
        const { token } = (await visitor.enter(session, joining(index))).welcome;
        const chat = Array.from({ length: 5 }, () => ({ type: "chat", text: "spam ".repeat(39) }));
        await visitor.repeat(40, 1, async () => {
          await visitor.tell(await visitor.enter(session, { type: "resume", token }), ...chat);
        });
      });
    },
  },
  spectators: {
    title: "1,500 spectators of 200 bots, who ask for JSON and never read",
    async send(visitor) {
      const session = await visitor.create({ bots: 200, map: "LLL\nLLL\nLLL", autoStart: true });
      await visitor.repeat(1500, 100, async () => {
        (await visitor.enter(session, { type: "watch" }, "tilefray.v1.json")).pause();
      });
    },
  },
  sockets: {
    title: "Opening and dropping sockets",
    async send(visitor) {
      const session = await visitor.create({});
      await visitor.repeat(10_000, 200, async () => (await visitor.enter(session, { type: "watch" })).terminate());
    },
  },
  frames: {
    title: "200 sockets that each send 50,000 tiny frames at once",
    async send(visitor) {
      const session = await visitor.create({});
      const sockets = [];
      await visitor.repeat(200, 100, async () => sockets.push(await visitor.enter(session, { type: "watch" })));
      const frames = [1, 9].map((opcode) => Sender.frame(Buffer.alloc(0), { opcode, fin: true, mask: true }));
      const flood = Buffer.alloc(50_000 * 6, Buffer.concat(frames.flat()));
      for (const { tcp } of sockets) tcp.write(flood);
    },
  },
  pipelined: {
    title: "100 connections that each send 2,000 requests at once",
    async send(visitor) {
      const requests = Buffer.from(["/api/sessions", "/metrics", "/nowhere", "/"].map(get).join("").repeat(500));
      for (let connection = 0; connection < 100; connection++) visitor.write(requests);
    },
  },
  slow: {
    title: "Uploads that never end, or come a byte at a time",
    async send(visitor) {
      const head = (framing) => `POST /api/sessions HTTP/1.1\r\nHost: a\r\n${framing}\r\n\r\n`;
      const [most, bytewise] = [Buffer.alloc(MB - 1, " "), Buffer.from("1\r\n \r\n".repeat(MB / 2))];
      for (let upload = 0; upload < 100; upload++) visitor.write(head(`Content-Length: ${MB}`), most);
      for (let upload = 0; upload < 10; upload++) visitor.write(head("Transfer-Encoding: chunked"), bytewise);
      await sleep(1000);
      await visitor.create({});
    },
  },
  passwords: {
    title: "Passwords, right and new",
    async send(visitor) {
      const password = "mellon";
      const session = await visitor.create({ password });
      await Promise.all([
        visitor.repeat(100, 20, () => visitor.create({ password })),
        visitor.repeat(1000, 300, () => visitor.enter(session, { type: "watch", password })),
      ]);
    },
  },
  replays: {
    title: "16 downloads of a 10 MB replay that are never read, and one that is",
    prepare: (store) => storeMatches(store, 1, 10 * MB),
    async send(visitor) {
      for (let download = 0; download < 16; download++) visitor.write(get("/api/matches/m0/replay"));
      await visitor.repeat(10, 1, () => visitor.request("/api/matches/m0/replay"));
    },
  },
  lists: {
    title: "Lists of 50 matches of 200 heroes, and the leaderboard",
    prepare: (store) => storeMatches(store, 50, 1),
    async send(visitor) {
      for (let connection = 0; connection < 20; connection++) visitor.write(get("/api/matches").repeat(10));
      await visitor.repeat(2000, 100, (index) => visitor.request(index % 2 ? "/api/matches" : "/api/leaderboard"));
    },
  },
};
