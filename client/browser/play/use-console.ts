import { useRef } from "preact/hooks";
import {
  type ConsoleAction,
  readUpload,
  runConsoleLine,
  STRIKE_MISSED,
  strikeReport,
} from "../../../shared/formats/console.ts";
import { MAX_ROSTER_BYTES } from "../../../shared/formats/roster.ts";
import { download, pickFile } from "../files.ts";
import { type Live, leave } from "./live.ts";
import { useScenes } from "./use-session.ts";

/** A strike that has not landed after this long never will. */
const STRIKE_PATIENCE_TICKS = 10;

/** Returns a function that carries out one line of the roster language. */
export function useConsole(live: Live): (line: string) => void {
  const { connection, feed, talk } = live;
  const strikeOrderedAt = useRef<number | null>(null);
  const print = (lines: readonly string[]): void => {
    // The help is laid out in columns for a terminal, and the log is too narrow for them.
    const text = lines.map((line) => line.trim().replace(/ {2,}/, " – ")).join("\n");
    if (text) talk.note(text.startsWith("ERROR") ? "error" : "reply", text);
  };

  const carryOut = (action: ConsoleAction): void => {
    print(action.lines);
    if (action.send) connection.send(action.send);
    if (action.send?.type === "strike") strikeOrderedAt.current = feed.scene.view.tick;
    if (action.download) download(action.download.name, action.download.text);
    if (action.upload) pickFile(MAX_ROSTER_BYTES, (bytes) => carryOut(readUpload(bytes, feed.scene.view)));
    if (action.leave) leave(live);
  };

  useScenes(feed, ({ view, events }) => {
    if (strikeOrderedAt.current === null || connection.you === null) return;
    const isOverdue = Math.abs(view.tick - strikeOrderedAt.current) > STRIKE_PATIENCE_TICKS;
    const report = strikeReport(events, view, connection.you) ?? (isOverdue ? [STRIKE_MISSED] : null);
    if (!report) return;
    strikeOrderedAt.current = null;
    print(report);
  });

  return (line) => {
    talk.note("command", `> ${line}`);
    carryOut(runConsoleLine(line, { view: feed.scene.view, you: connection.you, host: connection.isHost }));
  };
}
