import { createHash, timingSafeEqual } from "node:crypto";
import type { Kysely } from "kysely";
import { customAlphabet } from "nanoid";
import { UserError } from "../../shared/errors.ts";
import type { Context } from "../context.ts";
import type { Tables } from "../store/schema.ts";
import { agreeOn } from "../store/upkeep.ts";

const SHORTEST_SAFE_TOKEN = 16;

/** Letters and digits only, so that a terminal takes all of a link that ends in it. */
export function newAdminToken(): string {
  return customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 32)();
}

/** Null if none is given. An empty variable counts as none, and never as a token that anybody could send. */
export function readAdminToken(given: string | undefined): string | null {
  const token = given?.trim() || null;
  if (token === null || /^[ -~]+$/.test(token)) return token;
  throw new UserError("TILEFRAY_ADMIN_TOKEN must be plain ASCII text on one line, since it is sent in a header");
}

/** The secret that opens the console: the operator's own, or else a random one that all nodes find in the database. */
export class AdminToken {
  private readonly given: string | null;
  private readonly database: Kysely<Tables>;
  private stored: string | null = null;

  constructor(given: string | null, database: Kysely<Tables>, { log }: Context) {
    this.given = given;
    this.database = database;
    if (given !== null && given.length < SHORTEST_SAFE_TOKEN) {
      log.warn(`TILEFRAY_ADMIN_TOKEN is easy to guess; give it at least ${SHORTEST_SAFE_TOKEN} characters`);
    }
  }

  /** If the database fails, the token that was last read goes on working, so the console can show the failure. */
  async load(): Promise<void> {
    if (this.given !== null) return;
    this.stored = await agreeOn(this.database, "admin-token", newAdminToken()).catch(() => this.stored);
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
