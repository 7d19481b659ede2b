import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { causeOf, UserError } from "../../shared/errors.ts";
import { Sharing } from "./sharing.ts";

/** Proxies, tunnels and CDNs each mark a request with at least one of these. */
const FORWARDING_HEADER =
  /forwarded|^via$|^cdn-loop$|^(cf|x-envoy|x-original|tailscale)-|(real|client|connecting|originating|remote)-?(ip|addr)/;
/** Tailscale, and some clusters of containers, use the carriers' range. */
const PRIVATE_RANGES = ["loopback", "private", "uniqueLocal", "linkLocal", "carrierGradeNat"];
/** Stands for the address of a tunnel's connections, and of a visitor whom it does not name. */
const TUNNEL = "tunnel";

/** Who a request is from, and whether its page may talk to us. */
export class Callers {
  /** Origins other than our own whose pages may call. */
  readonly origins: string[];
  readonly sharing = new Sharing();
  /** A socket that has closed no longer knows its address. */
  private readonly addresses = new WeakMap<IncomingMessage, string>();
  private readonly isTrustedProxy: (address: string, hop: number) => boolean;
  private readonly hasPublicDiagnostics: boolean;

  constructor(trustedProxies: readonly string[], origins: readonly string[], hasPublicDiagnostics = false) {
    this.hasPublicDiagnostics = hasPublicDiagnostics;
    try {
      this.isTrustedProxy = proxyAddress.compile([...trustedProxies]);
    } catch (error) {
      throw new UserError(`cannot trust that proxy: ${causeOf(error)}`);
    }
    this.origins = origins.map(readOrigin);
  }

  /** What limits count by. X-Forwarded-For is believed only from a trusted proxy, or the tunnel. */
  addressOf(request: IncomingMessage): string {
    const address = this.addresses.get(request) ?? householdOf(this.senderOf(request));
    this.addresses.set(request, address);
    return address;
  }

  /** Who is at the other end of a connection, before any request has come. */
  peerOf(socket: Socket): { address: string; isProxy: boolean } {
    if (this.sharing.carries(socket)) return { address: TUNNEL, isProxy: true };
    const { remoteAddress = "" } = socket;
    return { address: householdOf(remoteAddress), isProxy: this.isTrustedProxy(remoteAddress, 0) };
  }

  /** Whether a request comes from the server's own machine, and no proxy has passed it on. */
  isLocal(request: IncomingMessage): boolean {
    return rangeOf(request.socket.remoteAddress) === "loopback" && this.isDirect(request);
  }

  /** Metrics, the causes of faults and the server's own addresses are for those who call it from a private network. */
  maySeeDiagnostics(request: IncomingMessage): boolean {
    if (this.hasPublicDiagnostics) return true;
    return PRIVATE_RANGES.includes(rangeOf(request.socket.remoteAddress)) && this.isDirect(request);
  }

  /** Only browsers send an Origin, and only they need the check: any other program could send what it liked. */
  mayCall({ headers, socket }: IncomingMessage): boolean {
    const { origin } = headers;
    if (origin === undefined || this.origins.includes(origin)) return true;
    if (`${origin}/` === this.sharing.publicUrl) return true;
    // The tunnel passes on whatever X-Forwarded-Host a visitor sends.
    const isBelieved = !this.sharing.carries(socket) && this.isTrustedProxy(socket.remoteAddress ?? "", 0);
    const forwarded = isBelieved ? headers["x-forwarded-host"] : undefined;
    // Each proxy in a row may add to the list, and some spell out the port that a browser leaves out.
    const [host] = String(forwarded ?? headers.host).split(",");
    const page = parseUrl(origin);
    return page !== null && page.host === parseUrl(`${page.protocol}//${host}`)?.host;
  }

  private senderOf(request: IncomingMessage): string {
    return this.sharing.carries(request.socket)
      ? visitorOf(request)
      : (proxyAddress(request, this.isTrustedProxy) ?? "");
  }

  private isDirect(request: IncomingMessage): boolean {
    return !this.sharing.carries(request.socket) && !wasForwarded(request);
  }
}

/** Cloudflare sets the first header itself. In the second, all but the last entry are the visitor's own words. */
function visitorOf({ headers }: IncomingMessage): string {
  const named = String(headers["cf-connecting-ip"] ?? headers["x-forwarded-for"]);
  const address = named.slice(named.lastIndexOf(",") + 1).trim();
  return ipaddr.isValid(address) ? address : TUNNEL;
}

function rangeOf(text = ""): string {
  return ipaddr.isValid(text) ? ipaddr.process(text).range() : "";
}

function wasForwarded({ headers, socket }: IncomingMessage): boolean {
  if (Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))) return true;
  // A proxy that adds no header still passes on the site's domain. A direct caller would have named our port too.
  return socket.localPort !== 80 && /\.[a-z][a-z\d-]*(:(80|443))?$/i.test(headers.host ?? "");
}

/** One IPv6 household has a whole /64 to itself. */
function householdOf(text: string): string {
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** Not `URL.canParse`: once Node 20 has optimized it, it accepts some text that `new URL` then throws on. */
export function parseUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

function readOrigin(text: string): string {
  const origin = parseUrl(text)?.origin ?? "null";
  if (origin === "null") throw new UserError(`${text} is not an origin such as https://example.org`);
  return origin;
}
