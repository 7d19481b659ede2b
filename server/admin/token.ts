import { createHash, timingSafeEqual } from "node:crypto";
import type { Kysely } from "kysely";
import { customAlphabet } from "nanoid";
import { UserError } from "../../shared/errors.ts";
import type { Context } from "../context.ts";
import { recordAction } from "../store/admin-actions.ts";
import type { Tables } from "../store/schema.ts";
import { agreeOn, recall, remember } from "../store/upkeep.ts";

const SHORTEST_SAFE_TOKEN = 16;

/** Letters and digits only, so that a terminal takes all of a link that ends in it. */
function newAdminToken(): string {
  return customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 32)();
}

/** Null if none is given. An empty variable counts as none, and never as a token that anybody could send. */
export function readAdminToken(given: string | undefined): string | null {
  const token = given?.trim() || null;
  if (token === null || /^[ -~]+$/.test(token)) return token;
  throw new UserError("TILEFRAY_ADMIN_TOKEN must be plain ASCII text on one line, since it is sent in a header");
}

/** What `tilefray admin` must know of the server that started last. */
interface LastStart {
  url: string;
  isTokenGiven: boolean;
}

export async function lastStartOf(database: Kysely<Tables>): Promise<LastStart | null> {
  return JSON.parse((await recall(database, "last-start")) ?? "null") as LastStart | null;
}

export function storedAdminToken(database: Kysely<Tables>): Promise<string | undefined> {
  return recall(database, "admin-token");
}

export async function renewAdminToken(database: Kysely<Tables>, at: number): Promise<string> {
  const token = newAdminToken();
  const store = (transaction: Kysely<Tables>): Promise<void> => remember(transaction, "admin-token", token);
  await recordAction(database, { action: "new-token", at }, store, () => "Replaced the console's token.");
  return token;
}

/** The secret that opens the console: the operator's own, or else a random one that all nodes find in the database. */
export class AdminToken {
  private readonly given: string | null;
  private readonly database: Kysely<Tables>;
  private readonly log: Context["log"];
  private stored: string | null = null;

  constructor(given: string | null, database: Kysely<Tables>, { log }: Context) {
    this.given = given;
    this.database = database;
    this.log = log;
    if (given !== null && given.length < SHORTEST_SAFE_TOKEN) {
      log.warn(`TILEFRAY_ADMIN_TOKEN is easy to guess; give it at least ${SHORTEST_SAFE_TOKEN} characters`);
    }
  }

  /** If the database fails, the token that was last read goes on working, so the console can show the failure. */
  async load(): Promise<void> {
    if (this.given !== null) return;
    try {
      this.stored = await agreeOn(this.database, "admin-token", newAdminToken());
    } catch (error) {
      // It may have been replaced, so the caller must try again. But a full disk must not keep the server from starting.
      if (this.stored !== null) throw error;
      this.log.warn({ err: error }, "cannot store a token, so the console is shut until the next start");
    }
  }

  /** A full disk must not keep the server from starting. The last start's address is then the best that is known. */
  async noteStart(url: string): Promise<void> {
    const start: LastStart = { url, isTokenGiven: this.given !== null };
    await remember(this.database, "last-start", JSON.stringify(start)).catch(() => {});
  }

  is(offered: string): boolean {
    const token = this.given ?? this.stored;
    return token !== null && timingSafeEqual(digestOf(offered), digestOf(token));
  }
}

/** Digests have one length, so comparing them tells nothing of the token's. */
function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
