// Takes blocked names out of the store, a few rows at a time. How far it has got is stored after each step, so any node
// can carry on after a crash. Every step can be repeated safely. Running sessions store their own checkpoints anew.

import { type Kysely, sql } from "kysely";
import { nanoid } from "nanoid";
import { NameFilter } from "../session/name-filter.ts";
import type { Tables } from "./schema.ts";
import type { Store } from "./store.ts";
import { recall, remember } from "./upkeep.ts";

/** What was on its way to the store at the time of a block has arrived by then, even from a node that has died. */
const LATE_MS = 60_000;
const ROWS_AT_ONCE = 200;
const REPLAYS_AT_ONCE = 10;

interface Tools {
  store: Store;
  date(): number;
  /** Gives each run's new bytes, or null if it holds none of the names. */
  cleanRuns(runs: Uint8Array[], blocked: readonly string[]): Promise<(Uint8Array | null)[]>;
}

interface Sweep extends Tools {
  database: Kysely<Tables>;
  names: NameFilter;
  /** Earlier matches are passed over. */
  since: number;
}

interface Progress {
  /** New at each block. */
  id: string;
  at: number;
  /** It counts through `STAGES` twice. The second round is for what has arrived late. */
  stage: number;
  after: string;
}

/** Does some rows after a place, which at first is "". Resolves to the next place, or to null at the end. */
type Stage = (sweep: Sweep, after: string) => Promise<string | null>;

/** A column that holds a name, or JSON with names in it. */
interface Column {
  table: keyof Tables;
  key: string;
  column: string;
  isJson: boolean;
  /** Whether it is only for the sessions that were set aside. */
  isSetAside?: boolean;
}

const COLUMNS: readonly Column[] = [
  { table: "players", key: "key_hash", column: "name", isJson: false },
  { table: "bans", key: "id", column: "name", isJson: false },
  { table: "reports", key: "id", column: "name", isJson: false },
  { table: "reports", key: "id", column: "reporter", isJson: false },
  { table: "reports", key: "id", column: "chat", isJson: true },
  { table: "daily_runs", key: "match_id", column: "entry", isJson: true },
  { table: "faults", key: "session_id", column: "commands", isJson: true },
  { table: "checkpoints", key: "session_id", column: "state", isJson: true, isSetAside: true },
  { table: "parts", key: "hash", column: "json", isJson: true, isSetAside: true },
];

/**
 * Chunks come before matches, since they become matches. Results are quick to read, and point to most of the replays
 * that matter. The rest are read last, for whoever is in no result, and for the names of house rules.
 */
const STAGES: readonly Stage[] = [
  ...COLUMNS.map((column) => (sweep: Sweep, after: string) => sweepColumn(sweep, column, after)),
  sweepChunks,
  (sweep, after) => sweepMatches(sweep, after, false),
  (sweep, after) => sweepMatches(sweep, after, true),
];

/** Call it in the transaction that blocks a name. A sweep that is under way begins again. */
export function beginSweep(transaction: Kysely<Tables>, at: number): Promise<void> {
  return remember(transaction, "name-sweep", JSON.stringify({ id: nanoid(), at, stage: 0, after: "" }));
}

export async function isSweeping(database: Kysely<Tables>): Promise<boolean> {
  const stored = await recall(database, "name-sweep");
  return stored !== undefined && (JSON.parse(stored) as Progress).stage < STAGES.length;
}

/** Takes one step. Resolves to false if none is due, or if another node has got ahead and so may be left to it. */
export async function sweepOnce(tools: Tools): Promise<boolean> {
  const database = tools.store.opened.kysely;
  const stored = await recall(database, "name-sweep");
  if (stored === undefined) return false;
  const { id, at, stage, after } = JSON.parse(stored) as Progress;
  const isLate = stage >= STAGES.length;
  if (stage >= 2 * STAGES.length || (isLate && tools.date() < at + LATE_MS)) return false;
  // Read after the progress, and not taken from this node's copy, so that it has the name which began this sweep.
  const blocked = await database.selectFrom("blocked_names").select("name").execute();
  const names = new NameFilter(blocked.map(({ name }) => name));
  const sweep = { ...tools, database, names, since: isLate ? at - LATE_MS : 0 };
  const next = await (STAGES[stage % STAGES.length] as Stage)(sweep, after);
  const progress: Progress = { id, at, stage: next === null ? stage + 1 : stage, after: next ?? "" };
  const saved = await database
    .updateTable("upkeep")
    .set({ value: JSON.stringify(progress) })
    .where("name", "=", "name-sweep")
    .where("value", "=", stored)
    .returning("name")
    .execute();
  return saved.length > 0;
}

/** Text that is no JSON, as in a session that was set aside for that, is left as it is. */
function cleanJson(json: string, names: NameFilter): string {
  try {
    const data: unknown = JSON.parse(json);
    const cleaned = names.clean(data);
    return cleaned === data ? json : JSON.stringify(cleaned);
  } catch {
    return json;
  }
}

async function sweepColumn({ database, names }: Sweep, where: Column, after: string): Promise<string | null> {
  const [table, key, column] = [sql.table(where.table), sql.ref(where.key), sql.ref(where.column)];
  const among = where.isSetAside ? sql`and session_id not in (select id from sessions)` : sql``;
  const { rows } = await sql<{ place: string; held: string }>`
    select ${key} as place, ${column} as held from ${table}
    where ${key} > ${after} ${among} order by ${key} limit ${ROWS_AT_ONCE}`.execute(database);
  for (const { place, held } of rows) {
    const cleaned = where.isJson ? cleanJson(held, names) : names.shown(held);
    if (cleaned === held) continue;
    await sql`update ${table} set ${column} = ${cleaned} where ${key} = ${place} and ${column} = ${held}`.execute(
      database,
    );
  }
  return rows.length < ROWS_AT_ONCE ? null : (rows.at(-1)?.place ?? null);
}

/** One session's stored ticks. A frame can be read only after all those before it. */
async function sweepChunks({ database, names, cleanRuns }: Sweep, after: string): Promise<string | null> {
  const sessions = database.selectFrom("chunks").select("session_id").where("session_id", ">", after);
  const id = (await sessions.orderBy("session_id").limit(1).executeTakeFirst())?.session_id;
  if (id === undefined) return null;
  const query = database.selectFrom("chunks").selectAll().where("session_id", "=", id);
  const chunks = await query.orderBy("match_id").orderBy("last_tick").execute();
  const runs = await cleanRuns(
    chunks.map(({ frames }) => frames),
    names.blocked,
  );
  for (const [index, chunk] of chunks.entries()) {
    const cleaned = { frames: runs[index] ?? chunk.frames, commands: cleanJson(chunk.commands, names) };
    if (cleaned.frames === chunk.frames && cleaned.commands === chunk.commands) continue;
    await database
      .updateTable("chunks")
      .set(cleaned)
      .where("session_id", "=", id)
      .where("match_id", "=", chunk.match_id)
      .where("last_tick", "=", chunk.last_tick)
      .execute();
  }
  return id;
}

/** The newest first. Unless `readsAll`, a replay is read only if its result holds a blocked name. */
async function sweepMatches(sweep: Sweep, after: string, readsAll: boolean): Promise<string | null> {
  const { database, store, names, cleanRuns, since } = sweep;
  const most = readsAll ? REPLAYS_AT_ONCE : ROWS_AT_ONCE;
  const [date, lastId] = after ? (JSON.parse(after) as [number, string]) : [Number.MAX_SAFE_INTEGER, ""];
  const rows = await database
    .selectFrom("matches")
    .select(["id", "finished_at", "summary"])
    .where("finished_at", ">=", since)
    .where(({ eb, refTuple, tuple }) => eb(refTuple("finished_at", "id"), "<", tuple(date, lastId)))
    .orderBy("finished_at", "desc")
    .orderBy("id", "desc")
    .limit(most)
    .execute();
  let replaysRead = 0;
  for (const [index, row] of rows.entries()) {
    const summary = cleanJson(row.summary, names);
    if (readsAll || summary !== row.summary) {
      const stored = await store.matches.framesOf(row.id);
      const [frames] = stored ? await cleanRuns([stored], names.blocked) : [];
      // Another node may have taken other names out meanwhile. They must not come back, so these rows are read again.
      const update = database
        .updateTable("matches")
        .set({ summary, ...(frames && { frames }) })
        .where("id", "=", row.id)
        .where("summary", "=", row.summary)
        .$if(stored !== null, (query) => query.where(sql`length(frames)`, "=", stored?.length))
        .returning("id");
      if ((frames || summary !== row.summary) && !(await update.executeTakeFirst())) return after;
      replaysRead++;
    }
    if (replaysRead === REPLAYS_AT_ONCE || index === most - 1) return JSON.stringify([Number(row.finished_at), row.id]);
  }
  return null;
}
