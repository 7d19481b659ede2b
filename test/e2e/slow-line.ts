import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A line with a rate carries packets of at most so many bytes, and is also charged for their TCP and IP headers. */
const PACKET = { bytes: 1448, headerBytes: 52 };

/** One direction of a line, which all its sockets share. Returns how long until some bytes have gone through. */
function rateOf(kbitPerSecond) {
  let freeAtMs = 0;
  return (bytes) => {
    if (!kbitPerSecond) return 0;
    const nowMs = performance.now();
    freeAtMs = Math.max(freeAtMs, nowMs) + (8 * (bytes + PACKET.headerBytes)) / kbitPerSecond;
    return freeAtMs - nowMs;
  };
}

/**
 * A TCP proxy on loopback that holds every packet back, each way, by a delay and a random part of the jitter.
 * `downKbit` and `upKbit` limit its rates, in kbit/s. It loses nothing, and its queue has no end.
 */
export async function slowLine(serverUrl, { delayMs = 0, jitterMs = 0, downKbit = 0, upKbit = 0 } = {}) {
  const sockets = new Set();
  /** These stay open, and carry nothing ever again. */
  const stranded = new WeakSet();
  const bytes = { down: 0, up: 0 };
  const rates = { down: rateOf(downKbit), up: rateOf(upKbit) };
  const packetBytes = downKbit || upKbit ? PACKET.bytes : Number.POSITIVE_INFINITY;
  let gate = Promise.resolve();
  let isCut = false;
  let isOut = false;
  let dials = 0;

  const carry = (from, to, way) => {
    let queue = Promise.resolve();
    const later = (afterMs, deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, afterMs + delayMs + Math.random() * jitterMs));
      queue = Promise.all([queue, due, gate]).then(() => stranded.has(from) || deliver());
    };
    sockets.add(from.setNoDelay());
    if (isOut) stranded.add(from);
    from.on("data", (chunk) => {
      for (let at = 0; at < chunk.length && !stranded.has(from); at += packetBytes) {
        const packet = chunk.subarray(at, at + packetBytes);
        later(rates[way](packet.length), () => {
          bytes[way] += packet.length;
          to.write(packet);
        });
      }
    });
    from.on("close", () => later(0, () => to.end()));
    from.on("error", () => {});
  };
  const proxy = createServer((browser) => {
    dials++;
    if (isCut) return browser.destroy();
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    carry(browser, server, "up");
    carry(server, browser, "down");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** How many have been delivered each way, without TCP's headers. */
    bytes,
    dials: () => dials,
    /** Lets nothing through until the returned function is called. */
    stall() {
      let release;
      gate = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    /** As in a change of network: no socket that exists before `mend` is ever heard again, and none is closed. */
    strand() {
      isOut = true;
      for (const socket of sockets) stranded.add(socket);
    },
    cut,
    mend() {
      isCut = isOut = false;
    },
    close() {
      cut();
      proxy.close();
    },
  };
}
