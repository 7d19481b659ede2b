import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { tsImport } from "tsx/esm/api";
import { startChild, startStopwatch } from "./child.js";
import { table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { THIS_CHECKOUT } from "./servers/start.js";

// The server runs in its own process. The proxy and the clients, which are the checkout's own library, run in this one.

const { slowLine } = await tsImport("../../e2e/slow-line.ts", import.meta.url);

/** Each way, on every line. */
const DELAY_MS = 40;
const JOINS_PER_SECOND = 4;
const OUTAGE_MS = 3000;
/** How an outage goes depends on when it begins, so so many players each meet theirs at another moment. */
const OUTAGES = 10;
const DUNGEON_BYTES = 192 * 1024;
const GIVE_UP_MS = 60_000;

const ANA = { name: "Ana", class: "knight" };
const kb = (bytes) => `${Math.round(bytes / 1000)} KB`;
const secs = (seconds) => `${seconds.toFixed(1)} s`;

async function until(check) {
  const deadline = performance.now() + GIVE_UP_MS;
  while (!check()) {
    if (performance.now() > deadline) throw new Error(`not within ${GIVE_UP_MS / 1000} s`);
    await sleep(5);
  }
}

function lobby(people, json = false) {
  return async ({ url, client, enter, line }) => {
    const { id, hostToken } = await client.createSession(url, { seats: people, bots: 0, seed: 1 });
    const slow = await line({ downKbit: 400, upKbit: 400 });
    const host = await enter(slow.url, id, { name: "Host", class: "rogue", hostToken, json });
    const guests = [];
    for (let guest = 1; guest < people; guest++) {
      const picks = async (connection) => {
        await sleep(500);
        connection.send({ type: "setClass", class: "wizard" });
      };
      guests.push(enter(url, id, { name: `Guest ${guest}`, class: "knight" }).then(picks));
      await sleep(1000 / JOINS_PER_SECOND);
    }
    await Promise.all(guests);
    const elapsed = startStopwatch();
    const showsAll = (rows) => rows.filter((row) => row.class === "wizard").length === people - 1;
    await until(() => showsAll(host.session.seats) && showsAll(host.view.units));
    const [bytes, behindSeconds, dials] = [slow.bytes.down, elapsed().seconds, slow.dials()];
    const text = `${kb(bytes)}, ${secs(behindSeconds)} behind at the end, dials: ${dials}`;
    return { bytes, behindSeconds, dials, text };
  };
}

async function narrowJoin({ url, client, enter, line }) {
  const { id } = await client.createSession(url, { bots: 8, autoStart: true, seed: 1 });
  const direct = await enter(url, id, { name: "Bo", class: "knight" });
  const slow = await line({ downKbit: 12, upKbit: 12 });
  const elapsed = startStopwatch();
  const ana = await enter(slow.url, id, ANA);
  const joinSeconds = elapsed().seconds;
  await until(() => direct.view.tick - ana.view.tick <= 3);
  const levelSeconds = elapsed().seconds;
  // Two heartbeats, either of which might cut the socket off.
  await sleep(12_000);
  const dials = slow.dials();
  const text = `In after ${secs(joinSeconds)}, caught up after ${secs(levelSeconds)}, dials: ${dials}`;
  return { joinSeconds, levelSeconds, dials, text };
}

function outage(how) {
  return async ({ url, client, enter, line }) => {
    const { id } = await client.createSession(url, { bots: 0, autoStart: true, seed: 1 });
    const meet = async (_, index) => {
      const slow = await line({});
      const player = await enter(slow.url, id, { name: `Player ${index}`, class: "knight" });
      await sleep(1000 + 110 * index);
      slow[how]();
      await sleep(OUTAGE_MS);
      slow.mend();
      const elapsed = startStopwatch();
      // Playing again means that an order goes out, and comes back in the view.
      const orders = setInterval(() => player.move(null, 1), 50);
      await until(() => player.me?.seq === 1).finally(() => clearInterval(orders));
      return elapsed().seconds;
    };
    const seconds = await Promise.all(Array.from({ length: OUTAGES }, meet));
    return { seconds, text: `Playing ${secs(Math.min(...seconds))} to ${secs(Math.max(...seconds))} after its end` };
  };
}

/** A row of 400 rooms with long descriptions. */
function largeDungeon() {
  const room = (id, description) => {
    const exits = `${id > 1 ? `W: ${id - 1}, ` : ""}E: ${id < 400 ? id + 1 : "exit"}`;
    return `  - { id: ${id}, name: Room ${id}, description: ${description}, exits: { ${exits} } }\n`;
  };
  const length = Math.floor(DUNGEON_BYTES / 400) - room(200, "").length;
  const description = "Water drips from the roof. ".repeat(20).slice(0, length);
  return `rooms:\n${Array.from({ length: 400 }, (_, index) => room(index + 1, description)).join("")}`;
}

function upload(rates, trouble = async () => {}) {
  return async ({ url, client, enter, line }) => {
    const { id, hostToken } = await client.createSession(url, { bots: 0 });
    const slow = await line(rates);
    const host = await enter(slow.url, id, { ...ANA, hostToken });
    const elapsed = startStopwatch();
    let reports = 0;
    await Promise.all([
      host.configure({ dungeon: largeDungeon() }, { onProgress: () => reports++ }),
      sleep(2000).then(() => trouble(slow)),
    ]);
    const { seconds } = elapsed();
    if (host.view.match.mode !== "dungeon") throw new Error("it resolved with no change");
    const dials = slow.dials();
    return { seconds, reports, dials, text: `Done in ${secs(seconds)}, ${reports} reports, dials: ${dials}` };
  };
}

async function stall(slow) {
  const release = slow.stall();
  await sleep(OUTAGE_MS);
  release();
}

async function changeNetwork(slow) {
  slow.strand();
  await sleep(OUTAGE_MS);
  slow.mend();
}

/** The cases of one group take little CPU, and so run at once. */
const GROUPS = {
  lobby: { "A lobby of 30": lobby(30), "A lobby of 60": lobby(60) },
  largeLobby: { "A lobby of 120": lobby(120) },
  jsonLobby: { "A lobby of 60, as JSON": lobby(60, true) },
  join: { "Joining at 12 kbit/s": narrowJoin },
  outage: { "An outage, in silence": outage("strand"), "An outage, with sockets refused": outage("cut") },
  upload: {
    "A dungeon, at 128 kbit/s": upload({ upKbit: 128 }),
    "A dungeon, with a stall": upload({}, stall),
    "A dungeon, with an outage": upload({}, changeNetwork),
  },
};

async function runCase(run, url, client) {
  const opened = [];
  const kept = async (opening) => {
    const one = await opening;
    opened.push(one);
    return one;
  };
  const enter = (...given) => kept(client.join(...given));
  const line = (rates) => kept(slowLine(url, { delayMs: DELAY_MS, ...rates }));
  try {
    return await run({ url, client, enter, line });
  } catch (error) {
    return { failure: error.message, text: `FAILS: ${error.message}` };
  } finally {
    for (const one of opened.reverse()) one.close();
  }
}

async function measureCheckout(checkout, groups) {
  const client = await import(pathToFileURL(resolve(checkout, "dist/client/connection/index.js")).href);
  const data = mkdtempSync(joinPath(tmpdir(), "tilefray-lines-"));
  process.once("exit", () => rmSync(data, { recursive: true, force: true }));
  const main = resolve(checkout, "dist/server/cli/main.js");
  const server = startChild("tilefray", undefined, [main, "--host", "127.0.0.1", "--port", "0", "--data", data]);
  try {
    const url = await server.printed(/http:\/\/(127\.0\.0\.1|localhost):\d+/);
    const results = [];
    for (const group of groups) {
      console.error(`${checkout}: ${group}`);
      const run = async ([name, one]) => ({ name, ...(await runCase(one, url, client)) });
      results.push(...(await Promise.all(Object.entries(GROUPS[group]).map(run))));
    }
    return results;
  } finally {
    await server.stop();
  }
}

export async function measure({ cases = Object.keys(GROUPS), against = [] }) {
  if (cases.some((name) => !(name in GROUPS))) throw new Error(`--cases takes ${Object.keys(GROUPS).join(",")}`);
  const checkouts = {};
  for (const checkout of [THIS_CHECKOUT, ...against]) checkouts[checkout] = await measureCheckout(checkout, cases);
  return { checkouts, method: { delayMs: DELAY_MS, machine: MACHINE } };
}

export function describe({ checkouts, method: { delayMs, machine } }) {
  const columns = Object.values(checkouts);
  return [
    `The library through a slow proxy on loopback, with ${delayMs} ms each way.
One run. ${machine.cpu}, ${machine.cores} cores, Node ${machine.node}.`,
    table([
      ["Case", ...Object.keys(checkouts)],
      ...columns[0].map(({ name }, row) => [name, ...columns.map((results) => results[row].text)]),
    ]),
  ].join("\n\n");
}
