import { expect } from "vitest";
import { fetchReplay, join, listMatches } from "../../client/connection/index.ts";
import { parseReplay } from "../../shared/index.ts";
import { expectTrueViews, seenBy } from "./views.ts";

/** A player who keeps moving, and keeps a record of what it was shown. */
export async function busyPlayer(url, id, options) {
  const player = await join(url, id, { class: "knight", ...options });
  /** The last view of each tick: after a recovery, ticks that were lost are played again. */
  player.shown = new Map();
  /** For each snapshot in mid-match, how many ticks it went back. */
  player.setbacks = [];
  /** For each of those, the ticks of the snapshot before, of the last view, and of its own. */
  player.breaks = [];
  player.errors = [];
  let since = player.view.tick;
  let lastTick = player.view.tick;
  player.on("error", (error) => player.errors.push(error.code));
  player.on("view", (view, _events, frame) => {
    if (frame.type === "snapshot" && lastTick > 0) {
      player.setbacks.push(lastTick - view.tick);
      player.breaks.push({ since, from: lastTick, to: view.tick });
    }
    if (frame.type === "snapshot") {
      since = view.tick;
      for (const tick of player.shown.keys()) if (tick > view.tick) player.shown.delete(tick);
    }
    lastTick = view.tick;
    player.shown.set(view.tick, view);
    if (view.tick % 5 === 0) player.move("NESW"[(view.tick / 5) % 4], view.tick);
  });
  return player;
}

/**
 * A recovered match goes on with the first player who is back. One who comes later misses some of the ticks that are
 * played again, and so still has them as they were before the crash. The first one's snapshot shows which those are.
 */
function wasUndone(tick, player, players) {
  const recoveries = players.flatMap(({ breaks }) => breaks.filter(({ from, to }) => to <= from).map(({ to }) => to));
  return player.breaks.some(
    ({ since, from, to }) => tick <= from && tick < to && recoveries.some((at) => since < at && at < tick),
  );
}

/** The session has one result, and its replay has every tick, just as these players last saw it. */
export async function expectOneWholeHistory(url, id, players) {
  const matches = await listMatches(url, id);
  expect(matches).toMatchObject([{ complete: true }]);
  const replay = parseReplay(await fetchReplay(url, matches[0].id)).value;
  expect(replay.ticks).toEqual(Array.from({ length: matches[0].ticks + 1 }, (_, tick) => tick));
  for (const player of players) {
    const { unrated: _why, ...result } = player.session.result;
    expect(result).toEqual({ matchId: matches[0].id, standings: matches[0].standings, final: true });
    const played = [...player.shown.values()].filter(({ tick }) => tick > 0 && !wasUndone(tick, player, players));
    expectTrueViews(played, (tick) => seenBy(replay.at(tick).view, player.you));
  }
}
