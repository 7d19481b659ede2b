import { Mutex } from "async-mutex";
import type { Kysely } from "kysely";
import { nanoid } from "nanoid";
import { REPORT_DAYS } from "../../shared/protocol/reports.ts";
import type { Context } from "../context.ts";
import { TokenBuckets } from "../fairness/token-bucket.ts";
import { DAY_MS } from "../session/options/daily.ts";
import type { Report, ReportDesk, ReportOutcome } from "../session/ports.ts";
import { hashToken } from "../session/tokens.ts";
import type { ReportRow, Tables } from "../store/schema.ts";

/** A new key is easy to get, so an address has a limit too. That is wider, because a class shares one. */
const EACH_PERSON = { perSecond: 1 / 300, burst: 5 };
const EACH_ADDRESS = { perSecond: 1 / 60, burst: 20 };
/** One address cannot fill the list, and so shut everybody else's reports out. */
const MAX_KEPT = { inAll: 500, fromAddress: 50 };
const REPEAT_MS = 5 * 60_000;

/** Takes the players' reports in, within their limits, and keeps them for the operator. */
export class Reports implements ReportDesk {
  private readonly database: Kysely<Tables>;
  private readonly context: Context;
  private readonly people = new TokenBuckets(EACH_PERSON.perSecond, EACH_PERSON.burst);
  private readonly addresses = new TokenBuckets(EACH_ADDRESS.perSecond, EACH_ADDRESS.burst);
  /** One at a time, so that the counts hold, and a crowd takes only one of the database's connections. */
  private readonly mutex = new Mutex();

  constructor(database: Kysely<Tables>, context: Context) {
    this.database = database;
    this.context = context;
  }

  async file(report: Report): Promise<ReportOutcome> {
    const { clock, log } = this.context;
    const { keyHash, person, address } = report.reporter;
    const nowMs = clock.now();
    const allowances = [this.people.of(keyHash ?? person, nowMs), this.addresses.of(address ?? "", nowMs)];
    if (allowances.some((allowance) => allowance.isSpent(nowMs))) return "tooFast";
    for (const allowance of allowances) allowance.spend(nowMs);
    const row = rowOf(report, Math.round(clock.date()));
    try {
      return await this.mutex.runExclusive(() => this.store(row));
    } catch (error) {
      log.warn({ err: error }, "a player's report could not be stored");
      return "failed";
    }
  }

  /** The newest first. */
  async list(): Promise<(ReportRow & { replay: string | null })[]> {
    const rows = await this.kept()
      .leftJoin("matches", "matches.id", "reports.match_id")
      .selectAll("reports")
      .select("matches.id as replay")
      .orderBy("reports.at", "desc")
      .execute();
    // PostgreSQL's client gives a bigint as text.
    return rows.map((row) => ({ ...row, at: Number(row.at), expires_at: Number(row.expires_at) }));
  }

  async find(id: string): Promise<ReportRow | undefined> {
    return /^[\w-]+$/.test(id) ? this.kept().selectAll().where("id", "=", id).executeTakeFirst() : undefined;
  }

  private kept() {
    return this.database.selectFrom("reports").where("reports.expires_at", ">", Math.round(this.context.clock.date()));
  }

  private async store(row: ReportRow): Promise<ReportOutcome> {
    const others = await this.kept().select(["at", "person", "reporter_person", "source"]).execute();
    const isRepeated = others.some(
      ({ at, person, reporter_person }) =>
        person === row.person && reporter_person === row.reporter_person && row.at - Number(at) < REPEAT_MS,
    );
    if (isRepeated) return "repeated";
    const fromAddress = others.filter(({ source }) => source === row.source);
    if (others.length >= MAX_KEPT.inAll || fromAddress.length >= MAX_KEPT.fromAddress) return "tooMany";
    await this.database.insertInto("reports").values(row).execute();
    this.context.log.info("a player has sent a report");
    return "stored";
  }
}

function rowOf({ sessionId, reporter, reported, chat, moment, watchLink }: Report, at: number): ReportRow {
  return {
    id: nanoid(12),
    at,
    expires_at: at + REPORT_DAYS * DAY_MS,
    session_id: sessionId,
    reporter: reporter.name,
    reporter_person: reporter.person,
    source: hashToken(`report:${reporter.address}`).slice(0, 6),
    name: reported.name,
    person: reported.person,
    key_hash: reported.keyHash,
    browser_hash: reported.browserHash,
    address: reported.address,
    chat: JSON.stringify(chat),
    match_id: moment?.matchId ?? null,
    link: moment?.link ?? null,
    watch_link: watchLink,
  };
}
