import { shownEndOf } from "../../shared/protocol/admin.ts";
import type { ErrorCode, ErrorMessage } from "../../shared/protocol/messages.ts";

/** A handler throws this before it changes anything, and the sender alone gets it as an `error`. */
export class Refusal extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function errorMessage(code: ErrorCode, message: string): ErrorMessage {
  return { type: "error", code, message };
}

export const KICKED = errorMessage("kicked", "The host removed you from this session.");
export const REPLACED = errorMessage("replaced", "This hero is now being played somewhere else.");
export const SEAT_GONE = errorMessage("unknown-token", "That seat is no longer there. Join again.");

/** What somebody reads whom the operator has removed from the whole server. */
export function bannedUntil(date: number, reason: string): ErrorMessage {
  const [day, time] = new Date(shownEndOf(date)).toISOString().slice(0, 16).split("T");
  const words = `The operator has removed you from this server. You can come back on ${day} at ${time} UTC.`;
  return errorMessage("banned", reason ? [words, `The reason given is “${reason}”.`].join(" ") : words);
}

/** What to tell the sender. Anything but a `Refusal` is a fault of ours, and is thrown on. */
export function refusalOf(error: unknown): ErrorMessage {
  if (error instanceof Refusal) return errorMessage(error.code, error.message);
  throw error;
}

/** What an error needs, to name the message that it refuses. */
export function idOf(message: { type: string; id?: string }): { id?: string } {
  return message.id ? { id: message.id } : {};
}
