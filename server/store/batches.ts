/** Well within both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 1000;

/** The rows, in lists that each fit in one statement. None is empty. */
export function batchesOf<T>(rows: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_STATEMENT) }, (_, index) =>
    rows.slice(index * ROWS_PER_STATEMENT, (index + 1) * ROWS_PER_STATEMENT),
  );
}
