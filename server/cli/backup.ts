import { Command } from "commander";
import { UserError } from "../../shared/errors.ts";
import { printable } from "../../shared/formats/text.ts";
import { databaseOptions, notEmpty } from "./options.ts";

interface Flags {
  data: string;
  databaseUrl?: string;
}

export function backupCommand(): Command {
  const command = new Command("backup")
    .description("Copy the SQLite database to a new file. The server may be running.")
    .argument("<file>", "the file to make; it must not exist yet", notEmpty);
  for (const option of databaseOptions()) command.addOption(option.hideHelp(option.name() !== "data"));
  return command.action(run);
}

async function run(file: string, { data, databaseUrl }: Flags): Promise<void> {
  if (databaseUrl) {
    throw new UserError(
      "PostgreSQL is configured, by --database-url or TILEFRAY_DATABASE_URL; back it up with pg_dump",
    );
  }
  if (file === "-") throw new UserError("a backup cannot go to standard output; name a file");
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      interruption.abort();
      // With its listener gone, the signal ends the process at once. `exit` would wait for SQLite to finish.
      process.kill(process.pid, signal);
    });
  }
  // Loaded only now, so that the other commands start quickly.
  const { backUp } = await import("../store/backup.ts");
  const bytes = await backUp(data, file, interruption.signal);
  process.stdout.write(`Saved ${printable(file)} (${bytes.toLocaleString("en")} bytes).\n`);
}
