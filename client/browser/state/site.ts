import { hashOf, type Route } from "../lib/routes.ts";

/** The server is wherever this page came from, path and all. */
export const SERVER = new URL(".", location.href).href;

/** A contest's site is a copy of this page on any file server, and says so in its head. */
export function isStaticSite(): boolean {
  return !!document.querySelector("meta[name=tilefray]");
}

export function go(route: Route): void {
  location.hash = hashOf(route);
}
