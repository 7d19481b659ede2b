import { Command } from "commander";
import { UserError } from "../../shared/errors.ts";
import { quoted } from "../../shared/formats/text.ts";
import { databaseOptions } from "./options.ts";

interface Flags {
  data: string;
  databaseUrl?: string;
}

export function labelCommand(): Command {
  const command = new Command("label")
    .description("Print what the log calls a session. The server may be running.")
    .argument("<code>", "the session's join code");
  for (const option of databaseOptions()) command.addOption(option);
  return command.action(run);
}

async function run(typed: string, { data, databaseUrl }: Flags): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const { readJoinCode } = await import("../session/tokens.ts");
  const { openStoreToRead } = await import("../store/open.ts");
  const { logLabelsOf } = await import("../store/upkeep.ts");
  const code = readJoinCode(typed);
  if (!code) throw new UserError(`${quoted(typed)} is not a join code`);
  const store = await openStoreToRead(data, databaseUrl || undefined);
  const labels = await logLabelsOf(store.opened.kysely).finally(() => store.close());
  if (!labels) throw new UserError(`${store.place} has no labels; has this version served it yet?`);
  process.stdout.write(`${labels.of(code)}\n`);
}
