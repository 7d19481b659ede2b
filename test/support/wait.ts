import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Resolves to the first truthy answer. The time limit only keeps a failing test from hanging. */
export async function until(check, limitMs = 30_000) {
  const deadline = performance.now() + limitMs;
  for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, 10)) {
    const answer = await check();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`This never came true: ${check}`);
    await sleep(pauseMs);
  }
}
