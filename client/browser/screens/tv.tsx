import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SessionSummary } from "../../../shared/protocol/api.ts";
import type { Connection } from "../../connection/connection.ts";
import { watch } from "../../connection/enter.ts";
import { ConnectionNotice } from "../hud/connection-notice.tsx";
import { Results } from "../hud/results.tsx";
import { keepInvitations, loadInvitation, withInvitation } from "../invitations.ts";
import { Diorama } from "../parts/diorama.tsx";
import { Logo, Page, useTitle } from "../parts/page.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { Trouble } from "../parts/trouble.tsx";
import { usePoll } from "../parts/use-poll.ts";
import { codeOf } from "../play/entry.ts";
import { sessionToShow } from "../play/matchmaking.ts";
import { explainSocketFault } from "../play/socket-fault.ts";
import { useSession } from "../play/use-session.ts";
import { SERVER, useLink } from "../site.ts";
import { messageOf } from "../words.ts";
import { askSessions } from "./listings.tsx";
import { Match } from "./match.tsx";
import { PasswordGate } from "./password-gate.tsx";

/** How long a podium stays up before the TV may move on. */
const PODIUM_MS = 8000;
/** How long the TV waits for a match to go on, after a pause or when its last player drops out. */
const BREAK_MS = 20_000;

/** A screen for a room full of people. It needs no touching, and never leaves a match that people are playing. */
export function Tv({ pinned }: { pinned?: string }): ComponentChildren {
  const { answer: sessions } = usePoll(askSessions);
  const [tuning, setTuning] = useState<{ code?: string; password?: string }>({ code: pinned });
  const [connection, setConnection] = useState<Connection | null>(null);
  const [problem, setProblem] = useState<unknown>(null);
  const staysUntil = useRef(0);
  useTitle("TV");

  useEffect(() => {
    const { code, password } = tuning;
    if (!code) return setConnection(null);
    const lose = (error: unknown): void => {
      setConnection(null);
      staysUntil.current = 0;
      if (pinned) setProblem(error);
      else setTuning({});
    };
    const watching = watch(SERVER, code, { password, invitation: loadInvitation(code) }).catch((error) =>
      explainSocketFault(error, code),
    );
    watching.then((opened) => {
      opened.on("status", (_, reason) => reason && lose(reason));
      opened.on("view", (view, _, { type }) => {
        if (type !== "diff") return;
        if (view.match.over) staysUntil.current = Date.now() + PODIUM_MS;
        else if (hasPeople(opened)) staysUntil.current = Date.now() + BREAK_MS;
      });
      keepInvitations(code, opened);
      setConnection(opened);
    }, lose);
    return () => void watching.then((opened) => opened.close()).catch(() => {});
  }, [tuning, pinned]);

  useEffect(() => {
    if (!pinned && sessions && Date.now() >= staysUntil.current) setTuning((old) => retuned(old, sessions));
    // This runs only when a new list arrives, since an older one may name sessions that have closed.
  }, [sessions]);

  const tryPassword = (password: string): void => {
    setProblem(null);
    setTuning({ code: pinned, password });
  };
  if (codeOf(problem) === "bad-password") {
    const refusal = tuning.password ? messageOf(problem) : null;
    return <PasswordGate problem={refusal} onTry={tryPassword} />;
  }
  if (problem) return <Trouble title="Nothing to show" text={messageOf(problem)} />;
  return connection ? <Channel key={connection.session?.id} connection={connection} /> : <Idle />;
}

function retuned(tuning: { code?: string }, sessions: readonly SessionSummary[]): { code?: string } {
  const code = sessionToShow(sessions, tuning.code)?.id;
  return code === tuning.code ? tuning : { code };
}

function hasPeople({ session }: Connection): boolean {
  return session?.seats.some(({ bot, connected }) => connected && !bot) ?? false;
}

function Channel({ connection }: { connection: Connection }): ComponentChildren {
  const { session, feed } = useSession(connection);
  if (!session) return <Idle />;
  return (
    <>
      <Match
        feed={feed}
        tickRate={session.tickRate}
        session={session}
        corner={<Logo />}
        side={<JoinPoster code={session.id} invitation={session.invitation} />}
      >
        {session.phase === "lobby" && (
          <div class="overlay">
            <div class="card notice">
              <h2>The match starts soon</h2>
              <p>Scan the code to join.</p>
            </div>
          </div>
        )}
        {session.result && session.phase === "finished" && (
          <Results session={session} view={feed.scene.view} result={session.result} />
        )}
      </Match>
      <ConnectionNotice status={connection.status} />
    </>
  );
}

function Idle(): ComponentChildren {
  return (
    <Page title="Who will start the fray?">
      <div class="tv-idle">
        <Diorama />
        <JoinPoster />
      </div>
    </Page>
  );
}

function JoinPoster({ code, invitation = null }: { code?: string; invitation?: string | null }): ComponentChildren {
  const link = useLink(code ? { page: "play", code } : { page: "front" });
  return (
    <div class="card poster">
      <h2>Scan to play</h2>
      <QrCode link={withInvitation(link, invitation)} />
      {code && <strong class="code">{code}</strong>}
      <small>{link.replace(/^https?:\/\/|\/#.*$/g, "")}</small>
    </div>
  );
}
