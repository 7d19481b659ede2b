import type { ComponentChildren } from "preact";
import { ObjectiveCard } from "../../modes/arena/objective-card.tsx";
import { useStore } from "../../state/store.ts";

/** The card that lies over any screen in the last seconds before its session's match. */
export function Countdown(): ComponentChildren {
  const live = useStore().live.value;
  return (
    live?.session.countingDown && (
      <div class="countdown" role="status">
        <ObjectiveCard view={live.snapshot}>
          <b class="get-ready">Get ready…</b>
        </ObjectiveCard>
      </div>
    )
  );
}
