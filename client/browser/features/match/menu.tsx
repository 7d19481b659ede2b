import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { hashOf } from "../../lib/routes.ts";
import { loadTicket } from "../../state/profile.ts";
import { type Live, leave } from "../../state/session.ts";
import { HowToPlay } from "../help/keys.tsx";
import { HostControls } from "../host/index.ts";
import { Invite } from "../lobby/invite.tsx";
import { MatchesButton } from "../lobby/report-button.tsx";
import { Seats } from "../lobby/seats.tsx";

export function Menu({ live, onClose }: { live: Live; onClose(): void }): ComponentChildren {
  const [helping, setHelping] = useState(false);
  const { id: code, tickRate } = live.session;
  if (helping) return <HowToPlay game={live.feed.scene.view.match} tickRate={tickRate} onClose={onClose} />;
  return (
    <Dialog title="This match" onClose={onClose}>
      <div class="columns">
        <Invite session={live.session} />
        <div class="party">
          <Seats live={live} />
          {live.connection.isHost && <HostControls live={live} />}
        </div>
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={() => setHelping(true)}>
          How to play
        </button>
        <MatchesButton session={live.session} />
        <a class="button" href={hashOf({ page: "tv", code })} target="_blank" rel="noopener">
          Show on a TV
        </a>
        <button type="button" class="button" onClick={() => leave(live)}>
          {loadTicket(code).fromEditor ? "Back to the editor" : "Leave"}
        </button>
      </div>
    </Dialog>
  );
}
