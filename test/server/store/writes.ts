export function writeOf(id, more = {}) {
  const summary = JSON.stringify({ id });
  const nothing = { checkpoint: null, chunks: [], results: [], ended: false, fault: null };
  return { id, epoch: 1, isNew: false, isPublic: true, summary, ...nothing, ...more };
}

export function resultOf(summary) {
  return { summary, isPublic: true, guard: null };
}

export function chunkOf(id, tick) {
  return { session_id: id, match_id: "m", last_tick: tick, commands: "[]", frames: Uint8Array.of(1, tick) };
}
