import { isDeepStrictEqual } from "node:util";
import { ratedSides } from "../../../server/ladder/sides.ts";
import { parseReplay, writeReplay } from "../../../shared/formats/replay.ts";

/** A match has one result and one whole replay, and is rated once. */
export class Results {
  /** By match id: the key hashes that its owner has found fit to be rated. */
  deserving = new Map();
  /** By session and match number: the id of the result that has been shown as final. */
  finals = new Map();

  constructor({ database, timeline }, views) {
    Object.assign(this, { database, timeline, views, stored: new Map() });
    database.watch("insert on matches", "finishes", "new.id");
    database.watch("update on matches", "finishes", "new.id");
    database.watch("insert on players", "rates", "new.name");
    database.watch("update on players", "rates", "new.name");
    database.commitListeners.push((_node, changes) => {
      for (const { what, id } of changes) if (what === "finishes") this.checkStored(id);
      if (changes.some(({ what }) => what === "rates")) this.checkLadder();
    });
  }

  noteFinished({ matchId, result, participants, options }) {
    const sides = result.unrated ? [] : ratedSides(participants, options.tickRate);
    this.deserving.set(matchId, sides.flatMap((side) => side.keyHashes).sort());
  }

  checkStored(id) {
    const { database, timeline } = this;
    const [{ session_id: session, summary, frames }] = database.all("select * from matches where id = ?", id);
    const match = JSON.parse(summary);
    if (this.stored.has(id)) timeline.fail(`the match ${id} has a second result`);
    this.stored.set(id, match.standings);
    const rated = database
      .all("select * from appearances where match_id = ? and (rating_after is not null or unrated = 'other-match')", id)
      .map((row) => row.key_hash);
    if (`${rated.sort()}` !== `${this.deserving.get(id)}`) timeline.fail(`the match ${id} has rated the wrong people`);
    timeline.count(rated.length > 0 ? "rated results" : "unrated results");
    this.checkReplay(session, match, frames);
  }

  checkReplay(session, match, frames) {
    const { value: replay, error } = parseReplay(writeReplay(match, frames));
    if (error) return this.timeline.fail(`the replay of ${match.id} cannot be read: ${error.message}`);
    const isWhole = replay.ticks.length === match.ticks + 1 && replay.ticks.every((tick, index) => tick === index);
    if (!isWhole) this.timeline.fail(`the replay of ${match.id} has the ticks ${replay.ticks}, of ${match.ticks}`);
    for (const { view } of replay.moments()) this.views.checkShown(session, view, `the replay of ${match.id}`);
  }

  /** Each player's ratings make one chain, with a link for each of their rated matches. */
  checkLadder() {
    const { database, timeline } = this;
    for (const { key_hash, name, matches, rating } of database.all("select * from players")) {
      const links = database.all(
        "select * from appearances where key_hash = ? and rating_after is not null order by rowid",
        key_hash,
      );
      const isChain = links.every((link, index) => link.rating_after === (links[index + 1]?.rating_before ?? rating));
      if (links.length !== matches || !isChain) timeline.fail(`${name} is not rated once for each match`);
      if (links.some((link, index) => link.played_until - links[index + 1]?.played_from > 20_000)) {
        timeline.fail(`${name} is rated for two matches at once`);
      }
    }
  }

  checkShown({ id, matchNumber, result }, who) {
    if (!result?.final) return;
    const { matchId, standings } = result;
    const key = `${id} ${matchNumber}`;
    if (!isDeepStrictEqual(this.stored.get(matchId), standings) || (this.finals.get(key) ?? matchId) !== matchId) {
      this.timeline.fail(`${who} was shown a final result of ${matchId} that is not the stored one`);
    }
    this.finals.set(key, matchId);
  }
}
