import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ConnectionNotice } from "../components/connection-notice.tsx";
import { PressableNames } from "../components/name.tsx";
import { useTitle } from "../components/page.tsx";
import { ChatPanel } from "../features/chat/chat-panel.tsx";
import { CupResult } from "../features/cup/on-demand.ts";
import { MatchPad } from "../features/gamepad/on-demand.ts";
import { AddressNotice, ReturnCode } from "../features/ladder/on-demand.ts";
import { Lobby, SeatNews, SeatOffer } from "../features/lobby/on-demand.ts";
import { Death } from "../features/match/death.tsx";
import { Match } from "../features/match/match.tsx";
import { Menu } from "../features/match/menu.tsx";
import { saveLastObjective } from "../features/matchmaking/last-objective.ts";
import { PersonDialog } from "../features/people/on-demand.ts";
import { Try } from "../features/results/on-demand.ts";
import { Results } from "../features/results/results.tsx";
import { useKeyboard, usePilot } from "../input/use-pilot.ts";
import { dungeonTitle } from "../lib/built-in.ts";
import { t } from "../lib/i18n.ts";
import { presentationOf } from "../modes/presentation.ts";
import { noteGame } from "../state/earlier-games.ts";
import { loadNotes } from "../state/session-notes.ts";
import { useSession, useStore } from "../state/store.ts";

/** The lobby or the match of the session in the store. */
export function Session(): ComponentChildren {
  const live = useSession();
  const { session, snapshot, you, chat } = live;
  const sharing = useStore().serverInfo.value.answer?.sharing;
  const returnCode = sharing && <ReturnCode />;
  const hasWatched = useRef(false);
  hasWatched.current ||= you === null;
  useLayoutEffect(() => chat.open(), [chat]);
  useLayoutEffect(() => noteGame(session, snapshot), [session, snapshot]);
  const played = session.phase === "playing" && you !== null ? session.objective : null;
  useLayoutEffect(() => {
    if (played) saveLastObjective(played);
  }, [played]);
  return (
    <PressableNames.Provider value={live}>
      {session.phase === "lobby" && !session.countingDown ? (
        <Lobby>{returnCode}</Lobby>
      ) : (
        <LiveMatch inMenu={returnCode} />
      )}
      {hasWatched.current && <SeatNews />}
      <ConnectionNotice />
      {sharing && <AddressNotice />}
      {live.pressed.value && <PersonDialog />}
    </PressableNames.Provider>
  );
}

function LiveMatch({ inMenu }: { inMenu: ComponentChildren }): ComponentChildren {
  const live = useSession();
  const { connection, session, feed, you } = live;
  const pilot = usePilot(live);
  useKeyboard(pilot);
  const hasPad = useStore().firstPads.value !== null;
  const [menuOpen, setMenuOpen] = useState(false);
  // The menu must not hide a result, or the start of the next match.
  useLayoutEffect(() => setMenuOpen(false), [session.phase]);
  useTitle(`${session.dungeonName ? dungeonTitle(session.dungeonName) : presentationOf(session).title} ${session.id}`);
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
          <button
            type="button"
            class="chip"
            data-pad="Start"
            aria-label={`${t({ message: "Menu for", comment: "Read out before the match's join code" })} ${session.id}`}
            onClick={() => setMenuOpen(true)}
          >
            <span class="burger" aria-hidden="true" /> <span class="wide-only">{session.id}</span>
          </button>
          {loadNotes(session.id).fromEditor && (
            <button type="button" class="chip wide-only" onClick={() => live.leave()}>
              {t("Edit the map")}
            </button>
          )}
        </>
      }
      side={<ChatPanel />}
      chat={live.chat.lines}
      footer={you === null && <SeatOffer />}
    >
      {session.paused && (
        <div class="overlay pause">
          <div class="card notice" role="status">
            <h2>{t("Paused")}</h2>
            {live.may("pause") ? (
              <button
                type="button"
                class="button primary"
                onClick={() => connection.send({ type: "pause", paused: false })}
              >
                {t("Resume")}
              </button>
            ) : (
              <p>{t("The host has paused the match.")}</p>
            )}
          </div>
        </div>
      )}
      {session.phase === "playing" && you !== null && <Death you={you} />}
      {session.from ? (
        <Try />
      ) : (
        session.result &&
        session.phase === "finished" &&
        (session.cup ? <CupResult /> : <Results result={session.result} />)
      )}
      {hasPad && <MatchPad pilot={pilot} />}
      {menuOpen && <Menu onClose={() => setMenuOpen(false)}>{inMenu}</Menu>}
    </Match>
  );
}
