import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { hashKey } from "../../../server/session/tokens.ts";
import { openStore } from "../../../server/store/open.ts";
import { diceFromSeed, rollBelow } from "../../../shared/rules/random.ts";
import { writeOf } from "../store/writes.ts";
import { writeOfMatch } from "./support.ts";

const EVER = Number.MAX_SAFE_INTEGER;

/** The tests that the ladder must pass on every kind of database. `newPlace` gives the server options of an empty one. */
export function ladderSuite(newPlace) {
  async function open() {
    const { data, databaseUrl } = await newPlace();
    const store = await openStore(data, databaseUrl);
    onTestFinished(() => store.close());
    return store;
  }

  test("a write that is repeated rates its match once", async () => {
    const store = await open();
    const write = writeOfMatch("m", ["Ana", "Bo"]);
    await store.write([write]);
    const once = await store.ladder.best(10);
    expect(once).toMatchObject([
      { name: "Ana", matches: 1, wins: 1 },
      { name: "Bo", matches: 1, wins: 0 },
    ]);
    await store.write([write]);
    expect(await store.ladder.best(10)).toEqual(once);
  });

  test("matches that end in one write are rated as if they had been written one by one", async () => {
    const [together, apart] = [await open(), await open()];
    const writes = [
      writeOfMatch("m", ["Ana", "Bo"], 2),
      writeOfMatch("n", ["Cy", "Ana"], 3),
      writeOfMatch("o", ["Bo", "Ana"], 4),
    ];
    await together.write(writes);
    for (const write of writes) await apart.write([write]);
    const pageIn = async ({ ladder }) => [
      { ...(await ladder.entryOf("Ana")), player: "" },
      await ladder.matchesOf("Ana", 9, EVER),
    ];
    expect(await pageIn(together)).toEqual(await pageIn(apart));
    expect(await together.ladder.entryOf("Ana")).toMatchObject({ matches: 3, wins: 1 });
  });

  test("a result and its ratings are stored together or not at all", async () => {
    const store = await open();
    const write = writeOfMatch("m", ["Ana", "Bo"]);
    const record = store.ladder.record.bind(store.ladder);
    vi.spyOn(store.ladder, "record").mockImplementationOnce(async (transaction, outcomes) => {
      await record(transaction, outcomes);
      await sql`select * from no_such_table`.execute(transaction);
    });
    await expect(store.write([write])).rejects.toThrow(/no_such_table/);
    expect([await store.matches.latestOf("m"), await store.ladder.best(10)]).toEqual([[], []]);
    await store.write([write]);
    expect(await store.ladder.best(10)).toMatchObject([{ matches: 1 }, { matches: 1 }]);
  });

  test("ratings outlive their matches, which leave no trace of who played", async () => {
    const store = await open();
    await store.write([writeOfMatch("m", ["Ana", "Bo"])]);
    const before = await store.ladder.best(10);
    expect(await store.ladder.playedAmong("Ana", ["m", "n"])).toEqual(["m"]);
    await store.opened.kysely.deleteFrom("matches").execute();
    expect(await store.ladder.best(10)).toEqual(before);
    expect(await store.ladder.playedAmong("Ana", ["m"])).toEqual([]);
  });

  test("through matches and removals, a rank is one more than the number of higher ratings", async () => {
    const store = await open();
    const dice = diceFromSeed(7);
    const anybody = () => `P${rollBelow(dice, 25)}`;
    for (let match = 1; match <= 40; match++) {
      await store.write([writeOfMatch(`m${match}`, [...new Set([anybody(), anybody(), "Ana"])], 10 * match)]);
      if (match % 5 === 0) await store.ladder.forget(anybody(), 10 * match);
    }
    const all = await store.ladder.best(100);
    expect(all.length).toBeGreaterThan(10);
    expect(all.map(({ rating }) => rating)).toEqual(all.map(({ rating }) => rating).sort((a, b) => b - a));
    for (const entry of all) {
      const rank = 1 + all.filter(({ rating }) => rating > entry.rating).length;
      expect(await store.ladder.entryOf(entry.name)).toEqual({ ...entry, rank, listed: true });
    }
  });

  test("of matches played at the same time, a key is rated for the first that ends, and is an opponent in all", async () => {
    const store = await open();
    const played = (id, names, from, until) => {
      const write = writeOfMatch(id, names, until * 1000);
      for (const one of write.outcomes[0].participants) one.playedFrom = from * 1000;
      return write;
    };
    await store.write([played("a", ["Ana", "Bo"], 1, 70), played("b", ["Ana", "Cy"], 2, 71)]);
    await store.write([played("c", ["Ana", "Di"], 30, 95)]);
    await store.write([played("d", ["Ana", "Ed"], 60, 125)]);
    const reasons = (await store.ladder.matchesOf("Ana", 9, EVER)).map(({ id, unrated }) => [id, unrated]);
    expect(Object.fromEntries(reasons)).toStrictEqual({
      a: undefined,
      b: "other-match",
      c: "other-match",
      d: undefined,
    });
    expect(await store.ladder.entryOf("Ana")).toMatchObject({ matches: 2 });
    expect(await store.ladder.entryOf("Cy")).toMatchObject({ matches: 1, wins: 0 });
  });

  test("a private match rates its players, but shows no name and takes no rank", async () => {
    const store = await open();
    const privately = (id, names, date) => {
      const write = writeOfMatch(id, names, date);
      write.outcomes[0].isPublic = false;
      for (const one of write.outcomes[0].participants) one.name += " at home";
      return write;
    };
    const names = async () => (await store.ladder.best(10)).map(({ name }) => name);
    await store.write([writeOfMatch("m", ["Ana", "Bo"], 2), privately("n", ["Cy", "Ana"], 3)]);
    expect(await names()).toEqual(["Ana", "Bo"]);
    expect(await store.ladder.entryOf("Ana")).toMatchObject({ rank: 1, matches: 2 });
    expect(await store.ladder.entryOf("Cy")).toMatchObject({ rank: 1, matches: 1, listed: false });
    for (const listed of [true, true]) await store.ladder.setListed("Cy", listed);
    expect([await names(), (await store.ladder.entryOf("Bo")).rank]).toEqual([["Cy at home", "Ana", "Bo"], 3]);
    await store.ladder.setListed("Cy", false);
    expect([await names(), (await store.ladder.entryOf("Bo")).rank]).toEqual([["Ana", "Bo"], 2]);
    await store.write([writeOfMatch("o", ["Cy", "Bo"], 4)]);
    expect(await names()).toEqual(["Cy", "Ana", "Bo"]);
  });

  test("a player's matches come newest first, a page at a time", async () => {
    const store = await open();
    await store.write([2, 3, 4].map((date) => writeOfMatch(`m${date}`, ["Ana", "Bo"], date)));
    const idsBefore = async (date) => (await store.ladder.matchesOf("Bo", 2, date)).map(({ id }) => id);
    expect([await idsBefore(EVER), await idsBefore(3)]).toEqual([["m4", "m3"], ["m2"]]);
  });

  test("the note that a key was forgotten goes after a day, unless the key still has a seat", async () => {
    const store = await open();
    await store.write([writeOf("A", { isNew: true, checkpoint: '{"seats":[{"keyHash":"Ana"}]}' })]);
    for (const name of ["Ana", "Bo"]) await store.ladder.forget(name, 1);
    const removed = [await store.ladder.expireForgotten(3_600_000), await store.ladder.expireForgotten(90_000_000)];
    await store.write([writeOf("A", { ended: true })]);
    expect([...removed, await store.ladder.expireForgotten(90_000_000)]).toEqual([0, 1, 1]);
  });

  test("the operator finds a name in any letter case of any script", async () => {
    const store = await open();
    await store.write([writeOfMatch("m", ["Οδυσσέας", "İpek", "Straße"])]);
    const found = await Promise.all(["ΟΔΥΣ", "ipek", "strasse"].map((name) => store.ladder.search(name, 9)));
    expect(found).toMatchObject([[{ name: "Οδυσσέας" }], [{ name: "İpek" }], [{ name: "Straße" }]]);
  });

  test("a visitor's leaderboard has only those who have played since sharing began", async () => {
    const store = await open();
    await store.write([writeOfMatch("m", ["Ana", "Bo"], 10), writeOfMatch("n", ["Ana", "Cy"], 20)]);
    expect(await store.ladder.bestSince(20, 9)).toMatchObject([{ name: "Ana" }, { name: "Cy" }]);
  });

  test("when return codes run out, those of keys that never played give way, and all expire", async () => {
    const store = await open();
    const { returnCodes } = store;
    const [ana, bo, cy] = ["Ana", "Bo", "Cy"].map((name) => ({ key: `key of ${name}`, name }));
    await store.write([writeOfMatch("m", [hashKey(ana.key), "Di"])]);
    const codes = [await returnCodes.keep(ana, 0), await returnCodes.keep(bo, 0)];
    await sql`
      insert into return_codes
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 9998)
      select cast(n as text), cast(n as text), '', 1 from numbers`.execute(store.opened.kysely);
    codes.push(await returnCodes.keep(cy, 0));
    expect(await Promise.all(codes.map((code) => returnCodes.find(code, 1)))).toEqual([ana, null, cy]);
    expect([await returnCodes.find(codes[0], EVER), await returnCodes.expire(EVER)]).toEqual([null, 2]);
  });

  test("for even teams, anybody without a rating counts as a newcomer", async () => {
    const store = await open();
    await store.write([writeOfMatch("m", ["Ana", "Bo"])]);
    const [ana, bo] = await store.ladder.best(2);
    expect(await store.ladder.ratingsOf(["Bo", null, "Cy", "Ana"])).toEqual([bo.rating, 1000, 1000, ana.rating]);
    expect(await store.ladder.ratingsOf([null])).toEqual([1000]);
  });
}
