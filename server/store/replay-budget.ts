// When replays take more than their budget, the address that holds the most loses its replays first.

import { type Kysely, sql } from "kysely";
import type { Limits } from "../limits.ts";
import type { Journal } from "./journal.ts";
import type { Tables } from "./schema.ts";

const MAX_NAMED_AT_ONCE = 2000;
/**
 * With a rough figure for the match's other rows and its indexes, so that empty matches are not free. The index
 * `matches_by_payer` holds the sum of the two lengths, so no match has to be read for it.
 */
const MATCH_BYTES = sql`octet_length(frames) + octet_length(summary) + 500`;
/** Matches from before there was a budget have no payer. They go by their age alone, so an upgrade evicts nothing. */
const BUDGETED = sql`select id, payer, finished_at, ${MATCH_BYTES} as bytes from matches where payer >= ''`;

export function budgetBytesOf({ maxReplayMegabytes }: Limits): number {
  return maxReplayMegabytes * 1024 * 1024;
}

/**
 * The finished matches that have to go first, or none once the rest fit. A match is ranked by what its address holds in
 * it and in newer ones, so the heaviest address loses its oldest. One statement decides, so nodes that prune at the
 * same time name the same matches.
 */
export async function matchesOverBudget(database: Kysely<Tables>, budgetBytes: number): Promise<string[]> {
  const sum = await sql<{
    total: number | string | null;
  }>`select sum(bytes) as total from (${BUDGETED}) budgeted`.execute(database);
  if (Number(sum.rows[0]?.total) <= budgetBytes) return [];
  const { rows } = await sql<{ id: string }>`
    with
      ranked as (
        select id, finished_at, bytes, sum(bytes) over (partition by payer order by finished_at desc, id) as held
        from (${BUDGETED}) budgeted
      ),
      totalled as (select id, sum(bytes) over (order by held, finished_at desc, id) as total from ranked)
    select id from totalled where total > ${budgetBytes} order by total desc limit ${MAX_NAMED_AT_ONCE}`.execute(
    database,
  );
  return rows.map(({ id }) => id);
}

/** The running matches of each address that holds more than an even share of what the lighter ones leave. */
export function journalsOverBudget(journals: readonly Journal[], budgetBytes: number): Journal[] {
  const held = new Map<string, number>();
  for (const { session, recordedBytes } of journals) {
    held.set(session.state.payer, (held.get(session.state.payer) ?? 0) + recordedBytes);
  }
  const lightestFirst = [...held.values()].sort((a, b) => a - b);
  let left = budgetBytes;
  for (const [index, bytes] of lightestFirst.entries()) {
    if (bytes > left / (lightestFirst.length - index)) {
      return journals.filter(({ session }) => (held.get(session.state.payer) ?? 0) >= bytes);
    }
    left -= bytes;
  }
  return [];
}
