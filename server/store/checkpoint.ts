import type { Kysely } from "kysely";
import { z } from "zod";
import { describeIssue } from "../../shared/errors.ts";
import { STORED_COMMAND } from "../../shared/formats/stored/commands.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { SessionState } from "../session/state.ts";
import { rulesIn } from "../session/state.ts";
import { type BlobFinder, lacksBlobs, type StoredBlobs, wholeCheckpoint } from "./blobs.ts";
import { STATE } from "./checkpoint-schema.ts";
import type { Tables } from "./schema.ts";
import { STATE_VERSION, type Stored, upgradeCommand, upgradeState } from "./upgrades.ts";

// What recovery reads back. Nothing here is trusted: each reader throws an error that says what is wrong, and where.

export type TickCommands = [tick: number, commands: readonly Command[]];

export interface Checkpoint {
  state: SessionState;
  /** The commands after it have the same version, because a server's first write of any session holds a checkpoint. */
  version: number;
}

const ANY_COMMANDS = z.array(z.looseObject({}));
const ANY_TICKS = z.array(z.tuple([z.int(), ANY_COMMANDS]));
/** The first release wrote no version. */
const ANY_STATE = z.looseObject({
  version: z.int().min(1).max(STATE_VERSION, "is from a newer Tilefray").default(1),
  queued: ANY_COMMANDS,
});

/** A state as it is stored. */
export interface WrittenCheckpoint {
  json: string;
  blobs: StoredBlobs;
}

export function writeCheckpoint(state: SessionState, finder: BlobFinder): WrittenCheckpoint {
  const { rest, blobs } = finder.split(state);
  return { json: JSON.stringify({ version: STATE_VERSION, ...rest }), blobs };
}

export function readCheckpoint(id: string, json: string | undefined): Checkpoint {
  if (json === undefined) throw new RangeError("The session has no checkpoint.");
  if (lacksBlobs(json)) throw new RangeError("A part of the stored checkpoint is missing.");
  const { version, queued, ...stored } = checked("checkpoint", ANY_STATE, JSON.parse(json));
  const state = checked("checkpoint", STATE, { ...upgradeState(stored, version), queued: restored(queued, version) });
  if (state.id !== id) throw new RangeError("The stored checkpoint is another session's.");
  return { state, version };
}

export function readCommands(json: string, version: number): Command[] {
  return restored(checked("commands", ANY_COMMANDS, JSON.parse(json)), version);
}

/** A chunk's commands, by tick. */
export function readTickCommands(json: string, version: number): Map<number, Command[]> {
  const ticks = checked("commands", ANY_TICKS, JSON.parse(json));
  return new Map(ticks.map(([tick, commands]) => [tick, restored(commands, version)]));
}

function restored(commands: readonly Stored[], version: number): Command[] {
  return commands.map((command) => checked("commands", STORED_COMMAND, upgradeCommand(command, version)));
}

function checked<T>(what: string, schema: z.ZodType<T>, stored: unknown): T {
  const result = schema.safeParse(stored);
  if (result.success) return result.data;
  throw new RangeError(`The stored ${what} cannot be read. ${describeIssue(result.error)}`);
}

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
  const { moment, setup } = state.options;
  const stored = state.world ? state.world.rules : (moment?.world ?? setup.ruleset);
  if (!stored || !("$part" in stored)) return rulesIn(state);
  const blob = database.selectFrom("parts").select("json").where("session_id", "=", id);
  const found = await blob.where("hash", "=", String(stored.$part)).executeTakeFirst();
  // The session has changed its game since its checkpoint was read.
  if (!found) return fromWhole();
  if (state.world) return JSON.parse(found.json) as Ruleset;
  if (moment) moment.world = JSON.parse(found.json);
  else setup.ruleset = JSON.parse(found.json);
  return rulesIn(state);
}
