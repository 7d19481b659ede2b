import type { Duplex } from "node:stream";
import type { Pacer } from "../fairness/pacer.ts";

/**
 * Has a socket that its peer resets wait for the pacer before it is torn down. A visitor can reset thousands in one
 * instant, and Node would see to them all before it looked at a timer.
 */
export function paceReset(socket: Duplex, pacer: Pacer, address: string): void {
  const { destroy } = socket;
  socket.destroy = (error?: NodeJS.ErrnoException) => {
    if (!error?.syscall) return destroy.call(socket, error);
    // Each write meanwhile would fail, at the cost of another error.
    socket.cork();
    pacer.run(address, () => destroy.call(socket, error));
    return socket;
  };
}
