import { hashOf, type Route } from "../lib/routes.ts";

/** The server is wherever this page came from, path and all. */
export const SERVER = new URL(".", location.href).href;

export function go(route: Route): void {
  location.hash = hashOf(route);
}
