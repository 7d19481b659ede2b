import type { ComponentChildren } from "preact";
import { FileWarnings, HostControls } from "../host/index.ts";
import { NextClass } from "../hud/next-class.tsx";
import { ReadyButton } from "../hud/next-match.tsx";
import { MatchesButton } from "../hud/report-button.tsx";
import { Seats } from "../hud/seats.tsx";
import { SeatOffer } from "../hud/spectator.ts";
import { TalkPanel } from "../hud/talk-panel.tsx";
import { Blurb } from "../parts/blurb.tsx";
import { Invite } from "../parts/invite.tsx";
import { Keys } from "../parts/keys.tsx";
import { MapPicture } from "../parts/map-picture.tsx";
import { Page } from "../parts/page.tsx";
import { type Live, leave } from "../play/live.ts";
import { hostNameOf, readiness } from "../play/votes.ts";
import { factsOf, presentationOf } from "../presentation.ts";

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
