import type { SessionSummary } from "../../../../shared/protocol/api.ts";
import type { Credentials } from "../../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { getRules, getSession, requestJson, TilefrayError } from "../../../connection/api.ts";
import type { Connection } from "../../../connection/connection.ts";
import { join, resume, watch } from "../../../connection/enter.ts";
import { hashOf } from "../../lib/routes.ts";
import { messageOf, nameProblem } from "../../lib/words.ts";
import { forgetSeat, isForgotten, loadBrowserMark, loadKey, ownSeat, rememberSeat } from "../../state/identity.ts";
import { forgetInvitation, keepInvitations, loadInvitation } from "../../state/invitations.ts";
import { loadProfile, saveProfile } from "../../state/profile.ts";
import { loadClass, loadNotes, saveNotes } from "../../state/session-notes.ts";
import { SERVER } from "../../state/site.ts";

const EXPLAIN_TIMEOUT_MS = 3000;
export type Entry =
  | { at: "join-page"; session: SessionSummary; rules: Ruleset; problem: string | null }
  | { at: "inside"; connection: Connection };

/** To "play" asks before it takes a seat from another tab, and to "take over" does not. */
export type Intent = "watch" | "play" | "take over";

/** Refusals that send the visitor back to type something else. */
const RETYPE_ERRORS = ["name-taken", "bad-message", "bad-password"];

export function codeOf(error: unknown): string {
  return error instanceof TilefrayError ? error.code : "";
}

/** Gets a visitor into a session, or as far as its join page if they have yet to choose a name. */
export async function enter(code: string, intent: Intent, password?: string): Promise<Entry> {
  const { hostToken, ready, hero } = loadNotes(code);
  const invitation = loadInvitation(code);
  const credentials = { key: loadKey(), browser: loadBrowserMark(), hostToken, password, invitation };
  if (intent === "watch") return { at: "inside", connection: await watchByName(code, credentials) };
  const resumed = await resumeOwnHero(code);
  if (resumed) return { at: "inside", connection: resumed };

  const seat = ownSeat(code);
  if (!seat && !ready) return toJoinPage(code, null);
  const name = seat?.name ?? loadProfile().name.trim();
  if (nameProblem(name)) return toJoinPage(code, nameProblem(name));
  try {
    const options = { ...credentials, name, class: loadClass(code), hero, ask: intent === "play" };
    const connection = await join(SERVER, code, options);
    if (connection.you === null) forgetSeat(code);
    return { at: "inside", connection };
  } catch (error) {
    if (codeOf(error) === "bad-password") forgetInvitation(code);
    // Somebody else may have been quicker to take that hero.
    if (RETYPE_ERRORS.includes(codeOf(error)) || (hero && codeOf(error) === "not-allowed"))
      return toJoinPage(code, messageOf(error));
    throw error;
  }
}

/** Nobody is kept from watching by their name: if a player has it, they come in without one. */
async function watchByName(code: string, credentials: Credentials): Promise<Connection> {
  const { name } = loadProfile();
  saveProfile({ name });
  try {
    return await watch(SERVER, code, { ...credentials, name: nameProblem(name) ? undefined : name.trim() });
  } catch (error) {
    if (codeOf(error) !== "name-taken") throw error;
    return watch(SERVER, code, credentials);
  }
}

/** After a reload the server may still hold the old socket. The token shows that it was this tab's. */
async function resumeOwnHero(code: string): Promise<Connection | null> {
  const { token } = loadNotes(code);
  if (!token) return null;
  try {
    return await resume(SERVER, code, token);
  } catch (error) {
    if (codeOf(error) !== "unknown-token") throw error;
    saveNotes(code, { token: undefined });
    return null;
  }
}

async function toJoinPage(code: string, problem: string | null): Promise<Entry> {
  forgetSeat(code);
  saveNotes(code, { ready: false });
  const [session, rules] = await Promise.all([getSession(SERVER, code), getRules(SERVER, code)]);
  return { at: "join-page", session, rules, problem };
}

/**
 * Keeps what the browser remembers of a connection up to date while that lasts. Returns a function that hangs up, or
 * that gives the seat up if the person with this key has been forgotten meanwhile.
 */
export function trackSeat(code: string, connection: Connection, key: string): () => void {
  if (isForgotten(key)) return () => connection.leave();
  const noteSeat = (): void => {
    const seat = connection.session?.seats.find(({ id }) => id === connection.you);
    if (!seat || isForgotten(key)) return;
    if (ownSeat(code)?.name !== seat.name) rememberSeat(code, seat.name);
    // A spectator who has taken a seat should get it back after a reload.
    if (location.hash === hashOf({ page: "watch", code }))
      history.replaceState(null, "", hashOf({ page: "play", code }));
  };
  // A copy of a tab gets its storage. So the token is stored only as the page goes, and the copy has to ask.
  const storeToken = (): void => {
    if (connection.token && connection.status !== "closed") saveNotes(code, { token: connection.token });
  };
  if (connection.token) saveNotes(code, { token: undefined });
  saveNotes(code, { kicked: undefined, byPlay: undefined, hero: undefined });
  keepInvitations(code, connection);
  noteSeat();
  connection.on("welcome", noteSeat);
  connection.on("session", noteSeat);
  window.addEventListener("pagehide", storeToken);
  return () => {
    window.removeEventListener("pagehide", storeToken);
    if (isForgotten(key)) connection.leave();
    storeToken();
    connection.close();
  };
}

/**
 * Rejects with the error of a connection that never opened, or with a truer one. A browser is not told why a socket
 * failed, so the server is asked: by POST, since only then does a browser send its Origin, as it does for a socket.
 */
export async function explainSocketFault(error: unknown, code: string): Promise<never> {
  if (codeOf(error) !== "unreachable") throw error;
  const asking = { method: "POST", signal: AbortSignal.timeout(EXPLAIN_TIMEOUT_MS) };
  const answer = await requestJson(SERVER, `ws/${encodeURIComponent(code)}`, asking).catch((refusal) => refusal);
  throw answer instanceof TilefrayError && codeOf(answer) !== "unreachable" ? answer : error;
}
