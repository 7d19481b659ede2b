// Loaded into each of the three servers with `--import`, so that the same code measures them all.

import { subscribe } from "node:diagnostics_channel";
import { writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";
import { answerWith, startStopwatch } from "../child.js";

const STILL_MS = 300;
const KEPT_TICKS = 10;

class Probe {
  ticks = 0;
  ticksBySession = new Map();
  window = null;
  truths = null;

  ticked(report) {
    const { session } = report;
    const tick = (this.ticksBySession.get(session) ?? 0) + 1;
    this.ticksBySession.set(session, tick);
    this.ticks++;
    this.window?.lateMs.push(report.lateMs);
    // Colyseus makes a view only when it is read, which is never inside the window.
    const kept = this.truths?.[session];
    if (kept?.length < KEPT_TICKS) kept.push({ tick, view: report.view, events: report.events });
  }

  /** In bytes, after the collection that V8 makes when memory is short, which also gives spare pages back. */
  async memory() {
    const inspector = new Session();
    inspector.connect();
    await inspector.post("HeapProfiler.collectGarbage");
    // Closing it from inside its own callback would hang.
    await new Promise(setImmediate);
    inspector.disconnect();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { live: heapUsed + external, resident: rss };
  }

  async openWindow({ profileFile }) {
    const profiler = profileFile && new Session();
    if (profiler) {
      profiler.connect();
      await profiler.post("Profiler.enable");
      await profiler.post("Profiler.start");
    }
    this.window = { lateMs: [], profiler, profileFile, elapsed: startStopwatch() };
  }

  async closeWindow() {
    const { lateMs, profiler, profileFile, elapsed } = this.window;
    const measured = { ...elapsed(), lateMs };
    this.window = null;
    if (profiler) {
      writeFileSync(profileFile, JSON.stringify((await profiler.post("Profiler.stop")).profile));
      profiler.disconnect();
    }
    return measured;
  }

  keepViews(sessions) {
    this.truths = Object.fromEntries(sessions.map((session) => [session, []]));
  }

  /** Waits until every session has stopped. */
  async testify() {
    for (let before = -1; before !== this.ticks; ) {
      before = this.ticks;
      await sleep(STILL_MS);
    }
    const { truths } = this;
    this.truths = null;
    return { ticks: Object.fromEntries(this.ticksBySession), truths };
  }
}

const probe = new Probe();
subscribe("tilefray:tick", (report) => probe.ticked(report));
// Workers that inherit Node's flags load this too.
if (isMainThread) answerWith(probe);
