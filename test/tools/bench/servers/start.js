import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { v8Flags } from "../../../../dist/server/cli/process.js";
import { flagOf, LIMITS } from "../../../../dist/server/limits.js";
import { startChild } from "../child.js";
import { CORES } from "../machine.js";
import { perfFlagsFor } from "../meters/perf.js";
import { connectionsOf } from "../scenarios.js";

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

export const THIS_CHECKOUT = pathTo("../../../..");

/** What `npm start` gives Node, and what Tilefray then sets for itself. */
const OWN_FLAGS = ["--max-semi-space-size=64", ...v8Flags()];

/** Every server gets the same, unless the others are given `peerFlags`. */
export function nodeFlagsOf(peerFlags) {
  return { tilefray: OWN_FLAGS, peers: peerFlags?.split(/\s+/).filter(Boolean) ?? OWN_FLAGS };
}

export function describeFlags({ tilefray, peers }) {
  const [own, theirs] = [tilefray, peers].map((flags) => flags.join(" ") || "no flags");
  const flags = own === theirs ? `Every server has ${own}.` : `Tilefray has ${own}, and the others ${theirs}.`;
  return `${flags}\nColyseus is on its ws transport.`;
}

function batchFrom({ unbatched, spectators }) {
  return unbatched ? spectators + 1 : LIMITS.batchSpectatorsFrom.default;
}

/** A limit is raised only where the load needs it: it all comes from one address, and a capacity search goes far. */
function limitFlags(shape) {
  const needed = {
    connectionsPerAddress: connectionsOf(shape),
    sessionsPerMinute: shape.sessions,
    maxSpectators: shape.sessions * shape.spectators,
    batchSpectatorsFrom: batchFrom(shape),
  };
  return Object.entries(needed)
    .filter(([name, value]) => value > LIMITS[name].default)
    .flatMap(([name, value]) => [flagOf(name), String(value)]);
}

const ARGUMENTS = {
  tilefray: ({ shape, data, checkout = THIS_CHECKOUT, flags = [] }) => [
    join(checkout, "dist/server/cli/main.js"),
    ...["--host", "127.0.0.1", "--port", "0", "--data", data, ...limitFlags(shape), ...flags],
  ],
  colyseus: ({ shape }) => [pathTo("colyseus/main.js"), String(shape.players)],
  floor: ({ shape }) => [pathTo("floor.js"), String(batchFrom(shape))],
};

export function startServer(plan) {
  // Several nodes would overload one core, and then lose their leases.
  const core = plan.nodes > 1 ? undefined : CORES.server;
  const probe = new URL("probe.js", import.meta.url).href;
  const flags = nodeFlagsOf(plan.peerFlags)[plan.server === "tilefray" ? "tilefray" : "peers"];
  return startChild(plan.server, core, [
    ...flags,
    ...(plan.perf ? perfFlagsFor(plan.data) : []),
    "--import",
    probe,
    ...ARGUMENTS[plan.server](plan),
  ]);
}
