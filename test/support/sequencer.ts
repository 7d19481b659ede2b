import { BaseSequencer } from "vitest/node";

/**
 * The files that mostly wait, for real servers to play and to restart, start first. Beside them go those that only
 * compute. So the cores are never idle, and fewer workers have to compile the same code.
 */
const ORDER = [
  /store\/crash\.test/,
  /ladder\/sqlite\.test/,
  // A fresh checkout knows no durations, and one of these would otherwise be left running alone at the end.
  /cluster\/(failover|outages)|e2e\/(arena|evening|fresh-page|other-browsers|phone|skills)|simulation\/(evening|first-seeds|simulation)/,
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
