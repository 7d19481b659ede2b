/** "a, b and c". */
export function listed(parts: readonly string[], last = "and"): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} ${last} ${parts.at(-1)}`;
}

export type Values = Readonly<Record<string, string | number>>;

/** How sentences are put together. The rules speak English, and the page passes in the player's language. */
export interface Wording {
  isEnglish: boolean;
  /** `npm run texts` collects the first argument of each call for translators, so it must be written out. */
  say(message: string, values?: Values): string;
  /** A text that is data, such as a title. One that is not built in comes back as it is. */
  known(text: string, values?: Values): string;
  list(parts: readonly string[], last?: "and" | "or"): string;
}

/** The part of ICU's message format that English needs: `{name}`, and `{count, plural, one {…} other {…}}`. */
const PLACEHOLDER = /\{(\w+)(?:, plural, one \{([^}]*)\} other \{([^}]*)\})?\}/g;

function filled(message: string, values: Values = {}): string {
  return message.replace(PLACEHOLDER, (whole, name: string, one = "#", other = "#") => {
    if (!Object.hasOwn(values, name)) return whole;
    const value = values[name];
    return (value === 1 ? one : other).replace("#", () => String(value));
  });
}

export const ENGLISH: Wording = { isEnglish: true, say: filled, known: filled, list: listed };
