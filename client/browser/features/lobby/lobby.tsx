import type { ComponentChildren } from "preact";
import { MapPicture } from "../../components/map-picture.tsx";
import { onDemand } from "../../components/on-demand.tsx";
import { Page } from "../../components/page.tsx";
import { factsOf, presentationOf } from "../../modes/presentation.ts";
import { mapRowsOf } from "../../state/sight.ts";
import { useSession } from "../../state/store.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { Blurb } from "../help/blurb.tsx";
import { Keys } from "../help/keys.tsx";
import { HostControls } from "../host/controls.tsx";
import { FileWarnings } from "../host/on-demand.ts";
import { NextClass } from "../join/class-picker.tsx";
import { MatchesButton } from "../report/report-button.tsx";
import { Invite } from "./invite.tsx";
import { ReadyButton } from "./next-match.tsx";
import { SeatOffer } from "./seat-offer.tsx";
import { Seats } from "./seats.tsx";
import { hostNameOf, readiness } from "./votes.ts";

// Most matches have no modifier.
const ModifierNotes = onDemand(() => import("./modifier-notes.tsx").then((loaded) => loaded.ModifierNotes));

export function Lobby({ children }: { children: ComponentChildren }): ComponentChildren {
  const live = useSession();
  const { connection, session, you, isHost } = live;
  const { cup } = session;
  const { match, rooms, thickets } = live.feed.scene.view;
  return (
    <Page title={cup ? `Cup: ${cup.match} of ${cup.matches}` : `${presentationOf(session).title} lobby`}>
      <Blurb {...session} />
      {isHost && <FileWarnings />}
      <div class={isHost ? "lobby" : "lobby guest"}>
        <section class="card" aria-label="Invite">
          <h2>Bring your friends</h2>
          <Invite session={session} />
          {session.matchNumber > 1 && <MatchesButton session={session} />}
          {session.map && rooms[0] && (
            <div class="lobby-map">
              <MapPicture tiles={mapRowsOf({ thickets }, rooms[0])} />
              <ul aria-label="This match">
                {factsOf(session).map((fact) => (
                  <li key={fact}>
                    <b>{fact}</b>
                  </li>
                ))}
              </ul>
            </div>
          )}
          {session.modifiers.length > 0 && <ModifierNotes names={session.modifiers} />}
        </section>
        <section class="panel party" aria-label="Players">
          <Seats />
          {isHost && <HostControls />}
          {you === null && <SeatOffer />}
          <p class="votes" role="status">
            {isHost ? readiness(session) : `Waiting for ${hostNameOf(session)} to start…`}
          </p>
          <div class="actions">
            {isHost ? (
              <button
                type="button"
                class="button primary large"
                onClick={() => connection.send({ type: "start", countdown: true })}
              >
                Start
              </button>
            ) : (
              <ReadyButton label="Ready" />
            )}
            <button type="button" class="button small" onClick={() => live.leave()}>
              Leave
            </button>
          </div>
        </section>
        <div class="panel">
          <h2>Chat</h2>
          <ChatPanel />
        </div>
      </div>
      {children}
      <NextClass />
      <Keys game={match} />
    </Page>
  );
}
