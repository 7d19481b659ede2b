import { LAST_PIECE_OF_TEXT, LOBBY_DIFF, PIECE } from "../../shared/protocol/compact.ts";

/**
 * Takes one socket's messages, puts those that came in pieces together, and inflates them. Inflating must be awaited,
 * so all that happens on the socket meanwhile waits its turn.
 */
export function inboxOf(deliver: (message: string | Uint8Array) => void, fail: () => void) {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let waiting: (() => void)[] | null = null;

  const inTurn = (act: () => void): void => {
    if (waiting) waiting.push(act);
    else act();
  };

  const take = (data: string | ArrayBuffer): void => {
    const message = typeof data === "string" ? data : new Uint8Array(data);
    const kind = message[0] as number;
    if (typeof message === "string" || !(kind >= PIECE && kind < LOBBY_DIFF)) {
      deliver(message);
      return;
    }
    pieces.push(message.subarray(1));
    if (kind === PIECE) return;
    const acts: (() => void)[] = [];
    waiting = acts;
    const whole = new Response(new Blob(pieces.splice(0)).stream().pipeThrough(new DecompressionStream("deflate")));
    void (kind === LAST_PIECE_OF_TEXT ? whole.text() : whole.arrayBuffer()).then((inflated) => {
      take(inflated);
      const carryOn = (): void => {
        waiting = null;
        acts.forEach(inTurn);
      };
      // A snapshot may end the wait of `join`, whose caller must get to listen before the next message, such as a kick.
      if (kind !== LAST_PIECE_OF_TEXT && acts.length > 0) setTimeout(carryOn, 0);
      else carryOn();
    }, fail);
  };

  return { inTurn, take };
}
