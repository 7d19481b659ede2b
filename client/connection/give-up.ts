import { type Greeting, JSON_PROTOCOL, type ServerMessage } from "../../shared/protocol/messages.ts";
import { ReconnectingSocket, socketUrl } from "./reconnecting-socket.ts";

/** These take about an hour, and so outlast the longest match. */
const MAX_DIALS = 6000;
/** The seat is gone, or its player has come back and must not be thrown out. */
const NOTHING_TO_GIVE_UP = ["unknown-token", "unknown-session", "session-ended", "kicked", "banned", "replaced"];

/**
 * Gives a seat up on a socket of its own, as soon as the server can be reached. The server does not answer a `leave`,
 * so this dials until the token is refused, and then calls `onGone`. Its waiting keeps no program from ending.
 */
export function giveUpSeat(server: string, id: string, token: string, onGone?: () => void): void {
  let dials = 0;
  const socket: ReconnectingSocket = new ReconnectingSocket(socketUrl(server, id), JSON_PROTOCOL, {
    isInBackground: true,
    opened: () => socket.send(JSON.stringify({ type: "resume", token, leave: true } satisfies Greeting)),
    received(data) {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type !== "error" || !NOTHING_TO_GIVE_UP.includes(message.code)) return;
      socket.close();
      onGone?.();
    },
    lost() {
      if (++dials >= MAX_DIALS) socket.close();
    },
  });
}
