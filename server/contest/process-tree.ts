import { type ChildProcess, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const IS_WINDOWS = process.platform === "win32";

/** For `spawn`. The process then leads a group of its own, which all that it starts will join. */
export const AS_LEADER = { detached: !IS_WINDOWS, windowsHide: true };

/** A process and its living descendants. Only Linux lists those, and they matter only if they have left its group. */
export function familyOf(pid: number): number[] {
  return [pid, ...childrenOf(pid).flatMap(familyOf)];
}

export function threadsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map(Number);
  } catch {
    return [];
  }
}

function childrenOf(pid: number): number[] {
  return threadsOf(pid).flatMap((thread) => {
    try {
      return readFileSync(`/proc/${pid}/task/${thread}/children`, "latin1").match(/\d+/g)?.map(Number) ?? [];
    } catch {
      // That thread has just ended. The others' children still count.
      return [];
    }
  });
}

/**
 * Kills a child, and every group that one of its `family` leads. It waits for nothing, so an `exit` listener may call it.
 */
export function killFamily(child: ChildProcess, family: readonly number[]): void {
  if (IS_WINDOWS) {
    // Windows soon gives an ended process's id to another program. Elsewhere a group keeps its id while any of it lives.
    const isRunning = child.pid !== undefined && child.exitCode === null && child.signalCode === null;
    if (isRunning) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    return;
  }
  for (const pid of family) {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // It leads no group, or all of its group have ended.
    }
  }
}
