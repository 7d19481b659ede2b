import type { ComponentChildren } from "preact";
import { onDemand } from "../../components/on-demand.tsx";
import { useSession } from "../../state/store.ts";
import { Invite } from "./invite.tsx";
import { Seats } from "./seats.tsx";

// Every player who opens the menu fetches this script, and only the host needs these.
const HostControls = onDemand(() => import("../host/controls.tsx").then((loaded) => loaded.HostControls));

/** The invitation, the seats and the host's controls, as a match's menu shows them. */
export function Company(): ComponentChildren {
  const { session, isHost } = useSession();
  return (
    <div class="columns">
      <Invite session={session} />
      <div class="party">
        <Seats />
        {isHost && <HostControls />}
      </div>
    </div>
  );
}
