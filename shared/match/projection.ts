// Makes the functions that turn a unit into its row of the view, and that tell whether a row still shows it. They run
// for every unit in every tick, so their code is written out from the declarations.

import type { ViewFields } from "../modes/declarations.ts";
import { compiled } from "../protocol/unrolled.ts";

type Values = Record<string, unknown>;

export interface Projection<Source, Row> {
  rowOf(source: Source): Row;
  isRowOf(row: Row, source: Source): boolean;
}

export function projectionOf<Source, Row>(declared: ViewFields): Projection<Source, Row> {
  // With the id first, a row has the same shape in V8 as the encoder's copies of it.
  const fields = declared.toSorted(([a], [b]) => Number(b === "id") - Number(a === "id"));
  return (generated(fields) ?? looped(fields)) as unknown as Projection<Source, Row>;
}

export function generated(fields: ViewFields): Projection<Values, Values> | null {
  const reads = fields.map(([name, field], index) => {
    const key = JSON.stringify(name);
    return { key, read: "from" in field ? `from${index}(source)` : `source[${key}]` };
  });
  const code = `{
    rowOf: (source) => ({ ${reads.map(({ key, read }) => `${key}: ${read}`).join(", ")} }),
    isRowOf: (row, source) => ${reads.map(({ key, read }) => `row[${key}] === ${read}`).join(" && ")},
  }`;
  const computers = fields.flatMap(([, field], index) => ("from" in field ? [[`from${index}`, field.from]] : []));
  return compiled(code, Object.fromEntries(computers));
}

export function looped(fields: ViewFields): Projection<Values, Values> {
  const rowOf = (source: Values): Values =>
    Object.fromEntries(
      fields.map(([name, field]) => [name, "from" in field ? field.from(source as never) : source[name]]),
    );
  return {
    rowOf,
    isRowOf: (row, source) => Object.entries(rowOf(source)).every(([name, value]) => row[name] === value),
  };
}
