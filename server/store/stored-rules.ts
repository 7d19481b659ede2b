import type { Kysely } from "kysely";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import { rulesIn, type SessionState } from "../session/state.ts";
import { wholeCheckpoint } from "./blobs.ts";
import { readCheckpoint } from "./checkpoint.ts";
import type { Tables } from "./schema.ts";
import { STATE_VERSION } from "./upgrades.ts";

/**
 * The rules of a session that runs on another node. Anybody may ask for them, so only they are read and nothing is
 * checked: a whole checkpoint may hold megabytes of script. One from an older release has to be upgraded whole.
 */
export async function storedRules(database: Kysely<Tables>, id: string): Promise<Ruleset | null> {
  const checkpoint = database.selectFrom("checkpoints").select("state").where("session_id", "=", id);
  const row = await checkpoint.executeTakeFirst();
  if (!row) return null;
  const { version, ...state } = JSON.parse(row.state) as SessionState & { version?: number };
  const fromWhole = async (): Promise<Ruleset> =>
    rulesIn(readCheckpoint(id, await wholeCheckpoint(database, id)).state);
  if (version !== STATE_VERSION) return fromWhole();
  const stored = state.world ? state.world.rules : state.options.setup.ruleset;
  if (!stored || !("$part" in stored)) return rulesIn(state);
  const part = database.selectFrom("parts").select("json").where("session_id", "=", id);
  const found = await part.where("hash", "=", String(stored.$part)).executeTakeFirst();
  // The session has changed its game since its checkpoint was read.
  if (!found) return fromWhole();
  if (state.world) return JSON.parse(found.json) as Ruleset;
  state.options.setup.ruleset = JSON.parse(found.json);
  return rulesIn(state);
}
