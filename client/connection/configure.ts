import type { SessionChanges } from "../../shared/protocol/api.ts";
import { type ClientMessage, FILE_KINDS } from "../../shared/protocol/messages.ts";

/** At three bytes a character, a part fits in one message, and so do two small files. */
const PART_LENGTH = 2500;
/** Half of what a server takes from one socket by default. */
const BYTES_PER_MS = 25;

/** Sends a `configure`. Any file that might not fit in it goes ahead in parts. */
export async function sendChanges(send: (message: ClientMessage) => void, changes: SessionChanges): Promise<void> {
  const rest = { ...changes };
  const uploaded = FILE_KINDS.filter((file) => (changes[file]?.length ?? 0) > PART_LENGTH);
  for (const file of uploaded) {
    const whole = changes[file] ?? "";
    delete rest[file];
    for (let at = 0; at < whole.length; at += PART_LENGTH) {
      const text = whole.slice(at, at + PART_LENGTH);
      send({ type: "upload", file, at, text });
      await new Promise((resolve) => setTimeout(resolve, new TextEncoder().encode(text).length / BYTES_PER_MS));
    }
  }
  send({ type: "configure", ...rest, uploaded });
}
