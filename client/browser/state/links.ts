import { useState } from "preact/hooks";
import type { Network } from "../../../shared/protocol/api.ts";
import { hashOf, type Route } from "../lib/routes.ts";
import { SERVER } from "./site.ts";
import { read, update } from "./storage.ts";
import { useStore } from "./store.ts";

/** Whether an address leads nowhere from another device. */
export function isLocal(link: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(new URL(link).hostname);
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
  const { answer: info } = useStore().serverInfo.value;
  const [chosen, setChosen] = useState(() => read<Network>("localStorage", "network").url);
  const choose = (url: string): void => {
    update("localStorage", "network", { url });
    setChosen(url);
  };
  if (!info || info.publicUrl || !isLocal(location.href))
    return { base: info?.publicUrl ?? SERVER, networks: [], choose };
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
