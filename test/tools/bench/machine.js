import { spawnSync } from "node:child_process";
import { cpus } from "node:os";

/** The first two cores that this process may use, or none where `taskset` or a second core is missing. */
function findCores() {
  const { stdout } = spawnSync("taskset", ["-cp", String(process.pid)], { encoding: "utf8" });
  const [, first, separator, next] = /: (\d+)([-,])(\d+)/.exec(stdout ?? "") ?? [];
  if (!first) return {};
  return { server: Number(first), load: separator === "-" ? Number(first) + 1 : Number(next) };
}

export const CORES = findCores();

export const MACHINE = {
  cpu: cpus()[0]?.model,
  cores: cpus().length,
  node: process.version,
  pinned: CORES.server !== undefined,
};

export function describeMachine({ cpu, cores, node, pinned }) {
  return `${cpu}, ${cores} cores, Node ${node}; ${pinned ? "server and load pinned to a core each" : "NOT pinned"}.`;
}

/** Node raises its own soft limit to the hard one, and a child inherits that. */
export function openFileLimit() {
  const { stdout } = spawnSync("sh", ["-c", "ulimit -n"], { encoding: "utf8" });
  return Number(stdout) || Number.POSITIVE_INFINITY;
}
