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

/** Decodes all that a client got, and holds it against the ticks that the server kept. Returns the events that it saw. */
export function checkViews(moments, truths, session) {
  const unmatched = new Map(truths.map((truth) => [truth.tick, truth]));
  if (unmatched.size === 0) throw new Error(`the server kept no view of session ${session}`);
  const seen = [];
  for (const { view, events } of moments) {
    seen.push(...events);
    const truth = unmatched.get(view.tick);
    if (!truth) continue;
    unmatched.delete(view.tick);
    const parts = Object.keys(truth.view).filter((part) => !isDeepStrictEqual(view[part], truth.view[part]));
    if (truth.events && !isDeepStrictEqual(events, truth.events)) parts.push("events");
    if (parts.length > 0) {
      throw new Error(`a client of session ${session} differs from the server in ${parts} at tick ${view.tick}`);
    }
  }
  if (unmatched.size > 0) throw new Error(`a client of session ${session} never saw tick ${[...unmatched.keys()]}`);
  return seen;
}
