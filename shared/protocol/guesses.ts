import { indexOfId, type Known, type Row, type Values } from "./fields.ts";
import type { Guess, Layout } from "./layout.ts";

// What a reader can work out for itself, and so is not sent. Both ends guess by the layout alone, never by the rules,
// so a replay plays whatever the rules become. A wrong guess only costs bits: the frame then holds the true value.

/** What a field of an event probably is, from its earlier fields and the event before. Undefined for no guess. */
export function guessField(guess: Guess, name: string, event: Values, last: Values | undefined, known: Known): unknown {
  switch (guess[0]) {
    case "last":
      return last?.[name];
    case "of":
      return known.units[indexOfId(known.units, event[guess[1]] as number)]?.[guess[2]];
    case "product": {
      let product = 1;
      for (const factor of guess[1]) product *= event[factor] as number;
      return Math.round(product);
    }
  }
}

/**
 * The values that a tick's steps and events probably leave in each unit, by the unit's index. Most units have none.
 * They are written into what `start` makes of the unit.
 */
export function expectedOf(
  { effects, stepTicks }: Pick<Layout, "effects" | "stepTicks">,
  events: readonly Values[],
  { tick, units }: Known,
  start: (unit: Row) => Values,
): (Values | undefined)[] {
  const expected = new Array<Values | undefined>(units.length);
  for (let index = 0; stepTicks && index < units.length; index++) {
    const unit = units[index] as Row;
    const steps = unit.nextSteps as string;
    if (!steps || tick < (unit.stepAt as number)) continue;
    const values = start(unit);
    const by = steps[0] === "N" || steps[0] === "W" ? -1 : 1;
    if (steps[0] === "N" || steps[0] === "S") values.row = (unit.row as number) + by;
    else values.col = (unit.col as number) + by;
    values.stepAt = tick + stepTicks;
    values.nextSteps = steps.slice(1);
    expected[index] = values;
  }
  for (const event of events) {
    for (const effect of effects[event.type as string] ?? []) {
      const index = indexOfId(units, event[effect[0]] as number);
      if (index === units.length) continue;
      const field = effect[1];
      const unit = units[index] as Row;
      const values = expected[index] ?? start(unit);
      expected[index] = values;
      if (effect[2] === "in") values[field] = tick + effect[3];
      else if (effect[2] === "next") values[field] = (unit[field] as number) + 1;
      else {
        const amount = event[effect[3]] as number;
        const old = (values[field] ?? unit[field]) as number;
        values[field] = Math.max(0, effect[2] === "less" ? old - amount : old + amount);
      }
    }
  }
  return expected;
}
