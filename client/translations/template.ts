import { knownTexts } from "./known-texts.ts";
import { type Entries, KNOWN } from "./po-files.ts";
import { idOf, type Message, usesInPage } from "./source.ts";

/** An entry for each of today's messages, with no translation. Those of one file stay together. */
export function template(): Entries {
  const entries: Entries = {};
  const all: (Message & { file?: string })[] = [
    ...usesInPage(),
    ...knownTexts().map((text) => ({ ...text, context: KNOWN })),
  ];
  for (const { message, context, comment, file } of all) {
    const id = idOf({ message, context });
    entries[id] ??= { message, context, translation: "", comments: [], origin: [] };
    const { comments, origin } = entries[id];
    if (comment && !comments?.includes(comment)) comments?.push(comment);
    if (file && !origin?.some(([other]) => other === file)) origin?.push([file]);
  }
  return entries;
}
