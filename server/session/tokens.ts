import { createHash } from "node:crypto";
import { customAlphabet, nanoid } from "nanoid";

/** People read codes aloud, so there is no 0, 1, I, L or O. */
export const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

export const newJoinCode = customAlphabet(CODE_LETTERS, CODE_LENGTH);

/** The id of a private match is all that guards its replay, so it is too long to guess. */
export const newMatchId = customAlphabet(CODE_LETTERS.toLowerCase(), 20);

const JOIN_CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** A code as it was typed, in either case, or null if no session could have it. */
export function readJoinCode(typed: string): string | null {
  const code = typed.toUpperCase();
  return JOIN_CODE.test(code) ? code : null;
}

export function newSecret(): string {
  return nanoid(24);
}

/** The server keeps only the hash. A token is random and long, so it needs no salt and no slow hash. */
export function newToken(): { token: string; hash: string } {
  const token = newSecret();
  return { token, hash: hashToken(token) };
}

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** All that the server keeps of a player's key. It is the same in every session, and is shown to nobody. */
export function hashKey(key: string): string {
  return hashToken(`key:${key}`);
}

/** The hash of the mark that all the players and screens of one browser share, if a greeting has it. */
export function browserHashIn(greeting: { type: string; browser?: string }): string | null {
  return greeting.browser === undefined ? null : hashToken(`browser:${greeting.browser}`);
}

/** Stands for an address in the store. It is so short that hundreds of addresses share it, and none can be read back. */
export function payerOf(address: string): string {
  return hashToken(`address:${address}`).slice(0, 4);
}
