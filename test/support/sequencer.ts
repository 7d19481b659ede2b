import { BaseSequencer } from "vitest/node";

/** These mostly wait, for real servers to play and to restart. The longest comes first. */
const WAITERS = ["store/crash.test.ts", "ladder/sqlite.test.ts", "store/stop.test.ts", "session/house-rules.test.ts"];

function placeOf({ moduleId }) {
  const place = WAITERS.findIndex((name) => moduleId.endsWith(name));
  return place < 0 ? WAITERS.length : place;
}

/** Starts the files that wait first, so that the others run meanwhile. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
