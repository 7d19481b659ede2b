import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hostMay } from "../../../shared/protocol/host.ts";
import type { Connection } from "../../connection/connection.ts";
import { ConnectionNotice } from "../hud/connection-notice.tsx";
import { Death } from "../hud/death.tsx";
import { Menu } from "../hud/menu.tsx";
import { Results } from "../hud/results.tsx";
import { SeatNews, SeatOffer } from "../hud/spectator.ts";
import { TalkPanel } from "../hud/talk-panel.tsx";
import { loadTicket } from "../memory.ts";
import { useTitle } from "../parts/page.tsx";
import { Waiting } from "../parts/trouble.tsx";
import { noteGame } from "../play/earlier-games.ts";
import { type Live, leave } from "../play/live.ts";
import { usePilot } from "../play/use-pilot.ts";
import { useSession } from "../play/use-session.ts";
import { useTalk } from "../play/use-talk.ts";
import { presentationOf } from "../presentation.ts";
import { Lobby } from "./lobby.tsx";
import { Match } from "./match.tsx";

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
