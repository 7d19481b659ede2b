import { createSession, getPersonalPage } from "../../../client/connection/index.ts";
import { doorsOf } from "../../support/table.ts";
import { until } from "../../support/wait.ts";
import { resultOf } from "../store/writes.ts";

export const keyOf = (name) => `the-lasting-key-of-${name}-é`;

/** Starts a match of 100 s among people with keys. The first of them is its host. */
export async function contest({ url, clock }, names, request = {}) {
  const defaults = { seed: 1, map: "open", bots: 0, seats: 4, durationTicks: 1000 };
  const { id, hostToken } = await createSession(url, { ...defaults, ...request });
  const doors = doorsOf(url, id);
  const join = (name, more) => doors.join(name, { key: keyOf(name), password: request.password, ...more });
  const players = [];
  for (const name of names) players.push(await join(name, players.length === 0 ? { hostToken } : {}));
  await players[0].say({ type: "start" });
  const seconds = (count) => clock.pass(count * 1000);
  return {
    id,
    players,
    doors,
    join,
    seconds,
    /** Has a player walk to the shrine, and earn there. */
    lead: (player) => player.say({ type: "goto", row: player.view.shrines[0].row, col: player.view.shrines[0].col }),
    /** Plays on until the result is stored. */
    async finish(witness = players[0]) {
      // `until` would sleep between two seconds, which only the store needs.
      for (let left = 100; left > 0 && !witness.session.result; left--) await seconds(1);
      await until(() => seconds(1).then(() => witness.session.result?.final));
      return witness.session.result;
    },
  };
}

/** How the latest match changed each one's rating: "up", "down", "same", or null if it did not rate them. */
export function movesOf(url, ...names) {
  return Promise.all(
    names.map(async (name) => {
      const { rating } = (await getPersonalPage(url, keyOf(name))).matches[0];
      return rating && ["down", "same", "up"][Math.sign(rating.after - rating.before) + 1];
    }),
  );
}

/** Whether a player's matches, in some order, lead from a newcomer's rating to theirs with no step lost or repeated. */
export function isOneChain({ entry, matches }) {
  const starts = [...matches.map(({ rating }) => rating.before), entry.rating];
  const ends = [1000, ...matches.map(({ rating }) => rating.after)];
  return String(starts.sort()) === String(ends.sort());
}

/** What a session writes when a match ends in which the people finished in this order. */
export function writeOfMatch(matchId, names, finishedAt = 1_800_000_000_000) {
  const dates = { joinedAt: finishedAt - 1, playedFrom: finishedAt - 1, playedUntil: finishedAt };
  const participants = names.map((name, index) => ({ keyHash: name, name, hero: index + 1, ...dates }));
  const sides = names.map((name, index) => ({ place: index + 1, keyHashes: [name] }));
  return {
    ...{ id: matchId, epoch: 1, isNew: true, isPublic: true, summary: "{}", checkpoint: "{}", chunks: [] },
    results: [resultOf({ id: matchId, mode: "arena", standings: [], finishedAt })],
    outcomes: [{ matchId, finishedAt, isPublic: true, participants, sides }],
  };
}
