import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A proxy on loopback that can stop carrying bytes without closing anything, as a broken network does. */
export async function silentProxy(url) {
  const sockets = new Set();
  let isSilent = false;
  const carry = (from, to) => {
    sockets.add(from);
    from.on("data", (bytes) => to.write(bytes));
    from.on("error", () => {});
    from.on("close", () => from.isPaused() || to.destroy());
    if (isSilent) from.pause();
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(url).port), host: "127.0.0.1", noDelay: true });
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    url: `redis://127.0.0.1:${server.address().port}`,
    /** Holds up every connection, old or new. */
    goSilent() {
      isSilent = true;
      for (const socket of sockets) socket.pause();
    },
    /** Delivers all that was held up. */
    catchUp() {
      isSilent = false;
      for (const socket of sockets) socket.resume();
    },
    /** New connections work, and the old ones stay silent for good. */
    takeNewCalls() {
      isSilent = false;
    },
  };
}
