// Reading a large replay takes seconds, and the page has a connection and a chat to keep up meanwhile.

import { parseReplay } from "../../../../shared/formats/replay.ts";
import { type Report, reportOf } from "./report.ts";

export type Answer = { report: Report } | { problem: string };

addEventListener("message", ({ data: file }: MessageEvent<Uint8Array>) => {
  const parsed = parseReplay(file);
  if (!parsed.ok) return postMessage({ problem: parsed.error.message } satisfies Answer);
  // A promise that is rejected would not reach the page's `onerror` by itself.
  reportOf(parsed.value).then((report) => postMessage({ report } satisfies Answer), reportError);
});
