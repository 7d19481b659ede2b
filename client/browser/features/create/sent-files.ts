import type { ModeName } from "../../../../shared/rules/world.ts";
import { read, update } from "../../state/storage.ts";
import type { MatchChoices } from "./match-request.ts";

// A session never tells a dungeon or a scenario, so only the tab that sent one can offer it again after another mode.

type Sent = Pick<MatchChoices, "file" | "fileName" | "rooms">;

export function loadSentFile(code: string, mode: ModeName): Sent | undefined {
  return read<Record<ModeName, Sent>>("sessionStorage", `files.${code}`)[mode];
}

export function saveSentFile(code: string, { mode, file, fileName, rooms, kept }: MatchChoices): void {
  if (kept.includes("file") || kept.includes("map")) return;
  update("sessionStorage", `files.${code}`, { [mode]: { file, fileName, rooms } });
}
