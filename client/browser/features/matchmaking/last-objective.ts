import { personalStore } from "../../state/identity.ts";
import { read, update } from "../../state/storage.ts";

// Play goes on from the objective of the player's latest arena. A newcomer has none.

export function loadLastObjective(): string | undefined {
  return read<{ objective: string }>(personalStore(), "played").objective;
}

export function saveLastObjective(objective: string): void {
  update(personalStore(), "played", { objective });
}
