import { once } from "node:events";
import { stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Worker } from "node:worker_threads";
import { Mutex } from "async-mutex";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import { causeOf, codeOf, UserError } from "../../shared/errors.ts";
import { DATABASE_NAME, DataFolder, inUseError } from "./data-folder.ts";
import { isSmall, makeRoomToOpen, type Rescue } from "./disk-space.ts";
import { MIGRATION_NAMES, newerVersionError } from "./migrations.ts";
import type { Access, Database, Tables } from "./schema.ts";
import { takeSqliteThread } from "./sqlite-thread.ts";

/** The worker's first message. All later ones are requests. */
export interface Opening {
  file: string;
  knownMigrations: string[];
  access: Access;
  /** Whether to look for damage in all of the file before it is used. */
  checksWhole: boolean;
}
export type Request = { sql: string; parameters: readonly unknown[] } | "close";
export type Reply = { rows: unknown[] } | { error: { message: string; code?: string } };

/** A database that a server has opened, and whose folder it holds. */
interface OwnedSqlite extends Database {
  folder: DataFolder;
  /** False if it was too large to be checked for damage as it was opened. */
  isChecked: boolean;
}

export function isUnchecked(database: Database | OwnedSqlite): boolean {
  return "isChecked" in database && !database.isChecked;
}

export function folderOf(database: Database | OwnedSqlite): DataFolder | null {
  return "folder" in database ? database.folder : null;
}

export async function openSqlite(path: string, access: Access, rescue?: Rescue): Promise<Database | OwnedSqlite> {
  const file = resolve(path, DATABASE_NAME);
  const opening: Opening = { file, knownMigrations: MIGRATION_NAMES, access, checksWhole: await isSmall(file) };
  const folder = access === "own" ? new DataFolder(path) : null;
  if (!folder) await requireDatabase(file);
  let worker: Worker | undefined;
  try {
    if (folder) {
      await folder.claim();
      await makeRoomToOpen(folder, rescue);
    }
    worker = takeSqliteThread();
    worker.postMessage(opening);
    await replyOf(worker);
    await folder?.watch();
  } catch (error) {
    await worker?.terminate();
    folder?.release();
    throw refusalOf(error, opening);
  }
  const driver = new WorkerDriver(worker, folder);
  const kysely = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new AtomicSqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  return { ...sqliteDatabase(kysely, file), ...(folder && { folder, isChecked: opening.checksWhole }) };
}

export function sqliteDatabase(kysely: Kysely<Tables>, place: string): Database {
  return { kysely, place, bytesType: "blob", nowMs: sql`cast(unixepoch('subsec') * 1000 as integer)`, isShared: false };
}

async function requireDatabase(file: string): Promise<void> {
  const folder = dirname(file);
  await stat(file).catch((error: unknown) => {
    if (codeOf(error) === "EACCES") throw new UserError(`cannot read ${folder}: ${causeOf(error)}`);
    throw new UserError(`there is no database in ${folder}; name its folder with --data`);
  });
}

export function isDamage(error: unknown): boolean {
  return codeOf(error) === "SQLITE_NOTADB" || codeOf(error) === "SQLITE_CORRUPT";
}

export function damageError(file: string): UserError {
  return new UserError(`the database ${file} is damaged; restore a backup, or move it away to start afresh`);
}

function refusalOf(error: unknown, { file, access }: Opening): UserError {
  if (error instanceof UserError) return error;
  const folder = dirname(file);
  const code = codeOf(error);
  if (code === "NEWER") return newerVersionError(causeOf(error));
  if (code === "FOREIGN") return new UserError(`${file} is not a Tilefray database; choose another --data folder`);
  if (code === "SQLITE_BUSY") return inUseError(folder);
  if (access === "own" && (code === "SQLITE_FULL" || code === "SQLITE_IOERR_SHMSIZE")) {
    return new UserError(`the disk of ${folder} is full; free some room, or start with a lower --keep-days`);
  }
  if (isDamage(error)) return damageError(file);
  if (causeOf(error).startsWith("No native build was found")) {
    return new UserError(
      "there is no ready-made SQLite for this machine; with a C++ compiler, run: npm rebuild @photostructure/sqlite",
    );
  }
  if (access === "read") return new UserError(`cannot read ${file}: ${causeOf(error)}`);
  return new UserError(`cannot keep data in ${folder}: ${causeOf(error)}`);
}

async function replyOf(worker: Worker): Promise<unknown[]> {
  const [reply] = (await once(worker, "message")) as [Reply];
  if ("error" in reply) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
  return reply.rows;
}

/** SQLite can change its schema inside a transaction, so a migration that is killed leaves nothing half done. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely's way to the worker. There is one connection, which its users take in turn. */
class WorkerDriver implements Driver, DatabaseConnection {
  private readonly worker: Worker;
  private readonly folder: DataFolder | null;
  private readonly mutex = new Mutex();
  private failure: Error | undefined;

  constructor(worker: Worker, folder: DataFolder | null) {
    this.folder = folder;
    this.worker = worker;
    worker.on("error", (error) => {
      this.failure = error;
    });
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    await this.mutex.acquire();
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.mutex.release();
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.folder?.check();
    await this.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("rollback"));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return { rows: (await this.ask({ sql, parameters })) as Row[] };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async destroy(): Promise<void> {
    await this.mutex
      .runExclusive(() => this.ask("close"))
      .finally(() => this.worker.terminate())
      .finally(() => this.folder?.release());
    this.failure = new Error("The database is closed.");
  }

  private async ask(request: Request): Promise<unknown[]> {
    if (this.failure) throw this.failure;
    this.worker.postMessage(request);
    return replyOf(this.worker);
  }
}
