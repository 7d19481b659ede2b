// How the load talks to Tilefray. colyseus.js and floor.js have the same exports.

import { pathToFileURL } from "node:url";
import { BitReader } from "../../../../dist/shared/protocol/bits.js";
import { TICK_RATE } from "../scenarios.js";
import { OPCODE } from "./line.js";
import { post } from "./post.js";

// Another checkout's server may speak another version of the frames, so its own build names them and reads them.
// Only the first bit, which marks a snapshot, is the same in every version.
const [, , checkout] = process.argv;
const builtModule = (file) => import(pathToFileURL(`${checkout}/dist/shared/${file}`).href);
const { applyFrame, FrameDecoder } = await builtModule("index.js");
const { BINARY_PROTOCOL } = await builtModule("protocol/messages.js");

export function createSession(url, setup) {
  return post(`${url}/api/sessions`, { ...setup, bots: 0, tickRate: TICK_RATE });
}

/** The way in for a hero, or with none for a spectator. */
export function entrance(url, { id, hostToken }, hero) {
  const greeting = hero ? { type: "join", name: hero.name, class: hero.class } : { type: "watch" };
  if (hero?.id === 1) greeting.hostToken = hostToken;
  return { url: `${url}/ws/${id}`, protocol: BINARY_PROTOCOL, greeting };
}

export function opened(client) {
  client.send(client.greeting);
}

/** Says whether a message is a snapshot, a diff or neither. */
export function heard(client, opcode, buffer, start, end) {
  if (opcode === OPCODE.binary) return new BitReader([buffer[start]]).flag() ? "snapshot" : "diff";
  const text = buffer.toString("utf8", start, Math.min(end, start + 300));
  if (text.startsWith('{"type":"error"')) client.failed(text);
  return null;
}

export function send(line, message) {
  line.send(OPCODE.text, Buffer.from(JSON.stringify(message)));
}

export function play({ clients: [host] }) {
  host.send(host.diffs === 0 ? { type: "start" } : { type: "pause", paused: false });
}

export function pause({ clients: [host] }) {
  host.send({ type: "pause", paused: true });
}

/** Returns a function that reads one client's frames in turn, and tells what the client then knows. */
export function decoder() {
  const frames = new FrameDecoder();
  let view = null;
  return (bytes) => {
    const frame = frames.decode(bytes, view);
    view = applyFrame(view, frame);
    return { tick: view.tick, units: view.units, view, events: frame.events ?? [] };
  };
}
