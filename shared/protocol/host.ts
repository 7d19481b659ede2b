import type { HostControl, SeatInfo, SessionInfo } from "./messages.ts";

type Control = HostControl["type"];
type Table = Pick<SessionInfo, "matchmade" | "host"> & { seats: readonly Pick<SeatInfo, "id" | "bot">[] };

/** These are aimed at other people, so they are no use to somebody who is alone. */
const OVER_PEOPLE: readonly Control[] = ["kick", "mute", "lock", "setSpectatorChat", "makeHost"];

/**
 * Whether the host has a control. Among strangers whom Play has brought together, the host is only whoever came
 * first, and has no say over the others. Alone with the bots, they may pause, end or change their own game.
 */
export function hostMay({ matchmade, host, seats }: Table, control: Control): boolean {
  if (!matchmade || control === "start") return true;
  return !OVER_PEOPLE.includes(control) && seats.every(({ id, bot }) => bot || id === host);
}
