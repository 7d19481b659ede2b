import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SessionSummary } from "../../../../shared/protocol/api.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import type { Connection } from "../../../connection/connection.ts";
import { type WatchOptions, watch } from "../../../connection/enter.ts";
import { ConnectionNotice } from "../../components/connection-notice.tsx";
import { Logo, Page, useTitle } from "../../components/page.tsx";
import { QrCode } from "../../components/qr-code.tsx";
import { ErrorPage, Waiting } from "../../components/status.tsx";
import { usePads } from "../../input/gamepad/use-pads.ts";
import { t } from "../../lib/i18n.ts";
import { messageOf } from "../../lib/words.ts";
import { Diorama } from "../../modes/arena/diorama.tsx";
import { loadBrowserMark } from "../../state/identity.ts";
import { keepInvitations, loadInvitation, withInvitation } from "../../state/invitations.ts";
import { isLocal, useLink } from "../../state/links.ts";
import { loadNotes } from "../../state/session-notes.ts";
import { useFreshAddress } from "../../state/sharing.ts";
import { SERVER } from "../../state/site.ts";
import { followSession, type Store, useSession, useStore } from "../../state/store.ts";
import { whyNoGamepads } from "../help/no-gamepads.ts";
import { codeOf, explainSocketFault } from "../join/entry.ts";
import { PasswordPage } from "../join/password-page.tsx";
import { Refusal } from "../join/refusal.tsx";
import { Match } from "../match/match.tsx";
import type { SharedScreen } from "../match/stage-canvas.tsx";
import { whyNoSeat } from "../matchmaking/matchmaking.ts";
import { Results } from "../results/results.tsx";
import { SofaBar, WalkIn } from "../sofa/on-demand.ts";
import { CupBoard } from "./cup-board.tsx";
import { tvGridFor } from "./score-grid.ts";
import { sessionToShow } from "./session-to-show.ts";
import { useStayAwake } from "./stay-awake.ts";
import "./tv.css";

/** How long a podium stays up before the TV may move on. */
const PODIUM_MS = 8000;
/** How long the TV waits for a match to go on, after a pause, a cup's vote, or when its last player drops out. */
const BREAK_MS = 20_000;
/** How long the TV passes over a match that has turned it away, so that it gets to show another. */
const REFUSED_MS = 60_000;

/** A screen for a room full of people, which needs no touching. */
export function Tv({ pinned }: { pinned?: string }): ComponentChildren {
  useTitle(t("TV"));
  useStayAwake();
  return pinned ? <PinnedTv code={pinned} /> : <PublicTv />;
}

/** Shows one session, private or not. */
function PinnedTv({ code }: { code: string }): ComponentChildren {
  const [attempt, setAttempt] = useState<{ password?: string }>({});
  const store = useStore();
  const [trouble, setTrouble] = useState<{ error: unknown; wasInside: boolean } | null>(null);

  useEffect(() => {
    let wasInside = false;
    return watchOnTv(
      store,
      code,
      { ...attempt, invitation: loadInvitation(code) },
      (opened) => {
        wasInside = true;
        keepInvitations(code, opened);
      },
      (error) => setTrouble({ error, wasInside }),
    );
  }, [code, attempt]);

  if (!trouble) return store.live.value ? <Channel seatsPads /> : <Waiting text={t("Finding the match…")} />;
  const { error, wasInside } = trouble;
  const tryAgain = (password?: string): void => {
    setTrouble(null);
    setAttempt({ password });
  };
  switch (codeOf(error)) {
    case "bad-password":
      return <PasswordPage problem={attempt.password && !wasInside ? messageOf(error) : null} onTry={tryAgain} />;
    case "kicked":
      return <Refusal code={code} error={error} intent="watch" onTry={() => tryAgain()} />;
    default:
      return <ErrorPage title={t("Nothing to show")} text={messageOf(error)} />;
  }
}

/** Picks among the matches that are open to all, and stays with one for as long as people play it in public. */
function PublicTv(): ComponentChildren {
  const store = useStore();
  const { answer: sessions } = store.publicSessions.value;
  const [code, setCode] = useState<string>();
  const staysUntil = useRef(0);
  const [refusedUntil] = useState(() => new Map<string, number>());

  useEffect(() => {
    if (!code) return;
    const leave = (): void => {
      staysUntil.current = 0;
      setCode(undefined);
    };
    const show = (opened: Connection): void => {
      const leaveIfPrivate = (): void => {
        if (opened.session?.public && !opened.session.invitation) return;
        opened.close();
        leave();
      };
      opened.on("view", (view, _, { type }) => {
        if (type !== "diff") return;
        if (view.match.over) staysUntil.current = Date.now() + (opened.session?.cup ? BREAK_MS : PODIUM_MS);
        else if (hasPeople(opened)) staysUntil.current = Date.now() + BREAK_MS;
      });
      opened.on("session", leaveIfPrivate);
      // The list that named this match may be a few seconds old.
      leaveIfPrivate();
    };
    return watchOnTv(store, code, {}, show, (error) => {
      if (["kicked", "banned", "too-many-spectators"].includes(codeOf(error)))
        refusedUntil.set(code, Date.now() + REFUSED_MS);
      leave();
    });
  }, [code]);

  useEffect(() => {
    const now = Date.now();
    if (!sessions || now < staysUntil.current) return;
    const mayWatch = ({ id }: SessionSummary): boolean => now >= (refusedUntil.get(id) ?? 0);
    setCode(sessionToShow(sessions.filter(mayWatch), code)?.id);
    // This runs only when a new list arrives, since an older one may name sessions that have closed.
  }, [sessions]);

  const live = store.live.value;
  return (
    <>
      {live ? <Channel key={live.session.id} /> : <Idle />}
      <HoldPads />
      {store.firstPads.value && <WalkIn code={live?.session.id} />}
    </>
  );
}

/**
 * Watches a session, and keeps it in the store, until the returned function is called. A TV is nobody in particular,
 * so it sends no key. It does say which browser it is in, or it would be a way back for a guest who was kicked or banned.
 */
function watchOnTv(
  store: Store,
  code: string,
  pass: WatchOptions,
  onOpen: (connection: Connection) => void,
  onLost: (error: unknown) => void,
): () => void {
  let isWanted = true;
  let unfollow = (): void => {};
  const lose = (error: unknown): void => {
    unfollow();
    if (isWanted) onLost(error);
  };
  const watching = watch(SERVER, code, { ...pass, browser: loadBrowserMark() }).catch((error) =>
    explainSocketFault(error, code),
  );
  watching.then((opened) => {
    if (!isWanted) return;
    unfollow = followSession(store, opened);
    opened.on("status", (status, reason) => {
      if (reason) lose(reason);
      else if (status === "closed") unfollow();
    });
    onOpen(opened);
  }, lose);
  return () => {
    isWanted = false;
    unfollow();
    watching.then((opened) => opened.close()).catch(() => {});
  };
}

function hasPeople({ session }: Connection): boolean {
  return session?.seats.some(({ bot, connected }) => connected && !bot) ?? false;
}

/** Gamepads can take seats only at a TV that stays with its session. */
function Channel({ seatsPads }: { seatsPads?: boolean }): ComponentChildren {
  const [shared, setShared] = useState<SharedScreen | null>(null);
  const hasPad = useStore().firstPads.value !== null;
  const { session, feed } = useSession();
  const { cup } = session;
  const result = session.phase === "finished" && session.result;
  return (
    <>
      <Match
        tv={tvGridFor}
        feed={shared?.feed ?? feed}
        shared={shared}
        tickRate={session.tickRate}
        session={session}
        corner={<Logo />}
        side={!(cup && result) && <Poster session={session} />}
      >
        {session.phase === "lobby" && !session.countingDown && (
          <Notice
            title={cup ? t("The cup starts when everybody is ready") : t("The match starts soon")}
            text={whyNoSeat(session) ?? t("Scan the code to join.")}
          >
            {!whyNoSeat(session) && <PadInvitation />}
          </Notice>
        )}
        {session.paused && <Notice title={t("Paused")} text={t("The host has paused the match.")} />}
        {result && !cup && <Results tv result={result} />}
      </Match>
      {result && cup && (
        <CupBoard cup={cup} result={result}>
          <Poster session={session} />
        </CupBoard>
      )}
      {seatsPads && <HoldPads />}
      {seatsPads && (hasPad || !!loadNotes(session.id).sofa?.length) && <SofaBar onShare={setShared} />}
      <ConnectionNotice />
    </>
  );
}

function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}): ComponentChildren {
  return (
    <div class="overlay">
      <div class="card notice" role="status">
        <h2>{title}</h2>
        <p>{text}</p>
        {children}
      </div>
    </div>
  );
}

/** A press here is for a seat. It must not follow a link while the script that gives seats is being fetched. */
function HoldPads(): ComponentChildren {
  usePads(() => []);
  return null;
}

function PadInvitation(): ComponentChildren {
  return <p>{whyNoGamepads() ?? t("Press a button on a gamepad to play here.")}</p>;
}

function Idle(): ComponentChildren {
  return (
    <Page title={t("Who will start the fray?")}>
      <div class="tv-idle">
        <Diorama />
        <Poster />
      </div>
      <PadInvitation />
    </Page>
  );
}

/** Leads to the front page, to a seat in the session or, where a newcomer would get none, to watching it. */
function Poster({ session }: { session?: SessionInfo }): ComponentChildren {
  const noSeat = session && whyNoSeat(session);
  useFreshAddress();
  const link = useLink(session ? { page: noSeat ? "watch" : "play", code: session.id } : { page: "front" });
  return (
    <div class="card poster">
      <QrCode link={withInvitation(link, session?.invitation ?? null)} />
      <div class="poster-words">
        <h2>{noSeat ? t("Scan to watch") : t("Scan to play")}</h2>
        {noSeat && <small>{noSeat}</small>}
        {session && <strong class="code">{session.id}</strong>}
        <small dir="ltr">{link.replace(/^https?:\/\/|\/#.*$/g, "")}</small>
        {isLocal(link) && <small>{t("Only this computer can open this address.")}</small>}
      </div>
    </div>
  );
}
