import type { ModeName } from "../../../../shared/rules/world.ts";
import { read, update } from "../../state/storage.ts";
import type { MatchChoices } from "./match-request.ts";

// The server never sends a dungeon's or a scenario's file back. So the tab that uploaded one keeps it, to offer it again
// when the host returns to that mode.

type Sent = Pick<MatchChoices, "file" | "fileName" | "rooms">;

export function loadSentFile(code: string, mode: ModeName): Sent | undefined {
  return read<Record<ModeName, Sent>>("sessionStorage", `files.${code}`)[mode];
}

/** Returns a function that puts back what was kept before. */
export function saveSentFile(code: string, { mode, file, fileName, rooms, kept }: MatchChoices): () => void {
  const keep = (sent: Sent | undefined): void => update("sessionStorage", `files.${code}`, { [mode]: sent });
  const earlier = loadSentFile(code, mode);
  if (!kept.includes("file") && !kept.includes("map")) keep({ file, fileName, rooms });
  return () => keep(earlier);
}
