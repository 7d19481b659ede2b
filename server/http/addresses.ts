import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

const ANY_ADDRESS = ["0.0.0.0", "::"];

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** Where this machine reaches the server. */
export function localUrlOf({ address, port }: AddressInfo): string {
  return urlOf(ANY_ADDRESS.includes(address) ? "127.0.0.1" : address, port);
}

/** Where others on the local network reach it, or null if it listens only to this machine. */
export function lanUrlOf({ address, port }: AddressInfo): string | null {
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((found) => !found.internal)
    .filter((found) => (ANY_ADDRESS.includes(address) ? found.family === "IPv4" : found.address === address));
  // Home networks mostly use this range, and the bridges of containers and VPNs mostly do not.
  const best = outward.find((found) => found.address.startsWith("192.168.")) ?? outward[0];
  return best ? urlOf(best.address, port) : null;
}
