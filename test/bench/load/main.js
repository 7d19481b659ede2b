// The process that holds every client.

import { setTimeout as sleep } from "node:timers/promises";
import { answerWith, startStopwatch } from "../child.js";
import { sum } from "../figures.js";
import { heroesUpTo, ordersOf } from "../players.js";
import { TICK_MS, TICK_RATE } from "../scenarios.js";
import { checkViews, findMissingDiff } from "./check.js";
import { Client } from "./client.js";

const JOINS_AT_ONCE = 32;
const SAMPLED_SESSIONS = 10;
const LAST_DIFF_WITHIN_MS = 5000;
const QUIET_MS = 3 * TICK_MS;

async function severalAtOnce(count, act) {
  let next = 0;
  const work = async () => {
    while (next < count) await act(next++);
  };
  await Promise.all(Array.from({ length: JOINS_AT_ONCE }, work));
}

class Load {
  sessions = [];

  /** With several `urls`, sessions and clients take them in turn. Returns the ids of the sampled sessions. */
  async connect({ server, urls, shape }) {
    this.dialect = await import(`./${server}.js`);
    this.urls = urls;
    this.shape = shape;
    await severalAtOnce(shape.sessions, async (index) => {
      this.sessions[index] = await this.fillSession(index);
    });
    return this.sessions.filter(({ isSampled }) => isSampled).map(({ id }) => id);
  }

  async fillSession(index) {
    const { dialect, urls, shape } = this;
    const url = urls[index % urls.length];
    const seed = index + 1;
    const isSampled = dialect.replay !== null && index % Math.ceil(shape.sessions / SAMPLED_SESSIONS) === 0;
    const created = await dialect.createSession(url, { seed, seats: shape.players });
    const session = { ...created, url, seed, isSampled, clients: [] };
    // The first and the last to come are sampled: a player, and a spectator where there is one.
    const samples = isSampled ? [0, shape.players + shape.spectators - 1] : [];
    const enter = async (place, hero) => {
      const entrance = await dialect.entrance(urls[place % urls.length], session, hero);
      session.clients[place] = new Client(dialect, entrance, samples.includes(place));
      await session.clients[place].admitted;
    };
    // One at a time, so that each hero has the same seat on every server.
    for (const hero of heroesUpTo(shape.players)) await enter(hero.id - 1, hero);
    await severalAtOnce(shape.spectators, (place) => enter(shape.players + place, null));
    return session;
  }

  /** Matches begin at moments spread over a tick, as real ones would. Colyseus ticks each room from its start. */
  async start() {
    await this.quiet();
    const begin = async (session, index) => {
      await sleep(Math.floor((index * TICK_MS) / this.sessions.length));
      await this.dialect.control(session, "start");
      for (const { id } of heroesUpTo(this.shape.players)) session.clients[id - 1].play(ordersOf(session.seed, id));
    };
    await Promise.all(this.sessions.map(begin));
  }

  total(read) {
    return sum(this.sessions.map(({ clients }) => sum(clients.map(read))));
  }

  totals() {
    return {
      diffs: this.total((client) => client.diffs),
      bytes: this.total((client) => client.line.bytes),
      payloadBytes: this.total((client) => client.payloadBytes),
    };
  }

  openWindow() {
    this.window = { before: this.totals(), elapsed: startStopwatch() };
  }

  closeWindow() {
    const { before, elapsed } = this.window;
    const grown = Object.entries(this.totals()).map(([name, total]) => [name, total - before[name]]);
    return { ...elapsed(), ...Object.fromEntries(grown) };
  }

  async pause() {
    for (const { clients } of this.sessions) for (const client of clients) client.rest();
    await Promise.all(this.sessions.map((session) => this.dialect.control(session, "pause")));
  }

  /** Waits until the snapshots that the joining set off have all come. */
  async quiet() {
    const heard = () => this.total((client) => client.diffs + (client.frames?.length ?? 0));
    for (let before = -1; before !== heard(); ) {
      before = heard();
      await sleep(QUIET_MS);
    }
  }

  /** Throws unless the clients saw what the server says it played. Returns how much fighting the sampled ones saw. */
  async check({ ticks, truths }) {
    const deadlineMs = performance.now() + LAST_DIFF_WITHIN_MS;
    while (findMissingDiff(this.sessions, ticks) && performance.now() < deadlineMs) await sleep(TICK_MS);
    const missing = findMissingDiff(this.sessions, ticks);
    if (missing) throw new Error(missing);
    const seen = [];
    let heroMinutes = 0;
    for (const { id, clients } of this.sessions) {
      for (const { frames } of clients.filter((client) => client.frames)) {
        seen.push(...checkViews(this.dialect.replay(frames), truths[id] ?? [], id));
        heroMinutes += (this.shape.players * ticks[id]) / TICK_RATE / 60;
      }
    }
    if (!this.dialect.replay) return {};
    const rateOf = (...types) => seen.filter(({ type }) => types.includes(type)).length / heroMinutes;
    if (rateOf("hit") === 0) throw new Error("no hero fought");
    return { blowsPerHeroMinute: rateOf("hit", "strike"), deathsPerHeroMinute: rateOf("death") };
  }
}

answerWith(new Load());
