import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { ObjectiveCard } from "../../modes/arena/objective-card.tsx";
import { loadNotes, saveNotes } from "../../state/session-notes.ts";

const SHOWN_MS = 3000;

/** Tells a player who enters a running match what is being played. The tab remembers it, so a reload does not. */
export function Introduction({ view, session }: { view: View; session: SessionInfo }): ComponentChildren {
  const { id, matchNumber } = session;
  const [shown, setShown] = useState(() => loadNotes(id).introduced !== matchNumber);
  useEffect(() => {
    saveNotes(id, { introduced: matchNumber });
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, matchNumber]);
  return shown && !session.paused && <ObjectiveCard view={view} />;
}
