// Reading a large replay takes seconds, and the page has a connection and a chat to keep up meanwhile.

import { parseReplay } from "../../../../shared/formats/replay.ts";
import { type Report, reportOf } from "./report.ts";

export type Answer = { report: Report } | { problem: string };

addEventListener("message", ({ data: file }: MessageEvent<Uint8Array>) => {
  const parsed = parseReplay(file);
  postMessage((parsed.ok ? { report: reportOf(parsed.value) } : { problem: parsed.error.message }) satisfies Answer);
});
