import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Waiting } from "../components/status.tsx";
import { codeOf, type Entry, enter, explainSocketFault, type Intent, trackSeat } from "../features/join/entry.ts";
import { JoinPage } from "../features/join/join-page.tsx";
import { PasswordPage } from "../features/join/on-demand.ts";
import { Refusal } from "../features/join/refusal.tsx";
import { expectLobby } from "../features/lobby/on-demand.ts";
import { t } from "../lib/i18n.ts";
import { messageOf } from "../lib/words.ts";
import { forgetSeat, isForgotten, loadKey } from "../state/identity.ts";
import { loadProfile } from "../state/profile.ts";
import { loadNotes, saveNotes } from "../state/session-notes.ts";
import { followSession, useStore } from "../state/store.ts";
import { quickPlay } from "./front.tsx";
import { Session } from "./session.tsx";

type Progress = Entry | { at: "trouble"; error: unknown };

/** After these, no seat is waiting. */
const SEAT_IS_GONE = ["unknown-session", "session-ended", "kicked", "banned", "locked"];

/** Joins, watches or resumes a session, and explains it when that is refused or the connection ends. */
export function Visit({ code, watching }: { code: string; watching: boolean }): ComponentChildren {
  const [attempt, setAttempt] = useState<{ intent: Intent; password?: string }>({
    intent: watching ? "watch" : "play",
  });
  const store = useStore();
  const [progress, setProgress] = useState<Progress | null>(null);
  const tryTo = (intent: Intent, password?: string): void => setAttempt({ intent, password });

  useLayoutEffect(() => {
    const key = loadKey();
    let left = false;
    let hangUp = (): void => {};
    const fail = (error: unknown): void => {
      if (isForgotten(key)) return;
      if (SEAT_IS_GONE.includes(codeOf(error))) forgetSeat(code);
      const isKicked = codeOf(error) === "kicked";
      const { byPlay } = loadNotes(code);
      if (isKicked) saveNotes(code, { kicked: true, byPlay: undefined });
      if (left) return;
      // The token has lapsed while the network was down, but the key may still have the seat.
      if (codeOf(error) === "unknown-token") tryTo("play");
      // Play chose a session that has kicked this browser, in another tab or as another player. It looks again.
      else if (isKicked && byPlay) quickPlay(loadProfile()).catch(fail);
      else setProgress({ at: "trouble", error });
    };
    const arrive = (entry: Entry): void => {
      if (entry.at === "join-page" && entry.session.phase === "lobby") expectLobby();
      if (entry.at === "inside") {
        const stopTracking = trackSeat(code, entry.connection, key);
        const unfollow = left ? null : followSession(store, entry.connection);
        hangUp = () => {
          unfollow?.();
          stopTracking();
        };
        entry.connection.on("status", (_, reason) => {
          // The connection had to join anew, as a class that the rules no longer have. The join page offers another.
          if (reason?.code === "bad-message" && !left) tryTo("play");
          else if (reason) fail(reason);
        });
      }
      if (left) hangUp();
      else setProgress(entry);
    };
    setProgress(null);
    enter(code, attempt.intent, attempt.password)
      .catch((error) => explainSocketFault(error, code))
      .then(arrive, fail);
    return () => {
      left = true;
      hangUp();
    };
  }, [code, attempt]);

  switch (progress?.at) {
    case "join-page":
      return <JoinPage {...progress} tried={attempt.password} onReady={(password) => tryTo("play", password)} />;
    case "inside":
      return store.live.value ? <Session /> : <Waiting text={t("Finding the match…")} />;
    case "trouble":
      if (codeOf(progress.error) === "bad-password") {
        const problem = attempt.password ? messageOf(progress.error) : null;
        return <PasswordPage problem={problem} onTry={(password) => tryTo("watch", password)} />;
      }
      return <Refusal code={code} error={progress.error} intent={attempt.intent} onTry={tryTo} />;
    default:
      return <Waiting text={t("Finding the match…")} />;
  }
}
