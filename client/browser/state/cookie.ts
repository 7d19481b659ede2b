import { COOKIE_ROUTE, type CookieIdentity, type CookieRequest } from "../../../shared/protocol/identity.ts";
import { loadBrowserMark, loadFirstKey, type StoredIdentity } from "./identity.ts";
import { isStaticSite } from "./site.ts";
import { read, update } from "./storage.ts";
import { noteTabsPerson } from "./tab.ts";

// Safari clears storage after seven days without a visit. So the server keeps a copy of the browser's first player in
// a cookie, which lasts.

const PATIENCE_MS = 8000;

/** Requests go one at a time, so that the cookie ends up with the last change. */
let queue = Promise.resolve();
let lastKept = "";

/** Whether storage may have lost a player whom the cookie still has. */
export function awaitsCookie(): boolean {
  return firstPlayer().isNew === true;
}

/** Brings the cookie up to date, or storage if that was cleared. After a failure, the next call tries again. */
export function syncCookie(): Promise<void> {
  queue = queue.then(exchange).catch(() => {});
  return queue;
}

async function exchange(): Promise<void> {
  const given = firstPlayer();
  const body = JSON.stringify(given);
  if (body === lastKept || isStaticSite()) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`api/${COOKIE_ROUTE}`, { method: "POST", body, signal, keepalive: true });
  if (!response.ok) return;
  const { key, name, browser } = (await response.json()) as CookieIdentity;
  lastKept = body;
  if (!given.isNew || loadFirstKey() !== given.key) return;
  update("localStorage", "identity", { key, isNew: undefined });
  if (key === given.key) return;
  update("localStorage", "profile", { name });
  update("localStorage", "browser", { mark: browser });
  noteTabsPerson();
}

function firstPlayer(): CookieRequest {
  const key = loadFirstKey();
  const { name = "" } = read<CookieIdentity>("localStorage", "profile");
  return { key, name, browser: loadBrowserMark(), isNew: read<StoredIdentity>("localStorage", "identity").isNew };
}
