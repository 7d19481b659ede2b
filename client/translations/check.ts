// `npm run texts:check [LANGUAGE…]`: fails on any fault in the PO files, and on words that would never reach them.

import { LANGUAGES, type Language } from "../browser/lib/languages.ts";
import { bypassesIn } from "./bypasses.ts";
import { faultsOf } from "./faults.ts";
import { readEntries } from "./po-files.ts";
import { pageSources } from "./source.ts";
import { template } from "./template.ts";

const all = Object.keys(LANGUAGES);
const asked = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = asked.find((language) => !all.includes(language));
if (unknown) {
  console.error(`The page has no language "${unknown}". It has ${all.join(", ")}.`);
  process.exit(2);
}

const wanted = template();
// The operator's console is in English, as the terminal is.
const forPlayers = pageSources().filter(([file]) => !file.startsWith("features/admin/"));
const faults = forPlayers.flatMap((source) => bypassesIn(...source));
for (const language of asked as Language[]) faults.push(...faultsOf(language, await readEntries(language), wanted));
for (const fault of faults) console.error(fault);
console.log(`Messages: ${Object.keys(wanted).length}. Languages: ${asked.length}. Faults: ${faults.length}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
