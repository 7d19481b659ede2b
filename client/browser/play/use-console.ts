import { useRef } from "preact/hooks";
import {
  type ConsoleAction,
  type ConsoleContext,
  type Outcome,
  readUpload,
  runConsoleLine,
} from "../../../shared/formats/console.ts";
import { MAX_ROSTER_BYTES } from "../../../shared/formats/roster.ts";
import { download, pickFile } from "../files.ts";
import { type Live, leave } from "./live.ts";
import { useScenes } from "./use-session.ts";

/** An order that has not shown after this long never will. */
const PATIENCE_TICKS = 10;

/** Returns a function that carries out one line of the roster language. */
export function useConsole(live: Live): (line: string) => void {
  const { connection, feed, talk } = live;
  const awaited = useRef<(Outcome & { orderedAt: number })[]>([]);
  const print = (lines: readonly string[]): void => {
    // The help is laid out in columns for a terminal, and the log is too narrow for them.
    const text = lines.map((line) => line.trim().replace(/ {2,}/, " – ")).join("\n");
    if (text) talk.note(text.startsWith("ERROR") ? "error" : "reply", text);
  };

  const carryOut = (action: ConsoleAction): void => {
    print(action.lines);
    if (action.send) connection.send(action.send);
    if (action.outcome) awaited.current.push({ ...action.outcome, orderedAt: feed.scene.view.tick });
    if (action.download) download(action.download.name, action.download.text);
    if (action.upload) pickFile(MAX_ROSTER_BYTES, openRoster, (text) => talk.note("error", text));
    if (action.leave) leave(live);
  };
  const openRoster = (bytes: Uint8Array): void => carryOut(readUpload(bytes, feed.scene.view));

  useScenes(feed, ({ view, events }) => {
    awaited.current = awaited.current.filter(({ report, otherwise, orderedAt }) => {
      const isOverdue = view.match.over || Math.abs(view.tick - orderedAt) > PATIENCE_TICKS;
      const lines = report(events, view) ?? (isOverdue ? [otherwise] : null);
      if (lines) print(lines);
      return !lines;
    });
  });

  return (line) => {
    talk.note("command", `> ${line}`);
    const { you, isHost: host } = connection;
    carryOut(runConsoleLine(line, { view: feed.scene.view, you, host, standstill: standstillOf(connection) }));
  };
}

function standstillOf({ status, session }: Live["connection"]): ConsoleContext["standstill"] {
  if (status !== "open") return "offline";
  if (session?.phase === "lobby") return "lobby";
  return session?.paused ? "paused" : undefined;
}
