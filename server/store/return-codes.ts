import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import { type Identity, RETURN_CODE_LENGTH } from "../../shared/protocol/identity.ts";
import { DAY_MS } from "../session/options/daily.ts";
import { CODE_LETTERS, hashKey } from "../session/tokens.ts";
import type { Tables } from "./schema.ts";

const MAX_CODES = 10_000;
/** As long as the cookie that keeps a player at a lasting address. */
const LIFE_MS = 400 * DAY_MS;
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * A browser keeps its key for one address, and a tunnel's address changes. A return code is short enough to write down,
 * and fetches the key at the next address. The key is encrypted with the code, and the code is not stored.
 */
export class ReturnCodes {
  private readonly database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.database = database;
  }

  /** Stores or renews a player's code. Null if there is no room for another. */
  async keep(identity: Identity, date: number): Promise<string | null> {
    const code = codeOf(identity.key);
    const keyHash = hashKey(identity.key);
    const row = { code_hash: hashOf(code), sealed: seal(identity, code), expires_at: date + LIFE_MS };
    const renewal = this.database.updateTable("return_codes").set(row).where("key_hash", "=", keyHash);
    if (await renewal.returning("key_hash").executeTakeFirst()) return code;
    if (await this.isFull()) await this.removeUnused();
    if (await this.isFull()) return null;
    const insertion = this.database.insertInto("return_codes").values({ ...row, key_hash: keyHash });
    await insertion.onConflict((conflict) => conflict.doNothing()).execute();
    return code;
  }

  /** The code may be in either case, with any dashes and spaces. */
  async find(typed: string, date: number): Promise<Identity | null> {
    const code = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, "");
    const query = this.database.selectFrom("return_codes").select("sealed").where("expires_at", ">", date);
    const row = await query.where("code_hash", "=", hashOf(code)).executeTakeFirst();
    return row ? unseal(row.sealed, code) : null;
  }

  /** Resolves to how many were removed. */
  async expire(date: number): Promise<number> {
    const removal = this.database.deleteFrom("return_codes").where("expires_at", "<=", date);
    return (await removal.returning("key_hash").execute()).length;
  }

  private async isFull(): Promise<boolean> {
    const codes = this.database.selectFrom("return_codes").select("key_hash");
    return (
      (await codes
        .limit(1)
        .offset(MAX_CODES - 1)
        .executeTakeFirst()) !== undefined
    );
  }

  /** Anybody can make keys. Those with no rating and no match give way, so that a flood shuts nobody out for long. */
  private async removeUnused(): Promise<void> {
    await this.database
      .deleteFrom("return_codes")
      .where("key_hash", "not in", this.database.selectFrom("players").select("players.key_hash"))
      .where("key_hash", "not in", this.database.selectFrom("appearances").select("appearances.key_hash"))
      .execute();
  }
}

/** Each purpose gets a digest of its own, so that the stored ones tell nothing of the others. */
function digestOf(purpose: string, secret: string): Buffer {
  return createHash("sha256").update(`return code ${purpose}:${secret}`).digest();
}

/** It follows from the key, so a player has the same code on every evening and every device. */
function codeOf(key: string): string {
  const bytes = digestOf("letters", key).subarray(0, RETURN_CODE_LENGTH);
  return Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]).join("");
}

function hashOf(code: string): string {
  return digestOf("hash", code).toString("base64url");
}

function seal({ key, name }: Identity, code: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, digestOf("cipher", code), nonce);
  const text = [cipher.update(JSON.stringify({ key, name })), cipher.final()];
  return Buffer.concat([nonce, ...text, cipher.getAuthTag()]).toString("base64url");
}

function unseal(sealed: string, code: string): Identity {
  const bytes = Buffer.from(sealed, "base64url");
  const decipher = createDecipheriv(CIPHER, digestOf("cipher", code), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  return JSON.parse(text.toString()) as Identity;
}
