import { EventEmitter } from "node:events";
import { current } from "../timeline.ts";

/** In place of the HTTP API, the node is handed the parts that the routes would call. */
export async function buildApp(context, { sessions, store }) {
  const node = current.timeline.actor;
  const server = Object.assign(new EventEmitter(), { address: () => ({ address: "127.0.0.1", port: 80 }) });
  Object.assign(node, { context, sessions, store, server });
  return {
    server,
    async listen() {
      node.isListening = true;
    },
    async close() {
      node.isListening = false;
    },
  };
}
