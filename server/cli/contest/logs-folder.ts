import { basename, join, resolve } from "node:path";

/** Where the bots' own logs go. Unless another is given, it is beside the folder that is published. */
export function logsFolderOf(out: string, given?: string): string {
  return given ?? join(out, "..", `${basename(resolve(out))}-logs`);
}
