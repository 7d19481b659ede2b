import { diceFromSeed, pick, roll } from "../../shared/rules/random.ts";

/** The run that is under way. Stand-ins for libraries and globals have no other way to find it. */
export const current = { timeline: null, run: null };

/** Several times what the longest run takes. */
const MAX_STEPS = 60_000;

/** The time, the luck and the one queue of tasks of a whole run. */
export class Timeline {
  nowMs = 0;
  /** Whose task is running, or whose promises are settling after it. */
  actor = null;
  /** The first check that did not hold. */
  failure = null;
  steps = 0;
  /** How often each thing of note has happened. */
  counts = {};
  /** The latest first, so that the next is at the end. */
  tasks = [];

  constructor(seed, startDate, print) {
    this.dice = diceFromSeed(Math.imul(seed, 0x2c1b3c6d));
    this.startDate = startDate;
    this.print = print;
  }

  random() {
    return roll(this.dice);
  }

  chance(likelihood) {
    return this.random() < likelihood;
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick(choices) {
    return pick(this.dice, choices);
  }

  /** Without a printer, the line is never made. */
  trace(line) {
    this.print?.(`${(this.nowMs / 1000).toFixed(3).padStart(8)} ${this.actor?.name.padEnd(9)} ${line()}`);
  }

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** It does not throw, because the product would catch that and carry on. */
  fail(why) {
    this.trace(() => `FAILED: ${why}`);
    this.failure ??= `${why} (at ${this.nowMs / 1000} s)`;
  }

  /** Tasks that are due together run in the order in which they were added. */
  add(task) {
    const { tasks } = this;
    let place = tasks.length;
    for (; place > 0 && tasks[place - 1].dueMs <= task.dueMs; place--) tasks[place] = tasks[place - 1];
    tasks[place] = task;
  }

  async pass(ms) {
    const endMs = this.nowMs + ms;
    while (!this.failure && this.tasks.at(-1)?.dueMs <= endMs) {
      const task = this.tasks.pop();
      const { actor, act } = task;
      if (!act || actor.isDead) continue;
      if (actor.isFrozen) {
        actor.backlog.push(task);
        continue;
      }
      this.nowMs = Math.max(this.nowMs, task.dueMs);
      this.actor = actor;
      if (++this.steps > MAX_STEPS) this.fail("the cluster is in a storm of messages");
      try {
        act();
      } catch (error) {
        this.fail(`${actor.name} threw ${error.stack}`);
      }
      // Nothing here waits for real I/O, so when this comes back every promise that can settle has done so.
      await new Promise(process.nextTick);
    }
    if (!this.failure) this.nowMs = endMs;
  }
}

/** Something with an event loop of its own: a server process, a service or a browser. It is also a `Clock`. */
export class Actor {
  isFrozen = false;
  isDead = false;
  backlog = [];

  constructor(timeline, name, skewMs = 0) {
    this.timeline = timeline;
    this.name = name;
    this.skewMs = skewMs;
  }

  now() {
    return this.timeline.nowMs;
  }

  date() {
    return this.timeline.startDate + this.now() + this.skewMs;
  }

  after(ms, act) {
    const task = { dueMs: this.now() + ms, actor: this, act, isTimer: true };
    this.timeline.add(task);
    return () => {
      task.act = null;
    };
  }

  /** Either its timers or its sockets may be served first. */
  thaw() {
    const { timeline } = this;
    const areTimersFirst = timeline.chance(0.5);
    this.isFrozen = false;
    for (const task of this.backlog.splice(0)) {
      if (task.isTimer !== areTimersFirst) task.dueMs = timeline.nowMs - 0.5;
      timeline.add(task);
    }
  }
}

/** One direction of a TCP connection: what is sent arrives a little later, and in order. */
export class Wire {
  lastDueMs = 0;

  constructor(receiver) {
    this.receiver = receiver;
  }

  send(act, delayMs = 0) {
    const { timeline } = this.receiver;
    this.lastDueMs = Math.max(this.lastDueMs, timeline.nowMs + timeline.between(1, 4) + delayMs);
    timeline.add({ dueMs: this.lastDueMs, actor: this.receiver, act, isTimer: false });
  }
}
