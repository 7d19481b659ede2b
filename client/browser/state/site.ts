import { useEffect, useState } from "preact/hooks";
import type { Network, ServerInfo } from "../../../shared/protocol/api.ts";
import { getServerInfo } from "../../connection/api.ts";
import { hashOf, type Route } from "../lib/routes.ts";
import { read, update } from "./storage.ts";

/** The server is wherever this page came from, path and all. */
export const SERVER = new URL(".", location.href).href;

const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);

export function go(route: Route): void {
  location.hash = hashOf(route);
}

/** The address that links for other devices begin with. */
interface Address {
  base: string;
  /** What else it could be, when the server's machine is on several networks. */
  networks: Network[];
  choose(url: string): void;
}

/**
 * That is the operator's public address, or else this page's own. But "localhost" gives way to an address of the
 * server on a network: the one that was chosen here, or the likeliest.
 */
export function useAddress(): Address {
  const [info, setInfo] = useState<ServerInfo | null>(null);
  const [chosen, setChosen] = useState(() => read<Network>("localStorage", "network").url);
  useEffect(() => {
    getServerInfo(SERVER).then(setInfo, () => setInfo(null));
  }, []);
  const choose = (url: string): void => {
    update("localStorage", "network", { url });
    setChosen(url);
  };
  if (!info || info.publicUrl || !IS_LOCAL) return { base: info?.publicUrl ?? SERVER, networks: [], choose };
  const { networks, lanUrl } = info;
  return { base: networks.find(({ url }) => url === chosen)?.url ?? lanUrl ?? SERVER, networks, choose };
}

export function linkTo(route: Route, base: string): string {
  return new URL(hashOf(route), base).href;
}

/** A link that works on other devices. */
export function useLink(route: Route): string {
  return linkTo(route, useAddress().base);
}
