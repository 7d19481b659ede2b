import type { ModeName } from "../../../../shared/rules/world.ts";
import { read, update } from "../../state/storage.ts";
import type { MatchChoices } from "./match-request.ts";

// The server never sends a dungeon's or a scenario's file back. So the tab that uploaded one keeps it, to offer it again
// when the host returns to that mode.

type Sent = Pick<MatchChoices, "file" | "fileName" | "rooms">;

export function loadSentFile(code: string, mode: ModeName): Sent | undefined {
  return read<Record<ModeName, Sent>>("sessionStorage", `files.${code}`)[mode];
}

export function saveSentFile(code: string, { mode, file, fileName, rooms, kept }: MatchChoices): void {
  if (kept.includes("file") || kept.includes("map")) return;
  update("sessionStorage", `files.${code}`, { [mode]: { file, fileName, rooms } });
}
