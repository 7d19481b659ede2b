import { useEffect, useState } from "preact/hooks";
import { getServerInfo } from "../connection/api.ts";
import { hashOf, type Route } from "./routes.ts";

/** The server is wherever this page came from, path and all. */
export const SERVER = new URL(".", location.href).href;

const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export function go(route: Route): void {
  location.hash = hashOf(route);
}

/** A link that works on other devices: "localhost" gives way to the server's address on the network, if it has one. */
export function useLink(route: Route): string {
  const [lanUrl, setLanUrl] = useState<string | null>(null);
  useEffect(() => {
    if (!IS_LOCAL) return;
    getServerInfo(SERVER).then(
      (info) => setLanUrl(info.lanUrl),
      () => setLanUrl(null),
    );
  }, []);
  return new URL(hashOf(route), lanUrl ?? SERVER).href;
}
