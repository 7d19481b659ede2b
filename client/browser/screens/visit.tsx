import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SessionSummary } from "../../../shared/protocol/api.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { getRules, getSession, TilefrayError } from "../../connection/api.ts";
import type { Connection } from "../../connection/connection.ts";
import { join, resume, watch } from "../../connection/enter.ts";
import { loadClass, loadProfile, loadTicket, saveTicket } from "../memory.ts";
import { Trouble, Waiting } from "../parts/trouble.tsx";
import { hashOf } from "../routes.ts";
import { SERVER } from "../site.ts";
import { messageOf } from "../words.ts";
import { Gate } from "./gate.tsx";
import { Session } from "./session.tsx";

type Progress =
  | { at: "gate"; session: SessionSummary; rules: Ruleset; problem: string | null }
  | { at: "inside"; connection: Connection }
  | { at: "trouble"; error: unknown };

/** Refusals that send the visitor back to choose another name. */
const NAME_ERRORS = ["name-taken", "bad-message"];

/** Joins, watches or resumes a session, and explains it when that is refused or the connection ends. */
export function Visit({ code, watching }: { code: string; watching: boolean }): ComponentChildren {
  const [attempt, setAttempt] = useState({});
  const [progress, setProgress] = useState<Progress | null>(null);
  const tryAgain = (): void => setAttempt({});

  useEffect(() => {
    let left = false;
    let hangUp = (): void => {};
    const arrive = (next: Progress): void => {
      if (next.at === "inside") hangUp = stay(code, next.connection, (error) => setProgress({ at: "trouble", error }));
      if (left) hangUp();
      else setProgress(next);
    };
    enter(code, watching).then(arrive, (error) => arrive({ at: "trouble", error }));
    return () => {
      left = true;
      hangUp();
    };
  }, [code, watching, attempt]);

  switch (progress?.at) {
    case "gate":
      return <Gate {...progress} onReady={tryAgain} />;
    case "inside":
      return <Session connection={progress.connection} />;
    case "trouble":
      return <Refusal code={code} error={progress.error} onRetry={tryAgain} />;
    default:
      return <Waiting text="Finding the match…" />;
  }
}

async function enter(code: string, watching: boolean): Promise<Progress> {
  const { token, hostToken, ready } = loadTicket(code);
  const atGate = async (problem: string | null): Promise<Progress> => {
    saveTicket(code, { token: undefined, ready: false });
    const [session, rules] = await Promise.all([getSession(SERVER, code), getRules(SERVER, code)]);
    return { at: "gate", session, rules, problem };
  };
  try {
    if (watching) return { at: "inside", connection: await watch(SERVER, code, { hostToken }) };
    if (token) return { at: "inside", connection: await resume(SERVER, code, token) };
    if (ready)
      return {
        at: "inside",
        connection: await join(SERVER, code, { name: loadProfile().name, class: loadClass(code), hostToken }),
      };
  } catch (error) {
    if (codeOf(error) === "unknown-token") return atGate("Your seat was not kept. Join again.");
    if (NAME_ERRORS.includes(codeOf(error))) return atGate(messageOf(error));
    throw error;
  }
  return atGate(null);
}

/** Keeps the tab's ticket up to date while a connection lasts. Returns a function that hangs up. */
function stay(code: string, connection: Connection, onCutOff: (reason: TilefrayError) => void): () => void {
  const keepToken = (): void => {
    if (!connection.token) return;
    saveTicket(code, { token: connection.token });
    // A spectator who has taken a seat should get it back after a reload.
    if (location.hash === hashOf({ page: "watch", code }))
      history.replaceState(null, "", hashOf({ page: "play", code }));
  };
  keepToken();
  connection.on("welcome", keepToken);
  connection.on("host", (hostToken) => saveTicket(code, { hostToken }));
  connection.on("status", (_, reason) => reason && onCutOff(reason));
  return () => connection.close();
}

function codeOf(error: unknown): string {
  return error instanceof TilefrayError ? error.code : "";
}

function Refusal({ code, error, onRetry }: { code: string; error: unknown; onRetry(): void }): ComponentChildren {
  const retry = (label: string) => (
    <button type="button" class="button primary" onClick={onRetry}>
      {label}
    </button>
  );
  const watchInstead = (
    <a class="button primary" href={hashOf({ page: "watch", code })}>
      Watch instead
    </a>
  );
  const explain = (title: string, text: string, wayOn?: preact.JSX.Element) => (
    <Trouble title={title} text={text}>
      {wayOn}
    </Trouble>
  );
  switch (codeOf(error)) {
    case "unknown-session":
      return explain("No such match", `No match has the code ${code}. It may be mistyped, or the match may be over.`);
    case "session-ended":
      return explain("This match has closed", messageOf(error));
    case "locked":
      return explain("This match is locked", "The host is letting no more players in.", watchInstead);
    case "kicked":
      return explain("You were removed", "The host removed you from this match.", watchInstead);
    case "replaced":
      return explain("Playing in another tab", "Another tab has taken over your hero.", retry("Play here instead"));
    default:
      return explain("Could not get in", messageOf(error), retry("Try again"));
  }
}
