import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

const ONE_WAY_MS = 20;

/** A proxy on loopback that puts a database 40 ms away, and counts the round trips to it. */
export async function distant(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const sockets = new Set();
  const asking = new Set();
  let hold = null;
  const proxy = {
    roundTrips: 0,
    /** Whether every question has had its answer, but for those that are held. */
    get isQuiet() {
      return asking.size === 0;
    },
    /** Holds up any statement with this text in it, until `release` is called. */
    hold(text) {
      const held = [];
      hold = { text, held };
      const release = () => {
        hold = null;
        for (const send of held) send();
      };
      return { held, release };
    },
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const later = (act) => setTimeout(act, ONE_WAY_MS);
    near.on("data", (bytes) => {
      if (!asking.has(near)) proxy.roundTrips++;
      if (hold && bytes.includes(hold.text)) return hold.held.push(() => far.write(bytes));
      asking.add(near);
      later(() => far.write(bytes));
    });
    far.on("data", (bytes) => later(() => near.write(bytes, () => asking.delete(near))));
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.on("close", () => later(() => far.destroy()) && asking.delete(near));
    far.on("close", () => later(() => near.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  url.port = server.address().port;
  return Object.assign(proxy, { url: url.href });
}
