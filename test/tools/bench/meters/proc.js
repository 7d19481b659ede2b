// What Linux tells of another process.

import { readFileSync } from "node:fs";
import { sum } from "../figures.js";

/** USER_HZ, which is the same on every common architecture. */
const CLOCK_TICKS_PER_SECOND = 100;

function read(pid, file) {
  return readFileSync(`/proc/${pid}/${file}`, "utf8");
}

/** With its children, those that have ended too. */
export function cpuSecondsOf(pid) {
  const ticksOf = (each) => sum(read(each, "stat").split(") ")[1].split(" ").slice(11, 15).map(Number));
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return sum([pid, ...children].map(ticksOf)) / CLOCK_TICKS_PER_SECOND;
}

/** It stays at 0 for a folder that is kept in memory. */
export function diskBytesOf(pid) {
  return Number(/^write_bytes: (\d+)/m.exec(read(pid, "io"))[1]);
}
