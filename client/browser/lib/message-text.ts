// Lingui compiles each message in the build. Its own code for showing one is mostly for dates and for compiling at run
// time, and makes its formatters anew for every message, which a match would pay for at each tick.

import type { CompiledIcuChoices, CompiledMessage } from "@lingui/message-utils/compileMessage";

/** Returns a function that fills in a message. It knows the types that `npm run texts:check` allows. */
export function messageWriter(locale: string): (message: CompiledMessage, values: Record<string, unknown>) => string {
  const numbers = new Intl.NumberFormat(locale);
  const cardinals = new Intl.PluralRules(locale);
  const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });

  /** Inside a plural's form, "#" stands for the `count`. */
  const write = (message: CompiledMessage, values: Record<string, unknown>, count?: number): string =>
    message
      .map((token) => {
        if (typeof token === "string") return token === "#" && count !== undefined ? numbers.format(count) : token;
        const [name, type, choices] = token;
        const value = values[name] as number;
        if (!type) return value;
        if (type === "number") return numbers.format(value);
        const forms = choices as CompiledIcuChoices;
        const category = (type === "plural" ? cardinals : ordinals).select(value);
        return write(forms[value] ?? forms[category] ?? forms.other ?? [], values, value);
      })
      .join("");
  return write;
}
