// `npm run texts`: brings the PO files up to date with the source, and keeps the translations that still apply.

import { LANGUAGES, type Language } from "../browser/lib/languages.ts";
import { readEntries, writeEntries } from "./po-files.ts";
import { template } from "./template.ts";

const wanted = Object.entries(template());
for (const language of Object.keys(LANGUAGES) as Language[]) {
  const old = await readEntries(language);
  const entries = wanted.map(([id, entry]) => {
    const translation = (language === "en" ? entry.message : old[id]?.translation) ?? "";
    return [id, { ...entry, translation, extra: old[id]?.extra }] as const;
  });
  await writeEntries(language, Object.fromEntries(entries));
  const missing = entries.filter(([, { translation }]) => !translation).length;
  console.log(`${language}: ${entries.length} messages, ${missing} to translate`);
}
