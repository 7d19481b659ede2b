/** Runs vary by more than this, so a finer answer would mean nothing. */
const RESOLUTION = 1.08;
const GROWTH = { least: 1.07, most: 3 };
/** Two steps of the resolution, less a little for rounding. */
const NEAR_STEP_DOWN = 1.15;

/**
 * The size to try after `trials`, or null when the answer is known. Until one fails, it grows by half of the headroom
 * that the last had left; then it halves the gap. It steps with care, because to go down takes a fresh server.
 * If the first size `isNear` the answer, the steps are so small that the first failure ends the search.
 */
export function nextSize(trials, most, isNear = false) {
  const held = Math.max(0, ...trials.filter((trial) => trial.held).map(({ size }) => size));
  const failed = Math.min(...trials.filter((trial) => !trial.held).map(({ size }) => size));
  if (held === most || failed <= Math.max(held * RESOLUTION, held + 1)) return null;
  if (held === 0) return Math.floor(failed / (isNear ? NEAR_STEP_DOWN : 2));
  if (Number.isFinite(failed)) return Math.round(Math.sqrt(held * failed));
  if (isNear) return Math.min(most, Math.max(held + 1, Math.floor(held * RESOLUTION)));
  const growth = Math.min(GROWTH.most, Math.max(GROWTH.least, Math.sqrt(trials.at(-1).headroom)));
  return Math.min(most, Math.ceil(held * growth));
}
