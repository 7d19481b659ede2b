import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP proxy on loopback that holds every packet back, each way, by a delay and a random part of the jitter. */
export async function slowLine(serverUrl, { delayMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set();
  let gate = Promise.resolve();
  let isCut = false;

  const carry = (from, to) => {
    let queue = Promise.resolve();
    const later = (deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs + Math.random() * jitterMs));
      queue = Promise.all([queue, due, gate]).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  };
  const proxy = createServer((browser) => {
    if (isCut) return browser.destroy();
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    carry(browser, server);
    carry(server, browser);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Lets nothing through until the returned function is called. */
    stall() {
      let release;
      gate = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    cut,
    mend() {
      isCut = false;
    },
    close() {
      cut();
      proxy.close();
    },
  };
}
