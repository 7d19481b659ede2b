import { call } from "./http.ts";

/** Every test server has this one, unless it is given another. A process needs it in TILEFRAY_ADMIN_TOKEN. */
export const ADMIN_TOKEN = "a-token-for-the-tests";

/** Calls the operator's API, as in `admin(url, "DELETE /sessions/ABCDEF")`. */
export function admin(url, route, body = undefined, token = ADMIN_TOKEN) {
  const [method, path] = route.split(" ");
  return call(url, `/api/admin${path}`, { method, body, headers: { authorization: `Bearer ${token}` } });
}
