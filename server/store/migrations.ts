import { type Migration, Migrator, sql } from "kysely";
import { causeOf, codeOf, UserError } from "../../shared/errors.ts";
import type { Database, Migrating } from "./schema.ts";

const DUPLICATE_TABLE = "42P07";
const IN_USE =
  "another program's tables are in the way; give Tilefray a database of its own, or a schema that is first on its role's search_path";

/** Numbered, and never changed once released: a later version adds the next. */
function migrationsFor({ bytesType }: Pick<Database, "bytesType">): Record<string, Migration> {
  return {
    "001-sessions-and-matches": {
      async up({ schema }) {
        await schema
          .createTable("sessions")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("owner", "text", (column) => column.notNull())
          .addColumn("epoch", "integer", (column) => column.notNull())
          .addColumn("lease_until", "bigint", (column) => column.notNull())
          .addColumn("public", "integer", (column) => column.notNull())
          .addColumn("summary", "text", (column) => column.notNull())
          .execute();
        await schema
          .createTable("checkpoints")
          .addColumn("session_id", "text", (column) => column.primaryKey())
          .addColumn("rules_version", "integer", (column) => column.notNull())
          .addColumn("state", "text", (column) => column.notNull())
          .execute();
        await schema
          .createTable("chunks")
          .addColumn("session_id", "text", (column) => column.notNull())
          .addColumn("match_id", "text", (column) => column.notNull())
          .addColumn("last_tick", "integer", (column) => column.notNull())
          .addColumn("commands", "text", (column) => column.notNull())
          .addColumn("frames", bytesType, (column) => column.notNull())
          .addPrimaryKeyConstraint("chunks_key", ["session_id", "match_id", "last_tick"])
          .execute();
        await schema
          .createTable("matches")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("session_id", "text", (column) => column.notNull())
          .addColumn("public", "integer", (column) => column.notNull())
          .addColumn("finished_at", "bigint", (column) => column.notNull())
          .addColumn("summary", "text", (column) => column.notNull())
          .addColumn("frames", bytesType, (column) => column.notNull())
          .execute();
        await schema.createIndex("matches_by_session").on("matches").column("session_id").execute();
        await schema.createIndex("matches_by_time").on("matches").column("finished_at").execute();
      },
    },
    "002-faults": {
      async up({ schema }) {
        await schema
          .createTable("faults")
          .addColumn("session_id", "text", (column) => column.primaryKey())
          .addColumn("set_aside_at", "bigint", (column) => column.notNull())
          .addColumn("cause", "text", (column) => column.notNull())
          .addColumn("commands", "text", (column) => column.notNull())
          .execute();
      },
    },
    "003-guards": {
      async up({ schema }) {
        await schema
          .createTable("guards")
          .addColumn("session_id", "text", (column) => column.primaryKey())
          .addColumn("guard", "text", (column) => column.notNull())
          .execute();
      },
    },
    "004-ladder": {
      async up({ schema }) {
        await schema
          .createTable("players")
          .addColumn("key_hash", "text", (column) => column.primaryKey())
          .addColumn("id", "text", (column) => column.notNull().unique())
          .addColumn("name", "text", (column) => column.notNull())
          .addColumn("mu", "double precision", (column) => column.notNull())
          .addColumn("sigma", "double precision", (column) => column.notNull())
          .addColumn("rating", "integer", (column) => column.notNull())
          .addColumn("matches", "integer", (column) => column.notNull())
          .addColumn("wins", "integer", (column) => column.notNull())
          .execute();
        await schema.createIndex("players_by_rating").on("players").columns(["rating desc", "id"]).execute();
        await schema
          .createTable("rating_counts")
          .addColumn("rating", "integer", (column) => column.primaryKey())
          .addColumn("players", "integer", (column) => column.notNull())
          .execute();
        await schema
          .createTable("appearances")
          .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
          .addColumn("key_hash", "text", (column) => column.notNull())
          .addColumn("finished_at", "bigint", (column) => column.notNull())
          .addColumn("hero", "integer", (column) => column.notNull())
          .addColumn("rating_before", "integer")
          .addColumn("rating_after", "integer")
          .addPrimaryKeyConstraint("appearances_key", ["match_id", "key_hash"])
          .execute();
        await schema.createIndex("appearances_by_key").on("appearances").columns(["key_hash", "finished_at"]).execute();
        await schema
          .createTable("forgotten")
          .addColumn("key_hash", "text", (column) => column.primaryKey())
          .addColumn("forgotten_at", "bigint", (column) => column.notNull())
          .execute();
      },
    },
    "005-transfers": {
      async up({ schema }) {
        await schema
          .createTable("transfers")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("sealed", "text", (column) => column.notNull())
          .addColumn("expires_at", "bigint", (column) => column.notNull())
          .execute();
      },
    },
    "006-summaries": {
      async up({ schema }) {
        await schema
          .createTable("summaries")
          .addColumn("session_id", "text", (column) =>
            column.primaryKey().references("sessions.id").onDelete("cascade"),
          )
          .addColumn("public", "integer", (column) => column.notNull())
          .addColumn("summary", "text", (column) => column.notNull())
          .execute();
        // This makes the epoch part of a key, which a write's `for key share` keeps from changing.
        await schema.createIndex("sessions_by_epoch").unique().on("sessions").columns(["id", "epoch"]).execute();
      },
    },
    "007-parts": {
      async up({ schema }) {
        await schema
          .createTable("parts")
          .addColumn("session_id", "text", (column) =>
            column.notNull().references("checkpoints.session_id").onDelete("cascade"),
          )
          .addColumn("hash", "text", (column) => column.notNull())
          .addColumn("json", "text", (column) => column.notNull())
          .addPrimaryKeyConstraint("parts_key", ["session_id", "hash"])
          .execute();
      },
    },
    "008-daily": {
      async up({ schema }) {
        await schema
          .createTable("daily_seeds")
          .addColumn("day", "text", (column) => column.primaryKey())
          .addColumn("seed", "bigint", (column) => column.notNull())
          .execute();
        await schema
          .createTable("daily_runs")
          .addColumn("day", "text", (column) => column.notNull())
          .addColumn("match_id", "text", (column) => column.notNull())
          .addColumn("entry", "text", (column) => column.notNull())
          .addPrimaryKeyConstraint("daily_runs_key", ["day", "match_id"])
          .execute();
      },
    },
    "009-upkeep": {
      async up(database) {
        const { schema } = database;
        // The first release listed a session in its row of `sessions`, and stored the version of its rules apart.
        await sql`
          insert into summaries (session_id, public, summary)
          select id, public, summary from sessions where id not in (select session_id from summaries)`.execute(
          database,
        );
        await schema.alterTable("sessions").dropColumn("public").execute();
        await schema.alterTable("sessions").dropColumn("summary").execute();
        await schema.alterTable("checkpoints").dropColumn("rules_version").execute();
        await schema.alterTable("matches").addColumn("payer", "text").execute();
        await schema.createIndex("matches_by_payer").on("matches").columns(["payer", "finished_at"]).execute();
        await schema
          .createTable("upkeep")
          .addColumn("name", "text", (column) => column.primaryKey())
          .addColumn("value", "text", (column) => column.notNull())
          .execute();
      },
    },
    "010-private-matches": {
      async up(database) {
        await database.schema
          .createTable("private_matches")
          .addColumn("match_id", "text", (column) => column.primaryKey().references("matches.id").onDelete("cascade"))
          .addColumn("session_id", "text", (column) => column.notNull())
          .addColumn("guard", "text")
          .addColumn("sealed", "integer", (column) => column.notNull())
          .execute();
        await database.schema.createIndex("private_by_session").on("private_matches").column("session_id").execute();
        // Until now a session's guard held for all its matches. A later public match shows that the code was listed.
        await sql`
          insert into private_matches (match_id, session_id, guard, sealed)
          select matches.id, matches.session_id, guards.guard,
            case when summaries.public = 1 or exists (
              select 1 from matches later
              where later.session_id = matches.session_id and later.public = 1 and later.finished_at > matches.finished_at
            ) then 1 else 0 end
          from matches
            left join guards on guards.session_id = matches.session_id
            left join summaries on summaries.session_id = matches.session_id
          where matches.public = 0 or guards.guard is not null`.execute(database);
      },
    },
    "011-listed-players": {
      async up({ schema }) {
        // Those who are on the leaderboard stay on it.
        await schema
          .alterTable("players")
          .addColumn("listed", "integer", (column) => column.notNull().defaultTo(1))
          .execute();
        await schema.dropIndex("players_by_rating").execute();
        await schema.createIndex("listed_by_rating").on("players").columns(["listed", "rating desc", "id"]).execute();
        await schema.alterTable("appearances").addColumn("unrated", "text").execute();
        await schema.alterTable("appearances").addColumn("played_from", "bigint").execute();
        await schema.alterTable("appearances").addColumn("played_until", "bigint").execute();
      },
    },
    "012-return-codes": {
      async up({ schema }) {
        await schema
          .createTable("return_codes")
          .addColumn("key_hash", "text", (column) => column.primaryKey())
          .addColumn("code_hash", "text", (column) => column.notNull().unique())
          .addColumn("sealed", "text", (column) => column.notNull())
          .addColumn("expires_at", "bigint", (column) => column.notNull())
          .execute();
      },
    },
    "013-admin": {
      async up({ schema }) {
        await schema
          .createTable("admin_actions")
          .addColumn("id", "integer", (column) => column.primaryKey())
          .addColumn("at", "bigint", (column) => column.notNull())
          .addColumn("action", "text", (column) => column.notNull())
          .addColumn("detail", "text", (column) => column.notNull())
          .execute();
        await schema
          .createTable("bans")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("name", "text", (column) => column.notNull())
          .addColumn("key_hash", "text")
          .addColumn("browser_hash", "text")
          .addColumn("address", "text")
          .addColumn("reason", "text", (column) => column.notNull())
          .addColumn("at", "bigint", (column) => column.notNull())
          .addColumn("until", "bigint", (column) => column.notNull())
          .execute();
        await schema
          .alterTable("sessions")
          .addColumn("ending", "integer", (column) => column.notNull().defaultTo(0))
          .execute();
      },
    },
    "014-history": {
      async up({ schema }) {
        // With these, no list and no sum has to look at the rows of matches that it does not show.
        for (const by of ["session", "time", "payer"]) await schema.dropIndex(`matches_by_${by}`).execute();
        const index = (name: string) => schema.createIndex(name).on("matches");
        await index("matches_by_session").columns(["session_id", "finished_at"]).execute();
        await index("matches_by_time").columns(["finished_at", "id"]).execute();
        await index("matches_by_public").columns(["public", "finished_at"]).execute();
        const sizes = sql`payer, finished_at, id, (octet_length(frames) + octet_length(summary))`;
        await index("matches_by_payer").expression(sizes).execute();
        await schema
          .createTable("blocked_names")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("name", "text", (column) => column.notNull())
          .addColumn("at", "bigint", (column) => column.notNull())
          .execute();
      },
    },
    "015-submissions": {
      async up({ schema }) {
        await schema
          .createTable("submissions")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("name", "text", (column) => column.notNull().unique())
          .addColumn("title", "text", (column) => column.notNull())
          .addColumn("tiles", "text", (column) => column.notNull())
          .addColumn("at", "bigint", (column) => column.notNull())
          .addColumn("sender", "text")
          .addColumn("accepted", "integer", (column) => column.notNull())
          .execute();
      },
    },
    "016-announcements-and-reports": {
      async up({ schema }) {
        await schema
          .createTable("announcements")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("text", "text", (column) => column.notNull())
          .addColumn("at", "bigint", (column) => column.notNull())
          .addColumn("until", "bigint", (column) => column.notNull())
          .addColumn("restart_at", "bigint")
          .execute();
        await schema
          .createTable("reports")
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("at", "bigint", (column) => column.notNull())
          .addColumn("expires_at", "bigint", (column) => column.notNull())
          .addColumn("session_id", "text", (column) => column.notNull())
          .addColumn("reporter", "text", (column) => column.notNull())
          .addColumn("reporter_person", "text", (column) => column.notNull())
          .addColumn("source", "text", (column) => column.notNull())
          .addColumn("name", "text", (column) => column.notNull())
          .addColumn("person", "text", (column) => column.notNull())
          .addColumn("key_hash", "text")
          .addColumn("browser_hash", "text")
          .addColumn("address", "text")
          .addColumn("match_id", "text")
          .addColumn("link", "text")
          .addColumn("watch_link", "text", (column) => column.notNull())
          .addColumn("chat", "text", (column) => column.notNull())
          .execute();
      },
    },
  };
}

export const MIGRATION_NAMES = Object.keys(migrationsFor({ bytesType: "blob" }));

export function newerVersionError(migration: string): UserError {
  return new UserError(`the database is from a newer Tilefray (it has migration ${migration}); upgrade to open it`);
}

/** All in one transaction, under a lock, so nodes may start together. */
export async function migrate(database: Database): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(database) };
  const work: Migrating = async (db, migrationTableSchema) => {
    const disableTransactions = database.whileMigrating !== undefined;
    const { error } = await new Migrator({ db, provider, migrationTableSchema, disableTransactions }).migrateToLatest();
    if (!error) return;
    const unknown = /previously executed migration (\S+) is missing/.exec(causeOf(error))?.[1];
    if (!unknown) throw error;
    const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
    throw rows.some(({ name }) => MIGRATION_NAMES.includes(name)) ? newerVersionError(unknown) : new UserError(IN_USE);
  };
  try {
    await (database.whileMigrating ? database.whileMigrating(work) : work(database.kysely));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(codeOf(error) === DUPLICATE_TABLE ? IN_USE : `cannot prepare the database: ${causeOf(error)}`);
  }
}
