import { readLimited } from "../../client/terminal/files.ts";
import { UserError } from "../../shared/errors.ts";
import { MAX_REPLAY_BYTES, parseReplay, type Replay } from "../../shared/formats/replay.ts";

export const REPLAY_FILE = "a .tilefray file, as a contest saves it or the page downloads it";

export async function readReplay(path: string): Promise<{ file: Uint8Array; replay: Replay }> {
  const file = await readLimited(path, MAX_REPLAY_BYTES);
  const replay = parseReplay(file);
  if (!replay.ok) throw new UserError(`${path}: ${replay.error.message}`);
  return { file, replay: replay.value };
}
