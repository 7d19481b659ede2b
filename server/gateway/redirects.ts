import type { IncomingMessage } from "node:http";
import { UserError } from "../../shared/errors.ts";
import { quoted } from "../../shared/formats/text.ts";

// A proxy that can pass a socket on to another node says `Tilefray-Node: any`. A node that does not own the session
// answers 421, with the owner's name in the same header. The proxy looks that name up in its own list of addresses, and
// asks again with it in the header. That second request is never sent on, wherever it lands.

export const NODE_HEADER = "tilefray-node";
export const ANY_NODE = "any";
export const MISDIRECTED = 421;

/** Without dots and colons, so that nobody names a node by its address: a visitor may come to see the name. */
const NODE_NAME = /^[a-z\d][a-z\d-]{0,62}$/;

export interface Signposts {
  /**
   * The name of the other node that the session's sockets should go to, or "" if there is none just now. Null if a
   * socket should stay here for good, or if the session is not known to exist. It never rejects.
   */
  nodeFor(sessionId: string): Promise<string | null>;
}

/** The node that a proxy has meant a socket for. Null if the proxy redirects nothing. */
export function nodeAskedFor({ headers }: IncomingMessage): string | null {
  const name = headers[NODE_HEADER];
  return typeof name === "string" && NODE_NAME.test(name) ? name : null;
}

export function readNodeName(name: string): string {
  if (NODE_NAME.test(name) && name !== ANY_NODE) return name;
  const rule = `up to 63 small letters, digits and dashes, such as node1, and not "${ANY_NODE}"`;
  throw new UserError(`${quoted(name)} cannot be a --node-name, which is ${rule}`);
}
