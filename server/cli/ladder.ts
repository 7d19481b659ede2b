import { Command } from "commander";
import { causeOf, UserError } from "../../shared/errors.ts";
import { printable, quoted } from "../../shared/formats/text.ts";
import type { LadderEntry } from "../../shared/protocol/api.ts";
import type { Store } from "../store/store.ts";
import { databaseOptions } from "./options.ts";

const MAX_LISTED = 100;

export function ladderCommand(): Command {
  const list = new Command("list")
    .description("List the best players, with their ids")
    .argument("[name]", "only those whose name holds this text")
    .action(async (name = "", flags: Flags) => {
      const entries = await withLadder(flags, ({ ladder }) => ladder.search(name, MAX_LISTED));
      const nobody = name ? `Nobody on the ladder has a name like ${quoted(name)}.` : "Nobody is on the ladder.";
      print(entries.length > 0 ? entries.map(lineOf) : [nobody]);
    });
  const remove = new Command("remove")
    .description("Remove a player's entry, and their list of matches")
    .argument("<player>", "the player's id, from the list or from /api/leaderboard")
    .action(async (player: string, flags: Flags) => {
      const name = await withLadder(flags, (store) => removePlayer(store, player));
      print([`Removed ${name} from the ladder.`]);
    });
  for (const command of [list, remove]) {
    for (const option of databaseOptions()) command.addOption(option);
  }
  return new Command("ladder")
    .description("List the ladder's players, or remove one. The server may be running.")
    .addCommand(list, { isDefault: true })
    .addCommand(remove);
}

interface Flags {
  data: string;
  databaseUrl?: string;
}

async function removePlayer({ ladder, opened }: Store, player: string): Promise<string> {
  const { recordAction } = await import("../store/admin-actions.ts");
  return recordAction(
    opened.kysely,
    { action: "remove-ladder-entry", at: Date.now() },
    async (transaction) => {
      const name = await ladder.remove(transaction, player, Date.now());
      if (name === null) throw new UserError(`no player has the id ${quoted(player)}; find it with: ladder list NAME`);
      return name;
    },
    (name) => `Removed ${quoted(name)} from the ladder, from the command line.`,
  );
}

async function withLadder<T>({ data, databaseUrl }: Flags, work: (store: Store) => Promise<T>): Promise<T> {
  // Loaded only now, so that the other commands start quickly.
  const { openStoreToEdit } = await import("../store/open.ts");
  const store = await openStoreToEdit(data, databaseUrl || undefined);
  try {
    return await work(store);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot use the ladder in ${store.place}; has this version served it yet? (${causeOf(error)})`);
  } finally {
    await store.close();
  }
}

function lineOf({ player, name, rating, matches, wins }: LadderEntry): string {
  return `${player}  ${String(rating).padStart(4)}  ${name} (won ${wins} of ${matches})`;
}

function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}
