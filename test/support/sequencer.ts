import { BaseSequencer } from "vitest/node";

/**
 * The files that mostly wait, for real servers to play and to restart, start first. Beside them go those that only
 * compute. So the cores are never idle, and fewer workers have to compile the same code.
 */
const ORDER = [
  /store\/crash\.test/,
  /ladder\/sqlite\.test/,
  /test\/(shared|tools\/balance|client\/browser)\/|released\/matches\.test/,
  /(store\/stop|store\/sqlite|session\/house-rules|session\/arena|connection\/connection)\.test/,
  /./,
];

const placeOf = ({ moduleId }) => ORDER.findIndex((pattern) => pattern.test(moduleId));

export class BusyCores extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
