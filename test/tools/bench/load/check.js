import { isDeepStrictEqual } from "node:util";

/** Once play has stopped, every client must hold exactly one diff for each tick of its session. */
export function findMissingDiff(sessions, ticks) {
  for (const { id, clients } of sessions) {
    for (const [index, { failure, diffs }] of clients.entries()) {
      if (failure) return `client ${index} of session ${id} failed: ${failure}`;
      if (diffs !== ticks[id]) return `client ${index} of session ${id} got ${diffs} diffs for ${ticks[id] ?? 0} ticks`;
    }
  }
  return null;
}

/** Yields what a witness knew after each of its new frames, and holds that against the ticks that the server kept. */
export function* checkedMoments({ frames, decode, sentOf }, truths, session) {
  const unmatched = new Map(truths.map((truth) => [truth.tick, truth]));
  if (unmatched.size === 0) throw new Error(`the server kept no view of session ${session}`);
  for (const bytes of frames.splice(0)) {
    const moment = decode(bytes);
    if (!moment) continue;
    const truth = unmatched.get(moment.tick);
    const parts = truth ? differences(moment, { ...truth, view: sentOf(truth.view) }) : [];
    if (parts.length > 0) {
      throw new Error(`a client of session ${session} differs from the server in ${parts} at tick ${moment.tick}`);
    }
    unmatched.delete(moment.tick);
    yield moment;
  }
  if (unmatched.size > 0) throw new Error(`a client of session ${session} never saw tick ${[...unmatched.keys()]}`);
}

function differences({ view, events }, truth) {
  const parts = Object.keys(truth.view).filter((part) => !isDeepStrictEqual(view[part], truth.view[part]));
  return truth.events && !isDeepStrictEqual(events, truth.events) ? [...parts, "events"] : parts;
}

/**
 * The moves that this tick is the first to show: when each was sent, and how long its player waited for the diff.
 * A hidden hero's moves are left out, because the witness cannot tell when they were applied.
 */
export function takeShownMoves({ tick, units }, clients) {
  const shown = [];
  for (const unit of units) {
    const { sent, heard } = clients[unit.id - 1].times;
    for (const [seq, sentAtMs] of sent) {
      if (unit.hidden ? sentAtMs > heard[tick] : seq > unit.seq) break;
      sent.delete(seq);
      if (!unit.hidden) shown.push({ sentAtMs, waitMs: heard[tick] - sentAtMs });
    }
  }
  return shown;
}
