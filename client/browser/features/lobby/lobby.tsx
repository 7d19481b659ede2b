import type { ComponentChildren } from "preact";
import { MapPicture } from "../../components/map-picture.tsx";
import { Page } from "../../components/page.tsx";
import { factsOf, presentationOf } from "../../modes/presentation.ts";
import { type Live, leave } from "../../state/session.ts";
import { TalkPanel } from "../chat/chat-panel.tsx";
import { Blurb } from "../help/blurb.tsx";
import { Keys } from "../help/keys.tsx";
import { FileWarnings, HostControls } from "../host/index.ts";
import { NextClass } from "../join/next-class.tsx";
import { Invite } from "./invite.tsx";
import { ReadyButton } from "./next-match.tsx";
import { MatchesButton } from "./report-button.tsx";
import { Seats } from "./seats.tsx";
import { SeatOffer } from "./spectator.ts";
import { hostNameOf, readiness } from "./votes.ts";

export function Lobby({ live }: { live: Live }): ComponentChildren {
  const { connection, session } = live;
  const { match, rooms } = live.feed.scene.view;
  return (
    <Page title={`${presentationOf(session).title} lobby`}>
      <Blurb {...session} />
      {connection.isHost && <FileWarnings code={session.id} />}
      <div class={connection.isHost ? "lobby" : "lobby guest"}>
        <section class="card" aria-label="Invite">
          <h2>Bring your friends</h2>
          <Invite session={session} />
          {session.matchNumber > 1 && <MatchesButton session={session} />}
          {session.map && rooms[0] && (
            <div class="lobby-map">
              <MapPicture tiles={rooms[0].tiles} />
              <ul aria-label="This match">
                {factsOf(session).map((fact) => (
                  <li key={fact}>
                    <b>{fact}</b>
                  </li>
                ))}
              </ul>
            </div>
          )}
        </section>
        <section class="panel party" aria-label="Players">
          <Seats live={live} />
          {connection.isHost && <HostControls live={live} />}
          {connection.you === null && <SeatOffer live={live} />}
          <p class="votes" role="status">
            {connection.isHost ? readiness(session) : `Waiting for ${hostNameOf(session)} to start…`}
          </p>
          <div class="actions">
            {connection.isHost ? (
              <button type="button" class="button primary large" onClick={() => connection.send({ type: "start" })}>
                Start
              </button>
            ) : (
              <ReadyButton live={live} label="Ready" />
            )}
            <button type="button" class="button small" onClick={() => leave(live)}>
              Leave
            </button>
          </div>
        </section>
        <div class="panel">
          <h2>Chat</h2>
          <TalkPanel live={live} />
        </div>
      </div>
      <NextClass connection={connection} session={session} rules={match.rules} />
      <Keys game={match} />
    </Page>
  );
}
