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
