import { Command } from "commander";
import { causeOf, UserError } from "../../shared/errors.ts";
import type { Store } from "../store/store.ts";
import { databaseOptions } from "./options.ts";

interface Flags {
  data: string;
  databaseUrl?: string;
  newToken?: boolean;
}

export function adminCommand(): Command {
  const command = new Command("admin")
    .description("Print the link to the operator's console. The server may be running.")
    .option("--new-token", "replace the random token, as after a leak");
  for (const option of databaseOptions()) command.addOption(option);
  return command.action(run);
}

async function run({ data, databaseUrl, newToken }: Flags): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const { openStoreToEdit, openStoreToRead } = await import("../store/open.ts");
  const store = await (newToken ? openStoreToEdit : openStoreToRead)(data, databaseUrl || undefined);
  const link = await linkOf(store, newToken === true).finally(() => store.close());
  process.stdout.write(`${link}\n`);
  if (newToken && !store.isShared) process.stderr.write("Restart the server, which takes the old token until then.\n");
}

async function linkOf({ opened: { kysely }, place }: Store, isRenewing: boolean): Promise<string> {
  const { lastStartOf, readAdminToken, renewAdminToken, storedAdminToken } = await import("../admin/token.ts");
  const unserved = `${place} has no console yet; start this version's server on it first`;
  const lastStart = await lastStartOf(kysely).catch((error: unknown) => {
    throw new UserError(`${unserved} (${causeOf(error)})`);
  });
  if (!lastStart) throw new UserError(unserved);
  const page = `${lastStart.url.replace(/\/$/, "")}/#/admin`;
  const given = readAdminToken(process.env.TILEFRAY_ADMIN_TOKEN);
  if (!lastStart.isTokenGiven) {
    if (given !== null)
      process.stderr.write("The server was started without TILEFRAY_ADMIN_TOKEN, so it has its own.\n");
    const token = isRenewing ? await renewAdminToken(kysely, Date.now()) : await storedAdminToken(kysely);
    if (token === undefined) throw new UserError(unserved);
    return `${page}/${token}`;
  }
  if (isRenewing)
    throw new UserError("the server's token is TILEFRAY_ADMIN_TOKEN; change that, and restart the server");
  if (given !== null) return `${page}/${encodeURIComponent(given)}`;
  process.stderr.write("The page will ask for the token, which is the server's TILEFRAY_ADMIN_TOKEN.\n");
  return page;
}
