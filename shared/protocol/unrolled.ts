// V8 runs code that names each field several times as fast as a loop over the names. So what runs for every row in every
// tick is written out from the names. Where a page's policy forbids making code, a loop does the same job.

import type { Values } from "./fields.ts";

/**
 * The value of an expression, which sees `bindings` by their names, or null where making code is forbidden.
 * Only the names of declared fields may go into it, and never anything that a user wrote.
 */
export function compiled<T>(expression: string, bindings: Values = {}): T | null {
  try {
    return new Function(...Object.keys(bindings), `return ${expression};`)(...Object.values(bindings)) as T;
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    return null;
  }
}

export type Copy = (record: object) => Values;

/** Unlike a spread, it gives every copy the same shape in V8, even a copy of a copy. */
export function copierOf(names: readonly string[]): Copy {
  const fields = names.map((name) => JSON.stringify(name)).map((key) => `${key}: record[${key}]`);
  return compiled<Copy>(`(record) => ({ ${fields.join(", ")} })`) ?? ((record) => ({ ...record }));
}

/** A field in which two records differ, by its index among the names. */
export interface Difference {
  index: number;
  was: unknown;
  is: unknown;
}

export type Compare = (before: object, after: object) => Difference[];

/** `areAlike` is asked only about values that are not identical. */
export function comparerOf(names: readonly string[], areAlike: (was: never, is: never) => boolean): Compare {
  const note = (found: Difference[], index: number, was: unknown, is: unknown): void => {
    if (!areAlike(was as never, is as never)) found.push({ index, was, is });
  };
  const checks = names.map((name, index) => {
    const key = JSON.stringify(name);
    return `if ((was = before[${key}]) !== (is = after[${key}])) note(found, ${index}, was, is);`;
  });
  const code = `(before, after) => { const found = []; let was, is; ${checks.join("\n")} return found; }`;
  const looped: Compare = (before, after) => {
    const found: Difference[] = [];
    names.forEach((name, index) => {
      const [was, is] = [(before as Values)[name], (after as Values)[name]];
      if (was !== is) note(found, index, was, is);
    });
    return found;
  };
  return compiled<Compare>(code, { note }) ?? looped;
}
