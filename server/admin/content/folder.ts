// The folder of `--content`. It is looked through every second, because a file system's notices are lost on network
// drives, in containers, and when the folder itself is replaced. Only a file that has changed is read again.

import { readdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { causeOf } from "../../../shared/errors.ts";
import { MAX_DUNGEON_BYTES } from "../../../shared/formats/dungeon.ts";
import { MAX_MAP_BYTES } from "../../../shared/formats/map.ts";
import { MAX_RULESET_BYTES } from "../../../shared/formats/ruleset.ts";
import { type LocatedError, printable, quoted } from "../../../shared/formats/text.ts";
import type { ContentProblem, FolderReport } from "../../../shared/protocol/submissions.ts";
import type { Cancel } from "../../clock.ts";
import type { Context } from "../../context.ts";
import type { Pool } from "../../pool/pool.ts";
import { nameFrom, OFFERED_KINDS, type Offered, type OfferedKind } from "../../session/options/offered.ts";
import { Refusal } from "../../session/refusal.ts";
import type { Catalog } from "./catalog.ts";
import { sortOf, stemFault, stemOf, titleFrom } from "./file-names.ts";

const LOOK_EVERY_MS = 1000;
/** Every file is held in memory, and is a card in the Create form. */
const MAX_FILES_OF_A_KIND = 200;
const MAX_WARNINGS = 5;
/** The pool gives addresses turns, and the folder takes its own. */
const POOL_TURN = "the content folder";
/** What the parser calls a dungeon that has no name. */
const UNNAMED_DUNGEON = "The Dungeon";

const KINDS: Record<OfferedKind, { folder: string; maxBytes: number }> = {
  map: { folder: "maps", maxBytes: MAX_MAP_BYTES },
  dungeon: { folder: "dungeons", maxBytes: MAX_DUNGEON_BYTES },
  ruleset: { folder: "rules", maxBytes: MAX_RULESET_BYTES },
};

interface Reading {
  value?: Offered["value"];
  /** With a value, they are only warnings. */
  faults: (LocatedError | { line: null; message: string })[];
}

/** What one look through the folder has found. */
interface Scan {
  /** By path. The stamp tells whether the file has changed. */
  readings: Map<string, { stamp: string; reading: Reading }>;
  files: (Offered & { kind: OfferedKind; file: string })[];
  problems: ContentProblem[];
}

export class ContentFolder {
  private readonly path: string;
  private readonly context: Context;
  private readonly pool: Pool;
  private readonly catalog: Catalog;
  private last = emptyScan();
  private isStopped = false;
  private cancel: Cancel | undefined;

  constructor(path: string, context: Context, pool: Pool, catalog: Catalog) {
    this.path = resolve(path);
    this.context = context;
    this.pool = pool;
    this.catalog = catalog;
  }

  get report(): Omit<FolderReport, "node"> {
    const files = this.last.files.map(({ file, name, title }) => ({ file, name, title }));
    return { folder: this.path, files, problems: this.last.problems };
  }

  /** Resolves after the first look. It never rejects. */
  async watch(): Promise<void> {
    try {
      this.adopt(await this.scan());
    } catch (error) {
      if (!this.isStopped) this.context.log.warn({ err: error }, "cannot read the content folder just now");
    }
    if (!this.isStopped) this.cancel = this.context.clock.after(LOOK_EVERY_MS, () => void this.watch());
  }

  stop(): void {
    this.isStopped = true;
    this.cancel?.();
  }

  private async scan(): Promise<Scan> {
    const scan = emptyScan();
    const entries = await this.list(scan, "");
    const folders = OFFERED_KINDS.flatMap((kind) =>
      entries.filter((entry) => entry.toLowerCase() === KINDS[kind].folder).map((folder) => ({ kind, folder })),
    );
    if (folders.length === 0 && entries.some((entry) => sortOf(entry) !== "stray")) {
      note(scan, "", "files are read only from its folders maps, dungeons and rules, and it has none of them");
    }
    for (const entry of entries.filter((name) => sortOf(name) === "text").slice(0, MAX_FILES_OF_A_KIND)) {
      note(scan, entry, "it is not read here; move it into the subfolder maps, dungeons or rules");
    }
    for (const { kind, folder } of folders) {
      const names = (await this.list(scan, folder)).filter((name) => sortOf(name) !== "stray");
      const [firstLeftOut] = names.splice(MAX_FILES_OF_A_KIND);
      for (const name of names) await this.take(scan, kind, `${folder}/${name}`, name);
      if (firstLeftOut === undefined) continue;
      note(
        scan,
        folder,
        `only ${MAX_FILES_OF_A_KIND} files are read, so those from ${quoted(firstLeftOut)} on are not`,
      );
    }
    return scan;
  }

  private async list(scan: Scan, folder: string): Promise<string[]> {
    try {
      return (await readdir(join(this.path, folder))).sort();
    } catch (error) {
      note(scan, folder, unreadable(error));
      return [];
    }
  }

  private async take(scan: Scan, kind: OfferedKind, file: string, fileName: string): Promise<void> {
    const reading = await this.readingOf(scan, kind, file, fileName);
    if (!reading || (!reading.value && sortOf(fileName) === "bare")) return;
    const { value, faults } = reading;
    for (const fault of faults) scan.problems.push({ file, ...fault, isOffered: value !== undefined });
    if (!value) return;
    const stem = stemOf(fileName);
    const name = nameFrom(stem);
    const others = scan.files.filter((other) => other.kind === kind);
    const twin = others.find((other) => other.name === name);
    const fault = this.clashOf(kind, name, twin?.file) ?? stemFault(kind, stem);
    if (fault) return note(scan, file, `${fault}; rename the file`);
    // Files that were made from the same one often keep its name inside.
    const given = "name" in value && value.name !== UNNAMED_DUNGEON ? value.name : undefined;
    const title = given && others.every((other) => other.title !== given) ? given : titleFrom(stem);
    if (this.catalog.isBlocked({ name, title, value })) note(scan, file, "its name is blocked");
    else scan.files.push({ kind, file, name, title, value });
  }

  private clashOf(kind: OfferedKind, name: string, twin: string | undefined): string | null {
    if (twin) return `the name ${quoted(name)} already belongs to ${printable(twin)}`;
    const isAccepted = kind === "map" && this.catalog.hasAccepted(name);
    return isAccepted ? `the name ${quoted(name)} belongs to a map that was accepted from a player` : null;
  }

  /** Null for what is no file. */
  private async readingOf(scan: Scan, kind: OfferedKind, file: string, fileName: string): Promise<Reading | null> {
    const path = join(this.path, file);
    try {
      const found = await stat(path);
      if (!found.isFile()) return null;
      if (sortOf(fileName) === "document") return broken("this is a document; save it as plain text");
      const { maxBytes } = KINDS[kind];
      if (found.size > maxBytes) return broken(`the file is larger than the limit of ${maxBytes / 1024} KiB`);
      const stamp = [found.ino, found.size, found.mtimeMs, found.ctimeMs].join();
      const known = this.last.readings.get(file);
      const reading = known?.stamp === stamp ? known.reading : await this.parse(kind, await readFile(path));
      scan.readings.set(file, { stamp, reading });
      return reading;
    } catch (error) {
      if (this.isStopped) throw error;
      // This is not remembered, so the next look tries again.
      return broken(unreadable(error));
    }
  }

  private async parse(kind: OfferedKind, file: Uint8Array): Promise<Reading> {
    try {
      const result = await this.pool.parseOffered(POOL_TURN, { kind, file });
      if (!result.ok) return { faults: [result.error] };
      return { value: result.value, faults: (result.warnings ?? []).slice(0, MAX_WARNINGS) };
    } catch (error) {
      // A file that takes too long to read would do so again.
      if (error instanceof Refusal && error.code === "bad-request") return broken(error.message);
      throw error;
    }
  }

  /** Each problem is logged once, when it appears. */
  private adopt(scan: Scan): void {
    const { log } = this.context;
    const { last } = this;
    this.last = scan;
    const known = new Set(last.problems.map(sentenceOf));
    for (const problem of scan.problems) {
      const { file, line } = problem;
      if (!known.has(sentenceOf(problem))) log.warn({ folder: this.path, file, line }, sentenceOf(problem));
    }
    const isSame = scan.files.every(({ value }, index) => value === last.files[index]?.value);
    if (isSame && scan.files.length === last.files.length) return;
    this.catalog.setFiles(scan.files);
    log.info({ folder: this.path, files: scan.files.length }, "read the content folder");
  }
}

function emptyScan(): Scan {
  return { readings: new Map(), files: [], problems: [] };
}

function note(scan: Scan, file: string, message: string): void {
  scan.problems.push({ file, line: null, message, isOffered: false });
}

function broken(message: string): Reading {
  return { faults: [{ line: null, message }] };
}

function unreadable(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "it does not exist";
  return code === "ENOTDIR" ? "it is a file, and must be a folder" : `it cannot be read: ${causeOf(error)}`;
}

function sentenceOf({ file, line, message }: ContentProblem): string {
  const place = file === "" ? "the content folder" : `content: ${printable(file)}`;
  return `${place}${line === null ? "" : `, line ${line}`}: ${message}`;
}
