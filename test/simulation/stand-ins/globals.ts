import { inflateSync } from "node:zlib";
import { current } from "../timeline.ts";
import { BrowserSocket, deliver } from "./ws.ts";

// The bundler puts these in place of the globals that the client library uses.

// With no delay, the library goes on to the messages that came while it was inflating.
const setTimeout = (act, ms) => current.timeline.actor.after(Math.round(ms), ms === 0 ? () => deliver(act) : act);
const clearTimeout = (cancel) => cancel?.();
const random = () => current.timeline.random();

/** The library inflates with these two and a stream. A real stream works on another thread, outside the run's time. */
class Blob {
  constructor(pieces) {
    this.stream = () => ({ pipeThrough: () => inflateSync(Buffer.concat(pieces)) });
  }
}

class Response {
  constructor(bytes) {
    // biome-ignore lint/suspicious/noThenProperty: a real promise would call back after `deliver` had returned.
    const later = (value) => ({ then: (take) => setTimeout(() => deliver(() => take(value)), 1) });
    this.text = () => later(bytes.toString());
    this.arrayBuffer = () => later(Uint8Array.from(bytes).buffer);
  }
}

class DecompressionStream {}

export {
  Blob,
  BrowserSocket as "globalThis.WebSocket",
  clearTimeout,
  DecompressionStream,
  Response,
  random as "Math.random",
  setTimeout,
};
