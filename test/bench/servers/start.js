import { fileURLToPath } from "node:url";
import { flagOf, LIMITS } from "../../../dist/server/limits.js";
import { startChild } from "../child.js";
import { CORES } from "../machine.js";
import { connectionsOf } from "../scenarios.js";

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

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
  tilefray: ({ shape, data, flags = [] }) => [
    pathTo("../../../dist/server/cli/main.js"),
    ...["--host", "127.0.0.1", "--port", "0", "--data", data, ...limitFlags(shape), ...flags],
  ],
  colyseus: ({ shape }) => [pathTo("colyseus/main.js"), String(shape.players)],
  floor: ({ shape, payloadBytes }) => [pathTo("floor.js"), String(payloadBytes), String(batchFrom(shape))],
};

export function startServer(plan) {
  // Several nodes would overload one core, and then lose their leases.
  const core = plan.nodes > 1 ? undefined : CORES.server;
  const probe = new URL("probe.js", import.meta.url).href;
  return startChild(plan.server, core, ["--import", probe, ...ARGUMENTS[plan.server](plan)]);
}
