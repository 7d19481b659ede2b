import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hostMay } from "../../../shared/protocol/host.ts";
import type { Connection } from "../../connection/connection.ts";
import { ConnectionNotice } from "../components/connection-notice.tsx";
import { useTitle } from "../components/page.tsx";
import { Waiting } from "../components/trouble.tsx";
import { TalkPanel } from "../features/chat/chat-panel.tsx";
import { Lobby } from "../features/lobby/lobby.tsx";
import { SeatNews, SeatOffer } from "../features/lobby/spectator.ts";
import { Death } from "../features/match/death.tsx";
import { Match } from "../features/match/match.tsx";
import { Menu } from "../features/match/menu.tsx";
import { Results } from "../features/results/results.tsx";
import { usePilot } from "../input/use-pilot.ts";
import { presentationOf } from "../modes/presentation.ts";
import { useTalk } from "../state/chat.ts";
import { noteGame } from "../state/earlier-games.ts";
import { loadTicket } from "../state/profile.ts";
import { type Live, leave } from "../state/session.ts";
import { useSession } from "../state/use-session.ts";

export function Session({ connection }: { connection: Connection }): ComponentChildren {
  const { session, feed } = useSession(connection);
  const talk = useTalk(connection);
  const hasWatched = useRef(false);
  hasWatched.current ||= connection.you === null;
  const { view } = feed.scene;
  // The rules are new with each snapshot, and with no tick.
  useLayoutEffect(() => void (session && noteGame(session, view)), [session, view.match.rules]);
  if (!session) return <Waiting text="Finding the match…" />;
  const live = { connection, session, feed, talk };
  return (
    <>
      {session.phase === "lobby" ? <Lobby live={live} /> : <LiveMatch live={live} />}
      {hasWatched.current && <SeatNews live={live} />}
      <ConnectionNotice status={connection.status} />
    </>
  );
}

function LiveMatch({ live }: { live: Live }): ComponentChildren {
  const { connection, session, feed } = live;
  const { you } = connection;
  const pilot = usePilot(connection, session, feed);
  const [menuOpen, setMenuOpen] = useState(false);
  // The menu must not hide a result, or the start of the next match.
  useLayoutEffect(() => setMenuOpen(false), [session.phase]);
  useTitle(`${session.dungeonName ?? presentationOf(session).title} ${session.id}`);
  return (
    <Match
      feed={feed}
      tickRate={session.tickRate}
      you={you}
      pilot={pilot}
      session={session}
      corner={
        <>
          {" "}
          <button type="button" class="chip" onClick={() => setMenuOpen(true)}>
            <span class="burger" aria-hidden="true" /> <span class="unseen">Menu for </span>
            <span class="wide-only">{session.id}</span>
          </button>
          {loadTicket(session.id).fromEditor && (
            <button type="button" class="chip wide-only" onClick={() => leave(live)}>
              Edit the map
            </button>
          )}
        </>
      }
      side={<TalkPanel live={live} />}
      talk={live.talk.lines}
      footer={you === null && <SeatOffer live={live} />}
    >
      {session.paused && (
        <div class="overlay pause">
          <div class="card notice" role="status">
            <h2>Paused</h2>
            {connection.isHost && hostMay(session, "pause") ? (
              <button
                type="button"
                class="button primary"
                onClick={() => connection.send({ type: "pause", paused: false })}
              >
                Resume
              </button>
            ) : (
              <p>The host has paused the match.</p>
            )}
          </div>
        </div>
      )}
      {session.phase === "playing" && you !== null && <Death live={live} you={you} />}
      {session.result && session.phase === "finished" && (
        <Results session={session} view={feed.scene.view} result={session.result} connection={connection} />
      )}
      {menuOpen && <Menu live={live} onClose={() => setMenuOpen(false)} />}
    </Match>
  );
}
