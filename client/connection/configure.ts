import type { SessionChanges } from "../../shared/protocol/api.ts";
import { type ClientMessage, FILE_KINDS } from "../../shared/protocol/messages.ts";
import { TilefrayError } from "./api.ts";
import { newLineId } from "./chat-log.ts";
import type { Connection } from "./connection.ts";

/** At three bytes a character, a part fits in one message, and so do two small files. */
const PART_LENGTH = 2500;
/** Half of what a server takes from one socket by default. */
const BYTES_PER_MS = 25;
/** More parts on their way would hold the socket's other messages up, and come in too large a burst after a stall. */
const MAX_UNCONFIRMED = 4;
/** The server forgets the parts of a socket that is lost, so each new socket starts again. */
const MAX_TRIES = 5;
const PATIENCE_SECONDS = 30;
/** The server gives these before it has read a message's id. */
const UNREAD = ["bad-message", "too-large", "rate-limit"];
const UNCHANGED = "The game has not changed.";
const UNKNOWN = "The game may have changed or not.";

export interface ConfigureOptions {
  /** Is told what share of the large files the server has, from 0 to 1. It starts again at 0 on a new socket. */
  onProgress?(share: number): void;
  /** Calls the change off, unless all of it has been sent. */
  signal?: AbortSignal;
}

type Part = Extract<ClientMessage, { type: "upload" }>;

/** The messages of a change. Any file that might not fit in the `configure` goes ahead in parts. */
export function messagesOf(changes: SessionChanges): {
  parts: Part[];
  last: Extract<ClientMessage, { type: "configure" }>;
} {
  const rest = { ...changes };
  const uploaded = FILE_KINDS.filter((file) => (changes[file]?.length ?? 0) > PART_LENGTH);
  const parts: Part[] = [];
  for (const file of uploaded) {
    const whole = changes[file] ?? "";
    delete rest[file];
    for (let at = 0; at < whole.length; at += PART_LENGTH) {
      parts.push({ type: "upload", file, at, text: whole.slice(at, at + PART_LENGTH) });
    }
  }
  return { parts, last: { type: "configure", ...rest, uploaded } };
}

/**
 * Changes the game. It resolves once the connection's `session` and `view` show the change, or rejects with the cause.
 * It is no method of `Connection`, because the page fetches it only for a host who needs it.
 */
export function configure(
  connection: Connection,
  changes: SessionChanges,
  { onProgress, signal }: ConfigureOptions = {},
): Promise<void> {
  const { parts, last } = messagesOf(changes);
  let id = "";
  let tries = 0;
  let sent = 0;
  let confirmed = 0;
  let isAllSent = false;
  let rest: ReturnType<typeof setTimeout> | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve, reject) => {
    function end(error?: unknown): void {
      for (const stop of stops) stop();
      clearTimeout(rest);
      clearTimeout(patience);
      if (error) reject(error);
      else resolve();
    }

    function giveUp(cause: string): void {
      end(new TilefrayError("unreachable", `${cause} ${isAllSent ? UNKNOWN : UNCHANGED}`));
    }

    function renewPatience(): void {
      clearTimeout(patience);
      patience = setTimeout(giveUp, PATIENCE_SECONDS * 1000, `The server has not answered for ${PATIENCE_SECONDS} s.`);
    }

    function sendNext(): void {
      const part = parts[sent];
      if (connection.status !== "open" || isAllSent) return;
      if (confirmed === parts.length) {
        isAllSent = true;
        connection.send({ ...last, id });
      } else if (part && !rest && sent - confirmed < MAX_UNCONFIRMED) {
        sent++;
        connection.send({ ...part, id });
        rest = setTimeout(endRest, new TextEncoder().encode(JSON.stringify(part)).length / BYTES_PER_MS);
      }
    }

    function endRest(): void {
      rest = undefined;
      sendNext();
    }

    function start(): void {
      id = newLineId();
      sent = confirmed = 0;
      if (parts.length > 0) onProgress?.(0);
      sendNext();
    }

    /** A `configure` is not sent twice, since the first may have started a match. */
    function interrupted(): void {
      if (isAllSent) giveUp("The connection was lost before the server answered.");
      else if (++tries === MAX_TRIES) giveUp(`The connection was lost ${MAX_TRIES} times while a file was being sent.`);
    }

    function abort(): void {
      if (!isAllSent) end(signal?.reason);
    }

    const stops = [
      connection.on("receipt", (answered) => {
        if (answered !== id) return;
        if (isAllSent) return end();
        renewPatience();
        confirmed++;
        onProgress?.(confirmed / parts.length);
        sendNext();
      }),
      connection.on("error", (error, refused) => {
        if (refused ? refused === id : UNREAD.includes(error.code)) end(error);
      }),
      connection.on("status", (status, reason) => {
        if (status === "open") start();
        else if (reason) end(reason);
        else if (status === "closed") giveUp("The connection was closed.");
        else interrupted();
      }),
      () => signal?.removeEventListener("abort", abort),
    ];
    signal?.addEventListener("abort", abort);
    renewPatience();
    if (signal?.aborted) abort();
    else if (connection.status === "closed") giveUp("The connection was closed.");
    else start();
  });
}
