import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { UserError } from "../../shared/errors.ts";
import type { Network } from "../../shared/protocol/api.ts";
import { parseUrl } from "../gateway/callers.ts";
import { byLikeliestReal } from "./adapters.ts";

const ANY_ADDRESS = ["0.0.0.0", "::"];

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** Where this machine reaches the server. */
export function localUrlOf({ address, port }: AddressInfo): string {
  return urlOf(ANY_ADDRESS.includes(address) ? "127.0.0.1" : address, port);
}

/** Where other machines may reach it, the likeliest first. There are none if it listens only to this machine. */
export function networksOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Network[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((found) => ({ ...found, name })))
    .filter((found) => !found.internal)
    .filter((found) => (ANY_ADDRESS.includes(address) ? found.family === "IPv4" : found.address === address))
    .sort(byLikeliestReal)
    .map((found) => ({ adapter: found.name, url: urlOf(found.address, port) }));
}

/** Checks the address that the operator gives for links. The result ends in a slash, as the page's own does. */
export function readPublicUrl(text: string): string {
  const refusal = (fault: string): UserError =>
    new UserError(`--public-url ${fault}; give the address that players open, such as https://example.org/game/`);
  if (!/^https?:\/\//i.test(text.trim())) throw refusal("must begin with http:// or https://");
  const url = parseUrl(text);
  if (!url || /\s/.test(text.trim())) throw refusal("is not a valid address");
  if (url.username || url.password) throw refusal("must not hold a user name or a password");
  if (url.search || url.hash) throw refusal("must not hold a ? or a #");
  if (["0.0.0.0", "[::]"].includes(url.hostname)) throw refusal(`cannot be ${url.hostname}, which nobody can open`);
  return url.origin + url.pathname.replace(/\/*$/, "/");
}
