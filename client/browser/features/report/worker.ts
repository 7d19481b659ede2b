// Reading a large replay takes seconds, and the page has a connection and a chat to keep up meanwhile.

import { parseReplay } from "../../../../shared/formats/replay.ts";
import { activate, type Catalog } from "../../lib/i18n.ts";
import type { Language } from "../../lib/languages.ts";
import { type Report, reportOf } from "./report.ts";

/** The highlights are put into words here, so the page's language comes along. */
export interface Question {
  file: Uint8Array;
  language: Language;
  catalog: Catalog;
}

export type Answer = { report: Report } | { problem: string };

addEventListener("message", ({ data: { file, language, catalog } }: MessageEvent<Question>) => {
  activate(language, catalog);
  const parsed = parseReplay(file);
  if (!parsed.ok) return postMessage({ problem: parsed.error.message } satisfies Answer);
  // A promise that is rejected would not reach the page's `onerror` by itself.
  reportOf(parsed.value).then((report) => postMessage({ report } satisfies Answer), reportError);
});
