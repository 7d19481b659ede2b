import { readFileSync, statfsSync } from "node:fs";
import { familyOf, threadsOf } from "../process-tree.ts";
import { MB, SCRATCH_BYTES, SCRATCH_FOLDERS } from "./limits.ts";

// The kernel limits each process by itself. Only a cgroup limits their sum, and few users may make one. So it is watched.

const WATCH_MS = 200;
/** About what the kernel keeps for a file, however empty. */
const BYTES_PER_FILE = 1024;

/** Calls back whenever a sandbox holds more than its limit. Returns the function that ends the watch. */
export function watchMemory(pid: number, limitMb: number, onExcess: () => void): () => void {
  const timer = setInterval(() => {
    const family = familyOf(pid);
    const room = limitMb * MB - scratchBytes(family);
    // The first sum is quick, but counts a page again for each process that shares it.
    if (sum(family, residentBytes) > room && sum(family, ownShareBytes) > room) onExcess();
  }, WATCH_MS).unref();
  return () => clearInterval(timer);
}

function residentBytes(pid: number): number {
  return bytesIn(`/proc/${pid}/status`, /^(?:RssAnon|RssShmem|VmPTE|VmSwap):\s*(\d+)/gm) ?? threadBytes(pid);
}

/** A process whose first thread has ended shows its memory only under the others. */
function threadBytes(pid: number): number {
  const ofThread = (task: number): number => bytesIn(`/proc/${task}/status`, /^(?:RssAnon|VmSwap):\s*(\d+)/gm) ?? 0;
  return Math.max(0, ...threadsOf(pid).map(ofThread));
}

function ownShareBytes(pid: number): number {
  const share = bytesIn(`/proc/${pid}/smaps_rollup`, /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm);
  return share === null ? residentBytes(pid) : share + (bytesIn(`/proc/${pid}/status`, /^VmPTE:\s*(\d+)/gm) ?? 0);
}

/** The sum of some lines of a file in /proc, or null if it has none or cannot be read. */
function bytesIn(path: string, lines: RegExp): number | null {
  try {
    const found = [...readFileSync(path, "latin1").matchAll(lines)];
    return found.length > 0 ? sum(found, ([, kilobytes]) => Number(kilobytes) * 1024) : null;
  } catch {
    return null;
  }
}

function scratchBytes(family: readonly number[]): number {
  return sum(SCRATCH_FOLDERS, (folder) => {
    for (const pid of family.slice(1)) {
      try {
        const { bsize, blocks, bfree, files, ffree } = statfsSync(`/proc/${pid}/root${folder}`);
        // Until the sandbox is set up, that path leads to the machine's own folder.
        if (bsize * blocks === SCRATCH_BYTES) return (blocks - bfree) * bsize + (files - ffree) * BYTES_PER_FILE;
      } catch {
        // It has ended, or does not let us look. Another will.
      }
    }
    return 0;
  });
}

function sum<T>(list: readonly T[], amountOf: (item: T) => number): number {
  return list.reduce((total, item) => total + amountOf(item), 0);
}
