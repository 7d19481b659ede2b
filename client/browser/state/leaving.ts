import type { Connection } from "../../connection/connection.ts";
import { giveUpSeat } from "../../connection/give-up.ts";
import { SERVER } from "./site.ts";
import { read, update } from "./storage.ts";

// A `leave` is lost if the network is down, which the page may not even know yet. So the browser keeps the seat's
// token, with the session's code, until the server has shown that the seat is gone.

export function leaveForGood(code: string, connection: Connection): void {
  const { token } = connection;
  connection.send({ type: "leave" });
  connection.close();
  if (!token) return;
  update("localStorage", "leaving", { [token]: code });
  deliver(token, code);
}

/** Gives up the seats that were left in a page that has since been closed or reloaded. */
export function finishLeaving(): void {
  const waiting = read<Record<string, string>>("localStorage", "leaving");
  for (const [token, code] of Object.entries(waiting)) if (code) deliver(token, code);
}

function deliver(token: string, code: string): void {
  giveUpSeat(SERVER, code, token, () => update("localStorage", "leaving", { [token]: undefined }));
}
