// The page's one store. Whatever the server has said is read from here, and a component that reads a signal is drawn
// again when that changes. What outlasts the page (identity, profile, invitations) is in the browser's storage.
//
// Put a signal's `value` into markup, and never the signal itself. That would write straight to a text node, which a
// browser's translation may have replaced: see lib/translation.ts.
import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { MatchSummary, PersonalPage, ServerInfo, SessionSummary } from "../../../shared/protocol/api.ts";
import type { Announcement } from "../../../shared/protocol/messages.ts";
import { getPersonalPage, getServerInfo, listMatches, listSessions, requestJson } from "../../connection/api.ts";
import type { Connection } from "../../connection/connection.ts";
import { type Controls, loadControls } from "./controls.ts";
import type { PadUser, PadWords } from "./gamepads.ts";
import { loadKey } from "./identity.ts";
import { POLL_MS, type Query, query } from "./query.ts";
import { LiveSession } from "./session.ts";
import { SERVER } from "./site.ts";
import { read } from "./storage.ts";

/** What the keyboard's keys type without Shift, by their `code`. */
type Typed = Readonly<Record<string, string>>;

export interface Store {
  /** The session that this tab plays or watches. */
  live: Signal<LiveSession | null>;
  serverInfo: Query<ServerInfo>;
  /** For a page without a socket. A session has its own. */
  announcement: Query<Announcement | null>;
  publicSessions: Query<SessionSummary[]>;
  recentMatches: Query<MatchSummary[]>;
  /** The rating and matches of the person in this tab. */
  personalPage: Query<PersonalPage>;
  keyboard: Signal<Typed>;
  controls: Signal<Controls>;
  /** Null until a gamepad has been seen. Then the indexes of those that were pressed at that moment. */
  firstPads: Signal<readonly number[] | null>;
  /** Null unless a gamepad is what the player last used. */
  padWords: Signal<PadWords | null>;
  padUser: Signal<PadUser | null>;
}

export function createStore(): Store {
  return {
    live: signal(null),
    serverInfo: query(() => getServerInfo(SERVER)),
    announcement: query(() => requestJson(SERVER, "api/announcement"), POLL_MS),
    publicSessions: query(() => listSessions(SERVER), POLL_MS),
    recentMatches: query(() => listMatches(SERVER), POLL_MS),
    personalPage: query(() => getPersonalPage(SERVER, loadKey())),
    keyboard: signal(read<{ typed: Typed }>("localStorage", "keyboard").typed ?? {}),
    controls: signal(loadControls()),
    firstPads: signal(null),
    padWords: signal(null),
    padUser: signal(null),
  };
}

/** Keeps an open connection's session in the store, from its first notice until the returned function is called. */
export function followSession(store: Store, connection: Connection): () => void {
  let live: LiveSession | undefined;
  const begin = (): void => {
    const { session, view } = connection;
    if (live || !session || !view) return;
    live = new LiveSession(connection, session, view);
    store.live.value = live;
  };
  const stopWaiting = connection.on("session", begin);
  // The server may have been started again with another address for links.
  const stopAsking = connection.on("welcome", store.serverInfo.peek().askAgain);
  begin();
  return () => {
    stopWaiting();
    stopAsking();
    live?.stop();
    // The next screen may have put its own session there already.
    if (store.live.peek() === live) store.live.value = null;
  };
}

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

/** For a component that is shown only inside a session. */
export function useSession(): LiveSession {
  return useStore().live.value as LiveSession;
}
