import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { UserError } from "../../shared/errors.ts";
import type { Network } from "../../shared/protocol/api.ts";
import { parseUrl } from "../gateway/callers.ts";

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

/** One address of a network adapter. */
export interface Adapter {
  name: string;
  address: string;
  mac: string;
}

const VIRTUAL_NAMES = [
  // Linux: containers and virtual machines. A plain br0 is left out, because it usually holds the real adapter.
  /^(docker|br-[0-9a-f]{12}|podman|cni|flannel|cali|cilium|kube-|veth(?!ernet)|lx[cd]br|incusbr|mpqemubr|virbr|waydroid)/i,
  // Linux and macOS: virtual machines. macOS numbers their bridges from 100.
  /^(vboxnet|vmnet|vmenet|vnet|vnic|bridge1\d\d)/i,
  // Linux and macOS: tunnels.
  /^(tun|tap|utun|wg|ppp|ipsec|zt|feth|ham\d|nebula|cscotun|gpd)/i,
  // Windows: Hyper-V's own switches. One that a user has named may hold the real adapter.
  /^vEthernet \((Default Switch|WSL|nat|Docker)/i,
  // Any system: products that put their name in the adapter's.
  /virtualbox|vmware|tailscale|zerotier|hamachi|wireguard|vpn|nordlynx|proton|mullvad|warp|loopback|bluetooth/i,
];

/** Windows calls many virtual adapters "Ethernet 2". These are a tunnel's, VirtualBox's, VMware's and Hyper-V's. */
const VIRTUAL_MACS = /^(00:00:00:00:00:00|00:ff:|0a:00:27:|00:50:56:c0:|00:15:5d:)/i;

/** Tailscale's 100.64.0.0/10, and the default networks of VirtualBox, libvirt and Docker. */
const VIRTUAL_RANGES = /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.168\.(56|122)|172\.17)\./;

/** Signs that friends cannot reach an address, the surest first. None is proof, so no address is left out. */
const DOUBTS: readonly ((adapter: Adapter) => boolean)[] = [
  // An adapter gives itself such an address when no network answers it.
  ({ address }) => address.startsWith("169.254."),
  ({ name }) => VIRTUAL_NAMES.some((pattern) => pattern.test(name)),
  ({ mac }) => VIRTUAL_MACS.test(mac),
  ({ address }) => VIRTUAL_RANGES.test(address),
  // On a real network the router has this address. On a virtual one, this machine is the router.
  ({ address }) => address.endsWith(".1"),
  // Most homes use this range.
  ({ address }) => !address.startsWith("192.168."),
];

/** Sorts first the adapter that is the likeliest to be on a real network. */
function byLikeliestReal(one: Adapter, other: Adapter): number {
  const deciding = DOUBTS.find((doubt) => doubt(one) !== doubt(other));
  if (!deciding) return 0;
  return deciding(one) ? 1 : -1;
}
