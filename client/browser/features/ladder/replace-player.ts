import { join } from "../../../connection/enter.ts";
import { syncCookie } from "../../state/cookie.ts";
import {
  fingerprintOf,
  type HeldSeat,
  loadFirstKey,
  loadForgotten,
  loadHeldSeats,
  loadKey,
} from "../../state/identity.ts";
import { finishLeaving } from "../../state/leaving.ts";
import { SERVER } from "../../state/site.ts";
import { clear, update } from "../../state/storage.ts";
import { dropForgottenPlayersData, handTabTo } from "../../state/tab.ts";

/** What is stored for the browser as a whole, and what its people share. Anything else is taken to be personal. */
const SPARED = [
  "browser",
  "controls",
  "hints",
  "keyboard",
  "language",
  "network",
  "drawing",
  "identity",
  "profile",
  "seats",
  "invitations",
];
const MAX_FORGOTTEN = 50;

/**
 * Makes the person in this tab somebody else, for good. The browser keeps nothing of the old one, and their seats are
 * given up. If they `liveOn` on another device, a seat that is being played there is left alone.
 */
export async function replacePlayer(next: { key: string; name?: string }, { liveOn = false } = {}): Promise<void> {
  const old = loadKey();
  const seats = loadHeldSeats().filter(({ key }) => key === old);
  const stillGone = loadForgotten().filter((each) => each !== fingerprintOf(next.key));
  const gone = [...stillGone, fingerprintOf(old)].slice(-MAX_FORGOTTEN);

  finishLeaving();
  clear("localStorage", SPARED);
  if (old === loadFirstKey()) {
    // Other tabs act as soon as the key changes, so the old name must be gone by then.
    update("localStorage", "profile", { name: next.name, class: undefined, seasoned: undefined });
    update("localStorage", "identity", { key: next.key, isNew: undefined, gone });
  } else {
    update("localStorage", "identity", { gone });
  }
  dropForgottenPlayersData();
  handTabTo(next);
  await Promise.allSettled([syncCookie(), ...seats.map((seat) => giveUp(seat, liveOn))]);
}

/** Rejoins by key, and leaves. With an empty class the server returns an existing seat, but refuses to give a new one. */
async function giveUp({ code, key, name }: HeldSeat, ask: boolean): Promise<void> {
  (await join(SERVER, code, { key, name, class: "", ask })).leave();
}
