import { Kysely, SqliteDialect } from "kysely";
import { SqliteConnection } from "../../server/store/sqlite-connection.js";

/** Changes a database's file as another program would. */
export function runSql(file, sql) {
  const connection = new SqliteConnection(file);
  try {
    connection.exec(sql);
  } finally {
    connection.close();
  }
}

/** Kysely on a connection of this thread. As through the server's worker, a statement gives rows and nothing else. */
export function kyselyOn(connection) {
  const database = {
    prepare: (sql) => ({ reader: true, all: (parameters) => connection.query(sql, parameters) }),
    close: () => connection.close(),
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

/** All of a database, as the SQL that makes it again. */
export function dumpOf(connection) {
  const schema = connection.query("select type, name, sql from sqlite_master where name not glob 'sqlite_*'");
  const insertsInto = (table) => {
    const values = connection.column("name", `pragma_table_info('${table}')`).map((name) => `quote("${name}")`);
    const rows = connection.column(`concat_ws(',', ${values})`, `"${table}" not indexed`);
    return rows.map((row) => `insert into "${table}" values (${row})`);
  };
  const statements = schema.flatMap(({ type, name }) => (type === "table" ? insertsInto(name) : []));
  return ["begin", ...schema.map(({ sql }) => sql), "pragma defer_foreign_keys = on", ...statements, "commit"].join(
    ";\n",
  );
}

/** A new database in memory, which is empty or holds a dump. */
export function inMemory(dump = "") {
  const connection = new SqliteConnection(":memory:");
  connection.exec(dump);
  return connection;
}
