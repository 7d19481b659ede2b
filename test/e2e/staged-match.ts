import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startBuiltServer } from "../support/built-server.ts";
import { ManualClock } from "../support/clock.ts";

export const TICK_MS = 100;
const THIS_CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Gives `use` an arena of bots on a built server whose clock moves only by `tick`.
 * So the same seed and orders make the same match, however slowly a page follows it.
 */
export async function withStagedMatch(request, use, checkout = THIS_CHECKOUT) {
  const built = (folder) => import(pathToFileURL(join(checkout, "dist", folder, "index.js")).href);
  const [{ createSession, watch }, { startServer }] = [await built("client/connection"), await built("server")];
  const clock = new ManualClock();
  const server = await startBuiltServer({ clock }, startServer);
  try {
    const { id } = await createSession(server.url, { map: "random", autoStart: true, ...request });
    const observer = await watch(server.url, id);
    const tick = () => {
      clock.advance(TICK_MS);
      return nextView(observer);
    };
    return await use({ link: `${server.url}/#/${id}`, observer, tick }).finally(() => observer.close());
  } finally {
    // Sockets that do not answer a close are cut off by a timer.
    const ticking = setInterval(() => clock.advance(20), 20);
    await server.close().finally(() => clearInterval(ticking));
  }
}

function nextView(observer) {
  return new Promise((resolve) => {
    const stop = observer.on("view", (view, events) => {
      stop();
      resolve({ view, events });
    });
  });
}

/** Joins a page to a match, and returns a function that gives its hero orders, and waits until the server has them. */
export async function takeSeat(page, link, name, heroClass) {
  await page.addInitScript(exposeSocket);
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: new RegExp(`^${heroClass}`) }).check();
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await page.getByRole("img", { name: "The map" }).waitFor();
  return (orders) => page.evaluate(sendOrders, orders);
}

function exposeSocket() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (window.socket !== this) {
      window.socket = this;
      this.pongsDue = 0;
      this.addEventListener("message", ({ data }) => data === '{"type":"pong"}' && this.pongsDue--);
    }
    if (message === '{"type":"ping"}') this.pongsDue++;
    send.call(this, message);
  };
}

/**
 * The pong also comes after every frame that the server has sent, so the page is then up to date. An earlier one may
 * answer the page's own ping, by which it measures its delay.
 */
function sendOrders(orders) {
  for (const message of [...orders, { type: "ping" }]) window.socket.send(JSON.stringify(message));
  return new Promise((resolve) => {
    window.socket.addEventListener("message", () => window.socket.pongsDue === 0 && resolve());
  });
}
