import { inspect } from "node:util";
import { Command } from "commander";
import { causeOf, UserError } from "../../shared/errors.ts";
import { printable } from "../../shared/formats/text.ts";
import type { FaultRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { databaseOptions } from "./options.ts";

interface Flags {
  data: string;
  databaseUrl?: string;
}

export function reproduceCommand(): Command {
  const command = new Command("reproduce")
    .description("Play a crashed session's stored commands again, to repeat its fault. The server may be running.")
    .argument(
      "[session]",
      "its label in the log, or its join code; without one, the sessions that were set aside are listed",
    );
  for (const option of databaseOptions()) command.addOption(option);
  return command.action(run);
}

async function run(code: string | undefined, { data, databaseUrl }: Flags): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const { openStoreToRead } = await import("../store/open.ts");
  const { logLabelsOf } = await import("../store/upkeep.ts");
  const store = await openStoreToRead(data, databaseUrl || undefined);
  try {
    const faults = await store.faults().catch((error: unknown) => {
      throw new UserError(`cannot read the faults in ${store.place}: ${causeOf(error)}`);
    });
    if (code === undefined) {
      print(faults.length > 0 ? faults.map(headline).join("\n") : "No session has been set aside.");
      return;
    }
    const labels = await logLabelsOf(store.opened.kysely);
    const fault = faults.find(({ session_id: id }) => id === code.toUpperCase() || labels?.of(id) === code);
    if (!fault) throw new UserError(`no session ${code} was set aside in ${store.place}`);
    await report(store, fault);
  } finally {
    await store.close();
  }
}

/** The exit status is 1 if the fault repeats, as a failing test's is, so `git bisect run` can find its cause. */
async function report(store: Store, fault: FaultRow): Promise<void> {
  const { reproduce } = await import("../store/recovery.ts");
  const outcome = await reproduce(store, fault);
  print(headline(fault));
  if (outcome.repeats) {
    print(`The fault repeats, while ${outcome.stage}:\n${inspect(outcome.error)}`);
    process.exitCode = 1;
  } else {
    print(`The fault does not repeat: all went well up to and including ${outcome.stage}. It was:\n${fault.cause}`);
  }
}

function headline({ session_id: id, set_aside_at: date, cause }: FaultRow): string {
  return `${id}  ${new Date(date).toISOString()}  ${cause.split("\n", 1)[0]}`;
}

/** An error may quote what a player typed. */
function print(text: string): void {
  process.stdout.write(`${text.split("\n").map(printable).join("\n")}\n`);
}
