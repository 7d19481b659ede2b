import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../lib/i18n.ts";
import { ObjectiveCard } from "../../modes/arena/objective-card.tsx";
import { saveNotes } from "../../state/session-notes.ts";
import { useStore } from "../../state/store.ts";

/** The card that lies over any screen in the last seconds before its session's match. */
export function Countdown(): ComponentChildren {
  const live = useStore().live.value;
  const session = live?.session.countingDown ? live.session : null;
  // Whoever has seen the card here is not shown it again on entering the match.
  useLayoutEffect(() => {
    if (session) saveNotes(session.id, { introduced: session.matchNumber });
  }, [session]);
  return (
    live &&
    session &&
    // A try has a countdown of its own, which leaves the moment in sight.
    !session.from && (
      <div class="countdown" role="status">
        <ObjectiveCard view={live.snapshot}>
          <b class="get-ready">{t("Get ready…")}</b>
        </ObjectiveCard>
      </div>
    )
  );
}
