// The process that holds every client. Its argument is the checkout whose server is measured.

import { setTimeout as sleep } from "node:timers/promises";
import { sideView } from "../../../../dist/shared/rules/sightings.js";
import { answerWith, startStopwatch } from "../child.js";
import { addToTally, emptyTally, findUnrealFight, sumOfTallies } from "../fighting.js";
import { percentile, sum } from "../figures.js";
import { heroesUpTo } from "../players.js";
import { TICK_MS, TICK_RATE } from "../scenarios.js";
import { checkedMoments, findMissingDiff, takeShownMoves } from "./check.js";
import { Client } from "./client.js";

const JOINS_AT_ONCE = 32;
/** It shares no factor with the number of a tick's turns or of the matches, so the sample has some of each. */
const SAMPLE_EVERY = 7;
const LAST_DIFF_WITHIN_MS = 5000;
const QUIET_MS = 3 * TICK_MS;

async function severalAtOnce(from, to, act) {
  let next = from;
  const work = async () => {
    while (next < to) await act(next++);
  };
  await Promise.all(Array.from({ length: JOINS_AT_ONCE }, work));
}

class Load {
  sessions = [];
  windows = [];

  /** With several `urls`, sessions take them in turn. So do a session's clients, if they are to be relayed. */
  async aim({ server, urls, isRelayed, matches }) {
    this.isRelayed = isRelayed;
    this.matches = matches;
    this.dialect = await import(`./${server}.js`);
    this.urls = urls;
  }

  /** While play is stopped, adds what the shape has more than the last. Returns the ids of the sampled sessions. */
  async grow(shape) {
    await severalAtOnce(0, shape.sessions, async (index) => {
      this.sessions[index] ??= await this.openSession(index, shape.players);
      const session = this.sessions[index];
      await severalAtOnce(session.clients.length, shape.players + shape.spectators, (place) =>
        this.enter(session, place, null),
      );
    });
    await this.quiet();
    return this.sessions.filter(({ isSampled }) => isSampled).map(({ id }) => id);
  }

  async openSession(index, players) {
    const { dialect, urls, matches } = this;
    const url = urls[index % urls.length];
    const { setup, scripts, botTallies } = matches[index % matches.length];
    const created = await dialect.createSession(url, setup, index);
    const heroes = heroesUpTo(players);
    const isSampled = dialect.decoder !== null && index % SAMPLE_EVERY === 0;
    const session = { ...created, url, isSampled, scripts, botTallies, tally: emptyTally(), clients: [] };
    // One at a time, so that each hero has the same seat on every server.
    for (const hero of heroes) await this.enter(session, hero.id - 1, hero);
    return session;
  }

  /** A sampled session's witnesses are its first player and its first spectator. */
  async enter(session, place, hero) {
    const { dialect, urls } = this;
    const { isSampled, scripts, clients } = session;
    const entrance = await dialect.entrance(this.isRelayed ? urls[place % urls.length] : session.url, session, hero);
    const isWitness = isSampled && (place === 0 || place === scripts.length);
    const client = new Client(dialect, entrance, { isWitness, isTimed: isSampled && hero !== null });
    if (isWitness) {
      client.decode = dialect.decoder();
      // The spectators are team 0.
      client.sentOf = (view) => sideView(view, view.units.find(({ id }) => id === hero?.id)?.team ?? 0);
    }
    // Its snapshot stands for the ticks that it has missed.
    client.diffs = clients[0]?.diffs ?? 0;
    clients[place] = client;
    await client.admitted;
  }

  /** Matches begin at moments spread over a tick, as real ones would. Colyseus ticks each room from its start. */
  async play(options) {
    const begin = async (session, index) => {
      await sleep(Math.floor((index * TICK_MS) / this.sessions.length));
      await this.dialect.play(session, options);
      for (const [place, script] of session.scripts.entries()) session.clients[place].play(script);
    };
    await Promise.all(this.sessions.map(begin));
  }

  /** Of the match that has played least. */
  secondsPlayed() {
    const failed = this.sessions.find(({ clients }) => clients[0].failure);
    if (failed) throw new Error(`the host of session ${failed.id} failed: ${failed.clients[0].failure}`);
    return Math.min(...this.sessions.map(({ clients }) => clients[0].diffs)) / TICK_RATE;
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
    this.windows.push({ before: this.totals(), elapsed: startStopwatch(), fromMs: performance.now() });
  }

  closeWindow() {
    const { before, elapsed } = Object.assign(this.windows.at(-1), { toMs: performance.now() });
    const grown = Object.entries(this.totals()).map(([name, total]) => [name, total - before[name]]);
    return { ...elapsed(), ...Object.fromEntries(grown) };
  }

  async pause() {
    for (const { clients } of this.sessions) for (const client of clients) client.rest();
    await Promise.all(this.sessions.map((session) => this.dialect.pause(session)));
  }

  /** Waits until the snapshots that the joining set off have all come. */
  async quiet() {
    const heard = () => this.total((client) => client.diffs + (client.frames?.length ?? 0));
    for (let before = -1; before !== heard(); ) {
      before = heard();
      await sleep(QUIET_MS);
    }
  }

  /**
   * Throws unless the clients saw what the server says it played since the last check. For each window since then,
   * it returns how long the sampled players waited to see their moves, and how much they have fought so far.
   */
  async check({ ticks, truths }) {
    const deadlineMs = performance.now() + LAST_DIFF_WITHIN_MS;
    while (findMissingDiff(this.sessions, ticks) && performance.now() < deadlineMs) await sleep(TICK_MS);
    const missing = findMissingDiff(this.sessions, ticks);
    if (missing) throw new Error(missing);
    const windows = this.windows.splice(0);
    if (!this.dialect.decoder) return windows.map(() => ({}));
    const moves = this.readWitnesses(truths);
    const fighting = this.checkedFighting();
    return windows.map(({ fromMs, toMs }) => {
      const waits = moves.filter(({ sentAtMs }) => sentAtMs >= fromMs && sentAtMs < toMs).map(({ waitMs }) => waitMs);
      return { orderToDiffP50Ms: percentile(waits, 0.5), orderToDiffP99Ms: percentile(waits, 0.99), ...fighting };
    });
  }

  readWitnesses(truths) {
    const moves = [];
    for (const session of this.sessions) {
      const { id, clients } = session;
      for (const witness of clients.filter((client) => client.frames)) {
        for (const moment of checkedMoments(witness, truths[id] ?? [], id)) {
          moves.push(...takeShownMoves(moment, clients));
          const isNew = moment.tick * moment.units.length > session.tally.heroTicks;
          if (isNew) session.tally = addToTally(session.tally, moment);
        }
      }
    }
    return moves;
  }

  checkedFighting() {
    const sampled = this.sessions.filter(({ isSampled }) => isSampled);
    const players = sumOfTallies(sampled.map(({ tally }) => tally));
    const bots = sumOfTallies(
      sampled.map(({ botTallies, clients }) => botTallies[clients[0].diffs] ?? botTallies.at(-1)),
    );
    const unreal = findUnrealFight(players, bots);
    if (unreal) throw new Error(unreal);
    const rateOf = (tally, name) => (tally[name] / tally.heroTicks) * TICK_RATE * 60;
    return {
      blowsPerHeroMinute: rateOf(players, "blows"),
      skillsPerHeroMinute: rateOf(players, "skills"),
      deathsPerHeroMinute: rateOf(players, "deaths"),
      relicsPerHeroMinute: rateOf(players, "relics"),
      hiddenShare: players.hiddenTicks / players.heroTicks,
      botBlowsPerHeroMinute: rateOf(bots, "blows"),
      botDeathsPerHeroMinute: rateOf(bots, "deaths"),
    };
  }
}

answerWith(new Load());
