import { once } from "node:events";
import { mkdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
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
import { causeOf, codeOf, UserError } from "../errors.ts";
import { MIGRATION_NAMES, newerVersionError } from "./migrations.ts";
import type { Access, Database, Tables } from "./schema.ts";

export interface Opening {
  file: string;
  lockFile: string;
  knownMigrations: string[];
  /** Only an owner locks the folder. */
  access: Access;
}
export type Request = { sql: string; parameters: readonly unknown[] } | "close";
export type Reply = { rows: unknown[] } | { error: { message: string; code?: string } };

export async function openSqlite(folder: string, access: Access): Promise<Database> {
  const file = join(folder, "tilefray.db");
  const opening: Opening = {
    file,
    lockFile: join(folder, "tilefray.lock"),
    knownMigrations: MIGRATION_NAMES,
    access,
  };
  if (access !== "own") await requireDatabase(folder, file);
  let worker: Worker | undefined;
  try {
    if (access === "own") await mkdir(folder, { recursive: true });
    worker = new Worker(new URL("./sqlite-worker.js", import.meta.url), { workerData: opening, execArgv: [] });
    await replyOf(worker);
  } catch (error) {
    await worker?.terminate();
    throw refusalOf(error, folder, opening);
  }
  const driver = new WorkerDriver(worker);
  const kysely = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new AtomicSqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  return sqliteDatabase(kysely, resolve(file));
}

export function sqliteDatabase(kysely: Kysely<Tables>, place: string): Database {
  return { kysely, place, bytesType: "blob", nowMs: sql`cast(unixepoch('subsec') * 1000 as integer)`, isShared: false };
}

async function requireDatabase(folder: string, file: string): Promise<void> {
  await stat(file).catch((error: unknown) => {
    if (codeOf(error) === "EACCES") throw new UserError(`cannot read ${folder}: ${causeOf(error)}`);
    throw new UserError(`there is no database in ${folder}; name its folder with --data`);
  });
}

export function isDamage(error: unknown): boolean {
  return codeOf(error) === "SQLITE_NOTADB" || codeOf(error).startsWith("SQLITE_CORRUPT");
}

function refusalOf(error: unknown, folder: string, { file, access }: Opening): UserError {
  const code = codeOf(error);
  if (code === "NEWER") return newerVersionError(causeOf(error));
  if (code === "FOREIGN") return new UserError(`${file} is not a Tilefray database; choose another --data folder`);
  if (code === "SQLITE_BUSY") return new UserError(`another server is using ${folder}; choose another --data folder`);
  if (code === "NOT_WRITABLE") {
    return new UserError(`${file} is read-only to this user; after a restore, give it its folder's owner with chown`);
  }
  if (code === "STALE_LOG") {
    return new UserError(`${file}-wal is left from the database that was there before the restore; move it away`);
  }
  if (isDamage(error)) {
    return new UserError(`the database ${file} is damaged; restore a backup, or move it away to start afresh`);
  }
  if (causeOf(error).startsWith("Could not locate the bindings file")) {
    return new UserError(
      "better-sqlite3 was not built; allow its install script, then run: npm rebuild better-sqlite3",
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
  private readonly mutex = new Mutex();
  private failure: Error | undefined;

  constructor(worker: Worker) {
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
    await this.mutex.runExclusive(() => this.ask("close")).finally(() => this.worker.terminate());
    this.failure = new Error("The database is closed.");
  }

  private async ask(request: Request): Promise<unknown[]> {
    if (this.failure) throw this.failure;
    this.worker.postMessage(request);
    return replyOf(this.worker);
  }
}
