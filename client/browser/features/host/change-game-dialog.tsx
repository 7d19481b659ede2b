import type { ComponentChildren } from "preact";
import type { SessionChanges } from "../../../../shared/protocol/api.ts";
import { FILE_KINDS } from "../../../../shared/protocol/messages.ts";
import { Dialog } from "../../components/dialog.tsx";
import type { LiveSession } from "../../state/session.ts";
import { useSession } from "../../state/store.ts";
import { MatchForm } from "../create/match-form.tsx";
import type { MatchChoices } from "../create/match-request.ts";
import { saveSentFile } from "../create/sent-files.ts";
import { changesOf, choicesIn, earlierChoicesIn } from "./changes.ts";

const OFFLINE = "The connection is down. Try again when it is back.";

/** The Create form, filled in with this session's game. */
export function ChangeGameDialog({ onClose }: { onClose: () => void }): ComponentChildren {
  const live = useSession();
  const { session } = live;
  const submit = async (choices: MatchChoices): Promise<void> => {
    await configure(live, changesOf(choices, session));
    saveSentFile(session.id, choices);
    onClose();
  };
  return (
    <Dialog title="Change the game" onClose={onClose}>
      <p>Everybody goes to the lobby. Seats, chat and the totals stay.</p>
      {(!session.public || session.invitation !== null) && (
        <p>If you open the session to everybody, the totals start again.</p>
      )}
      {session.daily && <p>Another dungeon, difficulty or set of rules is no longer the day's, and enters no table.</p>}
      <MatchForm
        first={choicesIn(session)}
        earlier={earlierChoicesIn(session)}
        session={session}
        action="Change"
        onSubmit={submit}
      />
    </Dialog>
  );
}

/** Resolves when the session is in its lobby, and rejects with the server's refusal. */
async function configure(live: LiveSession, changes: SessionChanges): Promise<void> {
  const { connection } = live;
  if (live.status !== "open") throw new Error(OFFLINE);
  if (FILE_KINDS.some((kind) => changes[kind])) live.setWarnings([]);
  const stops: (() => void)[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      stops.push(connection.on("error", reject));
      stops.push(connection.on("status", () => reject(new Error(OFFLINE))));
      // A notice that comes while a file is still on its way is not the answer.
      void connection.configure(changes).then(() => {
        stops.push(connection.on("session", ({ phase }) => phase === "lobby" && resolve()));
      });
    });
  } finally {
    for (const stop of stops) stop();
  }
}
