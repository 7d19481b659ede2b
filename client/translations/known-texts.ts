import type { Message } from "./source.ts";

/** The built-in texts that reach the page as data, where `known` looks them up by their English. */
export function knownTexts(): Omit<Message, "context">[] {
  return [];
}
