import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { UserError } from "../../../shared/errors.ts";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { MB } from "../sandbox/limits.ts";

// Paths on disk are kept as bytes, because a zip from Windows unpacks to names that are not UTF-8.

export interface Entry {
  name: string;
  source: Buffer;
  /** Of a link itself, and not of what it leads to. */
  stats: Stats;
}

export interface Listing {
  /** Each with its path within the folder, which has `/` between its parts. Their order depends only on those paths. */
  files: { path: string; source: Buffer }[];
  /** Links that lead out of the folder, to nothing, or round in a circle. */
  strayLinks: string[];
}

const MAX_ENTRIES = 10_000;
const MAX_BYTES = 100 * MB;
/** What archivers, file managers and tools leave behind. */
const LITTER = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\.idea|\.vscode|__pycache__)$/s;

export function entriesOf(folder: Buffer): Entry[] {
  return readdirSync(folder, { encoding: "buffer" })
    .sort(Buffer.compare)
    .map((bytes) => ({
      name: isUtf8(bytes) ? String(bytes) : decodeText(bytes),
      source: Buffer.concat([folder, Buffer.from(sep), bytes]),
    }))
    .filter(({ name }) => !LITTER.test(name))
    .map((entry) => ({ ...entry, stats: lstatSync(entry.source) }));
}

/** The files of one bot. A link counts as what it leads to, as long as that is in the same folder. */
export function listFiles(folder: Buffer): Listing {
  const listing: Listing = { files: [], strayLinks: [] };
  const root = realPathOf(folder);
  let [entries, bytes] = [0, 0];
  const visit = (inner: Buffer, prefix: string): void => {
    for (const entry of entriesOf(inner)) {
      const { source } = entry;
      const path = prefix + entry.name;
      if (++entries > MAX_ENTRIES) throw new UserError(`it has more than ${MAX_ENTRIES.toLocaleString("en")} files`);
      const isLink = entry.stats.isSymbolicLink();
      const target = isLink ? realPathOf(source) : "";
      if (isLink && (!target.startsWith(root) || realPathOf(inner).startsWith(target))) {
        listing.strayLinks.push(path);
        continue;
      }
      const stats = isLink ? statSync(source) : entry.stats;
      // A virtual environment is large, and works only on the machine that made it.
      if (stats.isDirectory() && !isVirtualEnvironment(source)) visit(source, `${path}/`);
      if (!stats.isFile()) continue;
      bytes += stats.size;
      if (bytes > MAX_BYTES) throw new UserError(`its files come to more than ${MAX_BYTES / MB} MB`);
      listing.files.push({ path, source });
    }
  };
  visit(folder, "");
  return listing;
}

export function isVirtualEnvironment(folder: Buffer): boolean {
  return existsSync(Buffer.concat([folder, Buffer.from(`${sep}pyvenv.cfg`)]));
}

/** For comparing only. It ends with a separator, or is empty if the path leads nowhere. */
function realPathOf(path: Buffer): string {
  try {
    return realpathSync.native(path, "latin1") + sep;
  } catch {
    return "";
  }
}
