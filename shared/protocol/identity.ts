export interface Identity {
  key: string;
  name: string;
}

/** About 59 bits. */
export const RETURN_CODE_LENGTH = 12;

/** What the page has the server put in a cookie, and is given back from it. */
export interface CookieIdentity extends Identity {
  /** The browser's mark. */
  browser: string;
}

export interface CookieRequest extends CookieIdentity {
  /** The page made this key up because it found none, so a player who is in the cookie comes first. */
  isNew?: boolean;
}

/**
 * Under `api/`. The cookie names no path, so a browser sends it only to the folder of this address as the browser sees
 * it. That is right under any prefix of a proxy, and keeps the cookie out of every other request.
 */
export const COOKIE_ROUTE = "identity/cookie";
