import { BaseSequencer } from "vitest/node";

/** It mostly waits, for a real server to play and to restart, and takes longer than any other file. */
const LONGEST = "crash.test.ts";

/** Starts the longest file first, so that the others run while it waits. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => b.moduleId.endsWith(LONGEST) - a.moduleId.endsWith(LONGEST));
  }
}
