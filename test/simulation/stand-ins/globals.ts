import { current } from "../timeline.ts";
import { BrowserSocket } from "./ws.ts";

// The bundler puts these in place of the globals that the client library uses.

const setTimeout = (act, ms) => current.timeline.actor.after(Math.round(ms), act);
const clearTimeout = (cancel) => cancel?.();
const random = () => current.timeline.random();

export { BrowserSocket as "globalThis.WebSocket", clearTimeout, random as "Math.random", setTimeout };
