import { access, chmod, constants, mkdir, open, readdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { causeOf, codeOf, UserError } from "../../shared/errors.ts";
import { SqliteConnection } from "./sqlite-connection.js";

export const DATABASE_NAME = "tilefray.db";
/** The files hold private sessions' codes, invitations and chat. */
export const OWNER_ONLY = 0o600;
const OWNER_BITS = 0o700;
const STICKY_BIT = 0o1000;

/** The folder of a server's SQLite database: kept from other users, locked against other servers, and watched. */
export class DataFolder {
  /** In full. */
  readonly path: string;
  readonly file: string;
  /** Whether this start begins a new database. */
  isNew = false;
  /** What the operator should know, for the log. */
  readonly warnings: string[] = [];
  private readonly lockFile: string;
  private lock: { database: SqliteConnection; identity: string | null } | null = null;
  /** The files that SQLite has open, each with its identity. */
  private readonly watched = new Map<string, string | null>();

  constructor(folder: string) {
    this.path = resolve(folder);
    this.file = join(this.path, DATABASE_NAME);
    this.lockFile = join(this.path, "tilefray.lock");
  }

  /** Makes the folder if it is missing, and takes it for this server. */
  async claim(): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: OWNER_BITS });
    const hasLockFile = (await identityOf(this.lockFile)) !== null;
    if (hasLockFile) await this.takeLock();
    const found = await stat(this.file).catch(() => null);
    this.isNew = !found?.size;
    if (found?.size === 0) this.warnings.push(`${this.file} was empty, so a new database begins in it`);
    if (found) await checkRestore(this.file);
    if (!hasLockFile) {
      if (!this.isNew) requireUnused(this.file);
      await this.takeLock();
    }
    // SQLite gives its other files the database's mode.
    await createPrivately(this.file);
    await this.keepOthersOut();
  }

  /** Called once SQLite has opened its files. */
  async watch(): Promise<void> {
    for (const path of [this.file, `${this.file}-wal`]) this.watched.set(path, await identityOf(path));
  }

  /**
   * Rejects if the next start would not find what is written now: the system lets SQLite write on to a file that has
   * been deleted. A lock file that has gone is only made again.
   */
  async check(): Promise<void> {
    for (const [path, identity] of this.watched) {
      if ((await identityOf(path)) !== identity) throw new Error(`${path} has been deleted, moved or replaced`);
    }
    if ((await sizeOf(this.file)) === 0) throw new Error(`${this.file} has been emptied`);
    if (this.lock && (await identityOf(this.lockFile)) !== this.lock.identity) await this.takeLock();
  }

  release(): void {
    this.lock?.database.close();
    this.lock = null;
  }

  /** The system releases this lock however the process ends. It is on a file of its own, so backups can read the database. */
  private async takeLock(): Promise<void> {
    await createPrivately(this.lockFile);
    const identity = await identityOf(this.lockFile);
    // Two checks may have missed the file at once.
    if (identity === this.lock?.identity) return;
    const database = new SqliteConnection(this.lockFile, { lockWaitMs: 0 });
    try {
      database.exec("pragma journal_mode = MEMORY");
      database.exec("BEGIN EXCLUSIVE");
    } catch (error) {
      database.close();
      throw codeOf(error) === "SQLITE_BUSY" ? inUseError(this.path) : error;
    }
    this.release();
    this.lock = { database, identity };
  }

  private async keepOthersOut(): Promise<void> {
    const entries = await readdir(this.path, { withFileTypes: true });
    const paths = entries.flatMap(({ name }) => (name.startsWith("tilefray.") ? join(this.path, name) : []));
    // Closing a folder such as /tmp or /var/lib would break other programs.
    const hasOtherFolders = entries.some(
      (entry) => entry.isDirectory() && !/^(lost\+found|backups?)$/.test(entry.name),
    );
    const { mode } = await stat(this.path);
    if (!hasOtherFolders && !(mode & STICKY_BIT)) paths.push(this.path);
    else if (mode & 0o077)
      this.warnings.push(`${this.path} is shared, so only Tilefray's files in it are kept from other users`);
    for (const path of paths) {
      await restrict(path).catch((error: unknown) => {
        this.warnings.push(`cannot keep other users out of ${path}: ${causeOf(error)}`);
      });
    }
  }
}

export function inUseError(folder: string): UserError {
  return new UserError(`another server is using ${folder}; choose another --data folder`);
}

/** 0 if it is missing. */
export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => null))?.size ?? 0;
}

/** What tells a file from a later one of the same name. Null if it is missing. */
async function identityOf(path: string): Promise<string | null> {
  const found = await stat(path, { bigint: true }).catch(() => null);
  return found && `${found.dev}:${found.ino}`;
}

/** An existing file is not even opened, since closing it would end this process's locks on it. */
async function createPrivately(path: string): Promise<void> {
  await writeFile(path, "", { flag: "wx", mode: OWNER_ONLY }).catch((error: unknown) => {
    if (codeOf(error) !== "EEXIST") throw error;
  });
}

async function restrict(path: string): Promise<void> {
  const { mode } = await stat(path);
  if (mode & 0o077) await chmod(path, mode & OWNER_BITS);
}

/** Refuses a backup that was put back carelessly. SQLite would apply the old database's log to it, and so damage it. */
async function checkRestore(file: string): Promise<void> {
  await access(file, constants.R_OK | constants.W_OK).catch((error: unknown) => {
    if (codeOf(error) !== "EACCES") throw error;
    throw new UserError(`${file} is read-only to this user; after a restore, give it its folder's owner with chown`);
  });
  if ((await sizeOf(`${file}-wal`)) === 0) return;
  const handle = await open(file);
  const { buffer: header } = await handle.read(Buffer.alloc(20)).finally(() => handle.close());
  // This byte is 1 in a file that has never had a log, as a backup has not.
  if (header[18] === 1) {
    throw new UserError(`${file}-wal is left from the database that was there before the restore; move it away`);
  }
}

/** A server whose lock file has been deleted still has its database open, and that keeps this from locking it. */
function requireUnused(file: string): void {
  const database = new SqliteConnection(file, { lockWaitMs: 0 });
  try {
    database.exec("pragma locking_mode = EXCLUSIVE");
    database.exec("pragma schema_version");
  } catch (error) {
    // Any other fault is explained when the database is opened in earnest.
    if (codeOf(error) === "SQLITE_BUSY") throw inUseError(dirname(file));
  } finally {
    database.close();
  }
}
