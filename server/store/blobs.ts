import { createHash } from "node:crypto";
import type { Kysely } from "kysely";
import type { Tables } from "./schema.ts";
import { batchesOf } from "./schema.ts";

// A blob is something in a session's state that stays the same from one checkpoint to the next: a script, a map, a
// dungeon, the rules. It is written once, to the table `parts`, and the checkpoint holds `{"$part":"<hash>"}` for it.

/** By hash. */
export type StoredBlobs = ReadonlyMap<string, unknown>;

/** Leads to the blobs of a value. A list of one stands for every entry. */
type Paths = true | [Paths] | { [field: string]: Paths };

/** What is named here may be replaced, but must never be changed in place: a blob is known again by its identity. */
const PATHS: Paths = {
  options: {
    setup: {
      map: true,
      ruleset: true,
      scenario: { tiles: true, heroes: true, rounds: true, angels: true },
      dungeon: { rooms: true },
    },
    moment: { world: true, real: true },
  },
  cup: { offers: [{ tiles: true }] },
  world: {
    rules: true,
    script: true,
    visits: true,
    rooms: [{ tiles: true, description: true }],
    dungeon: { plans: true, chambers: [{ ground: true }] },
  },
};

/** Anything shorter costs less than a row. */
const MIN_BLOB_LENGTH = 120;
/** Nobody's text can look like this, because the quotes in a JSON string are escaped. */
const REFERENCE = /\{"\$part":"([\w-]+)"\}/g;

/** Takes the blobs out of one session's states. It turns each into JSON only when it first sees it. */
export class BlobFinder {
  private readonly sessionId: string;
  /** The last state's values and their hashes, or null for those that stay in place. */
  private hashes = new Map<unknown, string | null>();

  constructor(sessionId: string) {
    this.sessionId = sessionId;
  }

  split(state: object): { rest: object; blobs: StoredBlobs } {
    const before = this.hashes;
    const blobs = new Map<string, unknown>();
    this.hashes = new Map();
    const rest = replacing(state, PATHS, (value) => {
      const known = this.hashes.has(value) ? this.hashes.get(value) : before.get(value);
      const hash = known === undefined ? this.hashOf(value) : known;
      this.hashes.set(value, hash);
      if (hash === null) return value;
      blobs.set(hash, value);
      return { $part: hash };
    });
    return { rest: rest as object, blobs };
  }

  /** The session's id goes in, so that no two sessions have the same hash, and each can delete its own. */
  private hashOf(value: unknown): string | null {
    const json = JSON.stringify(value);
    if (json.length < MIN_BLOB_LENGTH) return null;
    return createHash("sha256").update(this.sessionId).update(json).digest("base64url").slice(0, 22);
  }
}

/** Copies only what lies on the paths. */
function replacing(value: unknown, paths: Paths, replace: (blob: unknown) => unknown): unknown {
  if (value === undefined || value === null) return value;
  if (paths === true) return replace(value);
  if (Array.isArray(paths)) return (value as unknown[]).map((entry) => replacing(entry, paths[0], replace));
  const copy: Record<string, unknown> = { ...value };
  for (const [field, below] of Object.entries(paths)) copy[field] = replacing(copy[field], below, replace);
  return copy;
}

export function lacksBlobs(checkpoint: string): boolean {
  return checkpoint.search(REFERENCE) >= 0;
}

/** A session's checkpoint with its blobs in place. One statement reads them all, so that no write comes in between. */
export async function wholeCheckpoint(database: Kysely<Tables>, id: string): Promise<string | undefined> {
  const rows = await database
    .selectFrom("checkpoints")
    .select(["session_id as name", "state as json"])
    .where("session_id", "=", id)
    .unionAll(database.selectFrom("parts").select(["hash as name", "json"]).where("session_id", "=", id))
    .execute();
  const texts = new Map(rows.map(({ name, json }) => [name, json]));
  return texts.get(id)?.replace(REFERENCE, (reference, hash: string) => texts.get(hash) ?? reference);
}

/** Leaves each of these sessions with just these blobs. Only those that the database lacks are sent to it. */
export async function saveBlobs(database: Kysely<Tables>, bySession: ReadonlyMap<string, StoredBlobs>): Promise<void> {
  if (bySession.size === 0) return;
  const ids = [...bySession.keys()];
  const rows = await database
    .selectFrom("parts")
    .select(["session_id", "hash"])
    .where("session_id", "in", ids)
    .execute();
  const unused = rows.flatMap(({ session_id: id, hash }) => (bySession.get(id)?.has(hash) ? [] : hash));
  for (const hashes of batchesOf(unused)) {
    await database.deleteFrom("parts").where("session_id", "in", ids).where("hash", "in", hashes).execute();
  }
  const stored = new Set(rows.map(({ hash }) => hash));
  const missing = [...bySession].flatMap(([id, blobs]) =>
    [...blobs].flatMap(([hash, blob]) =>
      stored.has(hash) ? [] : { session_id: id, hash, json: JSON.stringify(blob) },
    ),
  );
  for (const batch of batchesOf(missing)) await database.insertInto("parts").values(batch).execute();
}
