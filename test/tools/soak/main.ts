// Churns a real server for ten minutes, then checks that it is back where it began.
//
//   npm run soak -- [--minutes 10] [--seed 1]

import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startBuiltServer } from "../../support/built-server.ts";
import { metric } from "../../support/http.ts";
import { sleep, until } from "../../support/wait.ts";

/**
 * Rare paths still run for the first time, so the heap never returns to the very byte. `npm run soak` turns off V8's
 * machine-code compilers and its dropping of old bytecode: either moves the heap by more than a small leak would.
 */
const HEAP_SLACK_BYTES = 1_000_000;
/** Long enough that every kind of visit has happened, and all the code that it needs is loaded. */
const WARM_UP_SECONDS = 45;
const ABANDONED_SECONDS = 15;

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "10" }, seed: { type: "string", default: "1" } },
});
const server = await startBuiltServer({ limits: { abandonedSeconds: ABANDONED_SECONDS, sessionsPerMinute: 1000 } });

/** The visitors run in another process, so that this one's heap, sockets and timers are the server's alone. */
async function churn(seconds) {
  const script = fileURLToPath(new URL("visitors.ts", import.meta.url));
  const [code] = await once(fork(script, [server.url, String(seconds), values.seed]), "exit");
  if (code !== 0) throw new Error("The visitors met a fault.");
}

async function atRest() {
  await until(async () => (await metric(server.url, "sessions")) === 0, 4 * ABANDONED_SECONDS * 1000).catch(() => {});
  const [sessions, connections, spectators] = await Promise.all(
    ["sessions", "connections", "spectators"].map((name) => metric(server.url, name)),
  );
  // Lets the last writes finish, and this process's own HTTP connections time out.
  await sleep(75_000);
  globalThis.gc();
  const count = (kind) => process.getActiveResourcesInfo().filter((resource) => resource === kind).length;
  return {
    sessions,
    connections,
    spectators,
    sockets: count("TCPSocketWrap"),
    timers: count("Timeout"),
    heapBytes: process.memoryUsage().heapUsed,
  };
}

await churn(WARM_UP_SECONDS);
const before = await atRest();
await churn(Number(values.minutes) * 60);
const after = await atRest();
await server.close();

console.table({ before, after });
const leaks = Object.keys(before).filter(
  (name) => after[name] > before[name] + (name === "heapBytes" ? HEAP_SLACK_BYTES : 0),
);
if (before.sessions + before.connections > 0) leaks.push("the warm-up");
console.log(leaks.length === 0 ? "Everything is back where it began." : `Something is left of: ${leaks.join(", ")}`);
process.exitCode = leaks.length === 0 ? 0 : 1;
