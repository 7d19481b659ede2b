import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FILE_KINDS } from "../../../../shared/protocol/messages.ts";
import { configure } from "../../../connection/configure.ts";
import { Dialog } from "../../components/dialog.tsx";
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
  const [shareSent, setShareSent] = useState<number | null>(null);
  // Closing the dialog calls off a file that is still on its way.
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);
  const submit = async (choices: MatchChoices): Promise<void> => {
    const changes = changesOf(choices, session);
    if (live.status !== "open") throw new Error(OFFLINE);
    if (FILE_KINDS.some((kind) => changes[kind])) live.setWarnings([]);
    try {
      await configure(live.connection, changes, { onProgress: setShareSent, signal: closing.signal });
    } finally {
      setShareSent(null);
    }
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
        progress={
          shareSent !== null && (
            <label class="sending">
              {`Sending the file: ${Math.floor(100 * shareSent)}%`}
              <progress value={shareSent} />
            </label>
          )
        }
        onSubmit={submit}
      />
    </Dialog>
  );
}
