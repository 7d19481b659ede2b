import { until } from "./wait.ts";

export const keyOf = (name) => `the lasting key of ${name}`.padEnd(24, ".");

export async function hangUp(socket) {
  socket.ws.close();
  await socket.closed();
}

/** Lets time pass until a socket has heard what the check wants. */
export function eventually(clock, check) {
  return until(async () => {
    await clock.pass(100);
    return check();
  });
}

/** Ends the host's match, and resolves to its stored result. */
export async function endMatch(host) {
  await host.say({ type: "endMatch" });
  return until(() => host.session.result?.final && host.session.result);
}
