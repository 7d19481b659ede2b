import { scrypt } from "node:crypto";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import { errorMessage } from "./refusal.ts";
import type { Guard } from "./state.ts";
import { hashToken, newToken } from "./tokens.ts";

/** What somebody shows to pass a guard. */
interface Shown {
  proof?: string;
  invitation?: string;
}

export const NO_PASSWORD = errorMessage("bad-password", "This session needs its password, or a fresh invitation.");
export const NEW_PASSWORD = errorMessage("bad-password", "The host has set a new password.");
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
export function opens(guard: Guard | null, { proof = "", invitation = "" }: Shown): boolean {
  return !guard || hashToken(proof) === guard.proofHash || hashToken(invitation) === hashToken(guard.invitation);
}

/** It is made from the invitation by a hash, so neither that nor another match's pass can be found from it. */
export function replayPassOf({ invitation }: Guard, matchId: string): string {
  return hashToken(`replay:${invitation}:${matchId}`).slice(0, 22);
}

export function opensReplay(guard: Guard, matchId: string, replayPass: string): boolean {
  return hashToken(replayPass) === hashToken(replayPassOf(guard, matchId));
}

export function withReplayPass(match: MatchSummary, guard: Guard | null): MatchSummary {
  return guard ? { ...match, replayPass: replayPassOf(guard, match.id) } : match;
}
