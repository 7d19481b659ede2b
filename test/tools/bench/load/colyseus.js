import { getMessageBytes, Protocol } from "@colyseus/core";
import { Decoder } from "@colyseus/schema";
import { unpackMultiple } from "msgpackr";
import { unpackEvents } from "../servers/colyseus/events.js";
import { State, viewOfState } from "../servers/colyseus/state.js";
import { OPCODE } from "./line.js";
import { post } from "./post.js";

/** Creating a room reserves its first seat, which the first hero takes. */
export async function createSession(url, setup) {
  const firstSeat = await post(`${url}/matchmake/create/arena`, { setup, plays: true });
  return { id: firstSeat.roomId, firstSeat };
}

export async function entrance(url, { id, firstSeat }, hero) {
  const seat = hero?.id === 1 ? firstSeat : await post(`${url}/matchmake/joinById/${id}`, { plays: Boolean(hero) });
  return { url: `${url}/${seat.processId}/${id}?sessionId=${seat.sessionId}` };
}

/** The server speaks first. */
export function opened() {}

export function heard(client, _opcode, buffer, start, end) {
  const code = buffer[start];
  // The schema's first values are still marked as changes, and may come once more before the match starts.
  if (code === Protocol.ROOM_STATE_PATCH) return client.isStarted ? "diff" : "snapshot";
  if (code === Protocol.ROOM_STATE) return "snapshot";
  if (code === Protocol.ROOM_DATA) return "events";
  if (code === Protocol.JOIN_ROOM) client.line.send(OPCODE.binary, [Protocol.JOIN_ROOM]);
  else client.failed(`an unexpected message: ${JSON.stringify(buffer.toString("utf8", start, end))}`);
  return null;
}

export function send(line, { type, ...message }) {
  line.send(OPCODE.binary, getMessageBytes.raw(Protocol.ROOM_DATA, type, message));
}

export function play({ clients }) {
  for (const client of clients) client.isStarted = true;
  clients[0].send({ type: "start" });
}

export function pause({ clients }) {
  clients[0].send({ type: "pause" });
}

export function decoder() {
  const patches = new Decoder(new State());
  let broadcast = [];
  return (bytes) => {
    if (bytes[0] === Protocol.ROOM_DATA) {
      // After the code come the message's type and its payload.
      broadcast = unpackMultiple(bytes.subarray(1))[1];
      return null;
    }
    patches.decode(bytes, { offset: 1 });
    const { state } = patches;
    return {
      tick: state.tick,
      units: [...state.units],
      events: [...broadcast.splice(0), ...unpackEvents(state.events)],
      get view() {
        return viewOfState(state);
      },
    };
  };
}
