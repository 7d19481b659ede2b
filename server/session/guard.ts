import { scrypt } from "node:crypto";
import { errorMessage } from "./refusal.ts";
import type { Guard } from "./state.ts";
import { hashToken, newToken } from "./tokens.ts";

/** What somebody shows to pass a guard. */
export interface Pass {
  proof?: string;
  invitation?: string;
}

export const NO_PASSWORD = errorMessage("bad-password", "This session needs its password, or a fresh invitation.");
export const WRONG_PASSWORD = errorMessage("bad-password", "That is not this session's password.");

/**
 * A password becomes its proof on the node that receives it, and goes no further. People choose weak ones, so the hash
 * is a slow one, salted with the join code. It is made off the main thread, where it cannot delay a tick.
 */
export function proofOf(password: string, sessionId: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize(), `tilefray:${sessionId}`, 32, (error, bytes) => {
      if (error) reject(error);
      else resolve(bytes.toString("base64url"));
    });
  });
}

/** A new password comes with a new invitation, so that changing it shuts out those who had the old one. */
export function newGuard(proof: string): Guard {
  return { proofHash: hashToken(proof), invitation: newToken().token };
}

/** Hashes are compared, so that the time it takes says nothing of the secrets. */
export function opens(guard: Guard | null, { proof = "", invitation = "" }: Pass): boolean {
  return !guard || hashToken(proof) === guard.proofHash || hashToken(invitation) === hashToken(guard.invitation);
}
