// Makes the functions that turn a unit into its row of the view, and that find what a tick changed in it. They run for
// every unit in every tick, and V8 runs code that names each field several times as fast as a loop over the names. So
// that code is written out from the declarations. Where a page's policy forbids that, the loops do the same job.

import type { ViewFields } from "../modes/declarations.ts";

type Values = Record<string, unknown>;

export interface Projection<Source, Row> {
  rowOf(source: Source): Row;
  /** The `id` and the fields that differ from the row, or null if none does. */
  changeOf(row: Row, source: Source): (Partial<Row> & { id: number }) | null;
}

export function projectionOf<Source, Row>(fields: ViewFields): Projection<Source, Row> {
  try {
    return generated(fields) as unknown as Projection<Source, Row>;
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    return looped(fields) as unknown as Projection<Source, Row>;
  }
}

/** Changes come in many shapes. With a store for each field, every new shape would have V8 compile them all again. */
function note(change: Values | null, id: unknown, name: string, value: unknown): Values {
  const noted = change ?? { id };
  noted[name] = value;
  return noted;
}

/** Only the names of declared fields go into the code, and never anything that a user wrote. */
export function generated(fields: ViewFields): Projection<Values, Values> {
  const reads = fields.map(([name, field], index) => {
    const key = JSON.stringify(name);
    return { key, read: "from" in field ? `from${index}(source)` : `source[${key}]` };
  });
  const code = `return {
    rowOf: (source) => ({ ${reads.map(({ key, read }) => `${key}: ${read}`).join(", ")} }),
    changeOf(row, source) {
      let change = null, value;
      ${reads.map(({ key, read }) => `if (row[${key}] !== (value = ${read})) change = note(change, row.id, ${key}, value);`).join("\n")}
      return change;
    },
  };`;
  const make = new Function("note", ...fields.map((_, index) => `from${index}`), code);
  return make(note, ...fields.map(([, field]) => ("from" in field ? field.from : null)));
}

export function looped(fields: ViewFields): Projection<Values, Values> {
  const rowOf = (source: Values): Values =>
    Object.fromEntries(
      fields.map(([name, field]) => [name, "from" in field ? field.from(source as never) : source[name]]),
    );
  return {
    rowOf,
    changeOf(row, source) {
      const changed = Object.entries(rowOf(source)).filter(([name, value]) => row[name] !== value);
      return changed.length > 0 ? { id: row.id as number, ...Object.fromEntries(changed) } : null;
    },
  };
}
