import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FILE_KINDS } from "../../../../shared/protocol/messages.ts";
import { configure } from "../../../connection/configure.ts";
import { Dialog } from "../../components/dialog.tsx";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";
import { MatchForm } from "../create/match-form.tsx";
import type { MatchChoices } from "../create/match-request.ts";
import { saveSentFile } from "../create/sent-files.ts";
import { changesOf, choicesIn, earlierChoicesIn } from "./changes.ts";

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
    if (live.status !== "open") throw new Error(t("The connection is down. Try again when it is back."));
    if (FILE_KINDS.some((kind) => changes[kind])) live.setWarnings([]);
    // Kept before it is sent, because a reload may come between the change and its answer.
    const takeBack = saveSentFile(session.id, choices);
    try {
      await configure(live.connection, changes, { onProgress: setShareSent, signal: closing.signal });
    } catch (error) {
      takeBack();
      throw error;
    } finally {
      setShareSent(null);
    }
    onClose();
  };
  return (
    <Dialog title={t("Change the game")} onClose={onClose}>
      <p>{t("Everybody goes to the lobby. Seats, chat and the totals stay.")}</p>
      {(!session.public || session.invitation !== null) && (
        <p>{t("If you open the session to everybody, the totals start again.")}</p>
      )}
      {session.daily && (
        <p>{t("Another dungeon, difficulty or set of rules is no longer the day's, and enters no table.")}</p>
      )}
      <MatchForm
        first={choicesIn(session)}
        earlier={earlierChoicesIn(session)}
        session={session}
        action={t({ message: "Change", comment: "A button: apply the changed game" })}
        progress={
          shareSent !== null && (
            <label class="sending">
              {t("Sending the file: {percent}%", { percent: Math.floor(100 * shareSent) })}
              <progress value={shareSent} />
            </label>
          )
        }
        onSubmit={submit}
      />
    </Dialog>
  );
}
