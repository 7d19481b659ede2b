import { expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../../server/session/options/daily.ts";
import { MAX_RUNS_A_DAY } from "../../../server/store/daily.ts";
import { openStore } from "../../../server/store/open.ts";
import { writeOfMatch } from "../ladder/support.ts";

const DAY = "2031-05-17";
const NOON = Date.parse(DAY) + DAY_MS / 2;

function writeOfRun(matchId, names, more) {
  const write = writeOfMatch(matchId, names, NOON);
  const players = names.map((name) => ({ keyHash: name, name }));
  const run = { people: names.length, bots: 0, won: true, roomsFound: 9, ticks: 3000, tickRate: 10, finishedAt: NOON };
  Object.assign(write.outcomes[0], { sides: [], daily: { day: DAY, matchId, players, ...run, ...more } });
  return write;
}

/** The tests that the day's dungeon must pass on every kind of database. */
export function dailySuite(newPlace) {
  async function open() {
    const { data, databaseUrl } = await newPlace();
    const store = await openStore(data, databaseUrl);
    onTestFinished(() => store.close());
    const listed = async (field) => (await store.daily.runsOf(DAY)).map((run) => run[field]);
    return { store, listed };
  }

  test("all who ask for a day's seed get the same, and neither another day nor another server has it", async () => {
    const [{ store }, other] = [await open(), await open()];
    const [seed, again] = await Promise.all([store.daily.seedOf(DAY), store.daily.seedOf(DAY)]);
    expect([Number.isInteger(seed), again]).toEqual([true, seed]);
    expect([await store.daily.seedOf("2031-05-18"), await other.store.daily.seedOf(DAY)]).not.toContain(seed);
  });

  test("a day's table has each party's best run once, the quickest win first, and forgets who asks", async () => {
    const { store, listed } = await open();
    const writes = [
      writeOfRun("near", ["Ana"], { won: false, roomsFound: 2, ticks: 10 }),
      writeOfRun("slow", ["Bo", "Cy"], { ticks: 4000 }),
      writeOfRun("far", ["Di"], { won: false, ticks: 20 }),
      writeOfRun("quick", ["Cy", "Bo"], { ticks: 2000 }),
      writeOfRun("worse", ["Bo", "Cy"], { ticks: 2500 }),
      writeOfRun("alone", ["Bo"]),
    ];
    await store.write(writes);
    await store.write(writes);
    expect(await listed("matchId")).toEqual(["quick", "alone", "far", "near"]);
    await store.ladder.forget("Bo", NOON);
    await store.write([writeOfRun("under-way", ["Bo"])]);
    expect(await listed("names")).toEqual([["Cy"], ["Di"], ["Ana"]]);
  });

  test("a full table drops its worst run, and a table is gone after a week", async () => {
    const { store, listed } = await open();
    await store.write(
      Array.from({ length: MAX_RUNS_A_DAY + 1 }, (_, run) => writeOfRun(`m${run}`, [`P${run}`], { ticks: 3000 - run })),
    );
    await store.daily.expire(NOON + 7 * DAY_MS, 0);
    const ticks = await listed("ticks");
    expect([ticks.length, ticks.at(-1)]).toEqual([MAX_RUNS_A_DAY, 2999]);
    await store.daily.expire(NOON + 8 * DAY_MS, 0);
    expect(await listed("ticks")).toEqual([]);
  });
}
