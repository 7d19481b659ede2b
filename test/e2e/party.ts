import { isDeepStrictEqual } from "node:util";
import { onTestFinished } from "vitest";
import { createSession, getSession, watch } from "../../client/connection/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { stoppedClockServer } from "../support/table.ts";
import { sleep, until } from "../support/wait.ts";
import { shownOn } from "./shown.ts";

/** Lets a test send on the page's socket, and see what the page is waiting for. */
export function tapPage() {
  const tap = { socket: null, refusals: 0, fetching: 0 };
  window.tap = tap;
  window.WebSocket = class extends WebSocket {
    constructor(url, protocol) {
      super(url, protocol);
      // The socket that gives up a seat speaks JSON, and the page's own does not.
      if (protocol.endsWith("json")) return;
      // A spare socket is the page's own only once it has opened.
      if (tap.socket?.readyState !== WebSocket.OPEN) tap.socket = this;
      this.addEventListener("open", () => Object.assign(tap, { socket: this }));
      this.addEventListener("message", ({ data }) => data.includes?.('"type":"error"') && tap.refusals++);
    }
  };
  const { fetch } = window;
  window.fetch = (...request) => {
    tap.fetching++;
    return fetch(...request).finally(() => tap.fetching--);
  };
}

/** Whether the page is in a session, or null while it is busy. A pong comes after all that was sent before it. */
async function isInside() {
  const { socket } = window.tap;
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send('{"type":"ping"}');
    await new Promise((resolve) => {
      socket.addEventListener("message", ({ data }) => data === '{"type":"pong"}' && resolve());
      socket.addEventListener("close", resolve);
    });
  }
  const text = document.getElementById("app").textContent;
  if (window.tap.fetching > 0 || !text || /Finding the match|Reconnecting|is restarting/.test(text)) return null;
  return document.querySelector(".talk") !== null;
}

/** Presses a button also if a dialog lies over it. Returns whether the page has one. */
export function press(page, name) {
  return page.evaluate((name) => {
    const namesOf = (one) => [one.textContent.trim(), one.ariaLabel];
    const found = [...document.querySelectorAll("button")].find((one) =>
      namesOf(one).some((its) => its?.startsWith(name)),
    );
    found?.click();
    return found !== undefined;
  }, name);
}

/** Types into a field, and sends its form. */
export function submit(page, selector, text) {
  return page.evaluate(
    async ([selector, text]) => {
      const field = document.querySelector(selector);
      if (!field || field.disabled) return;
      field.value = text;
      await field.dispatchEvent(new InputEvent("input"));
      field.form.requestSubmit();
    },
    [selector, text],
  );
}

/** People at their pages, on a server whose clock stands still between their steps. */
export class Party {
  /** By name. */
  pages = {};
  /** A spectator outside the browser, who knows the session as the server tells it. */
  witness = null;
  /** The scripts that pages are still fetching. */
  loading = new Set();

  static async start() {
    const party = new Party();
    party.server = await stoppedClockServer({ data: scratchFolder() });
    onTestFinished(() => party.witness?.close());
    return party;
  }

  add(name, page) {
    this.pages[name] = page;
    page.on("request", (request) => request.resourceType() === "script" && this.loading.add(request));
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => this.loading.delete(request));
  }

  get session() {
    return this.witness.session;
  }

  seatOf(name) {
    return this.session.seats.find((seat) => seat.name === name);
  }

  /** Everybody moves on to a new session. The first is its host, and the last watches. */
  async begin(request) {
    const names = Object.keys(this.pages);
    for (const name of names) await this.show(name, "#/nowhere");
    this.witness?.close();
    const { id, hostToken } = await createSession(this.server.url, { map: "open", ...request });
    this.witness = await watch(this.server.url, id, { name: "Witness", key: "the witness's own key" });
    const ticket = [`tilefray.${id}`, JSON.stringify({ hostToken })];
    await this.pages[names[0]].evaluate((ticket) => sessionStorage.setItem(...ticket), ticket);
    for (const name of names) await this.enter(name, name === names.at(-1));
    await this.settle();
  }

  async show(name, hash) {
    await this.pages[name].evaluate((hash) => {
      if (location.hash === hash) return;
      location.hash = hash;
      return new Promise((resolve) => addEventListener("hashchange", () => setTimeout(resolve), { once: true }));
    }, hash);
    return this.isInside(name);
  }

  /** Follows the session's link, and goes through its join page. */
  async enter(name, toWatch) {
    const { id, invitation } = this.session;
    await this.show(name, "#/nowhere");
    // A seat that is taken back too soon is still in use.
    await until(() => this.allAreCounted());
    const link = `#/${id}${toWatch ? "/watch" : ""}${invitation ? `?invitation=${invitation}` : ""}`;
    if (!(await this.show(name, link))) await submit(this.pages[name], "[autocomplete=nickname]", name);
    await this.isInside(name);
  }

  async isInside(name) {
    const { answer } = await until(async () => {
      const answer = await this.pages[name].evaluate(isInside);
      return answer !== null && { answer };
    });
    return answer;
  }

  /** Has the host, if there is one here, send a control. The answer may have to wait for the store. */
  async control(message) {
    const host = this.session.seats.find(({ id, connected }) => id === this.session.host && connected);
    if (!host) return;
    const page = this.pages[host.name];
    const refusals = () => page.evaluate(() => window.tap.refusals);
    const before = { session: this.session, refusals: await refusals() };
    await page.evaluate((text) => window.tap.socket.send(text), JSON.stringify(message));
    await until(async () => {
      await this.pass(10);
      return this.session !== before.session || (await refusals()) > before.refusals;
    });
  }

  async restart() {
    const { url, data, clock, close } = this.server;
    await close();
    this.server = await stoppedClockServer({ data, clock, port: Number(new URL(url).port) });
  }

  /** In hops, so that the pages can answer the server's pings. */
  async pass(ms) {
    for (let left = ms; left > 0; left -= 2000) {
      await this.server.clock.pass(Math.min(left, 2000));
      await this.countInside();
    }
  }

  async countInside() {
    const inside = await Promise.all(Object.keys(this.pages).map((name) => this.isInside(name)));
    return inside.filter(Boolean).length;
  }

  async allAreCounted() {
    const inside = await this.countInside();
    const { present, spectators } = await getSession(this.server.url, this.session.id);
    return this.witness.status === "open" && present + spectators === inside + 1;
  }

  /** Plays on until the server has no more news, and every page has had it. */
  async settle() {
    await until(() => this.allAreCounted());
    await until(async () => {
      const before = this.session;
      await this.pass(1000 / before.tickRate);
      const { seats, spectators, result } = this.session;
      const listed = seats.filter(({ bot, connected }) => connected && !bot).length + spectators;
      const awaitsResult = this.witness.view.match.over && !result?.final;
      return listed === (await this.countInside()) + 1 && this.session === before && !awaitsResult;
    });
  }

  /** What somebody's page shows once it has stopped changing. In a match, that is with the menu open. */
  async read(name) {
    const page = this.pages[name];
    let shown = null;
    await until(async () => {
      const before = shown;
      await this.isInside(name);
      if ((await page.locator("dialog").count()) === 0) await press(page, "Menu for");
      // Effects run after the next frame, which these tests draw late.
      await sleep(80);
      shown = await shownOn(page);
      return this.loading.size === 0 && isDeepStrictEqual(shown, before);
    });
    return shown;
  }

  /** The server sees the old page go before the new one comes, so that no spectator is counted twice. */
  async load(name) {
    const page = this.pages[name];
    // One whom a full match has made a spectator is still at the address to play, and loading that asks for a seat.
    const link = this.seatOf(name)?.connected ? page.url() : `${this.server.url}/#/${this.session.id}/watch`;
    const heads = async () => {
      const { present, spectators } = await getSession(this.server.url, this.session.id);
      return present + spectators;
    };
    const others = (await heads()) - 1;
    await page.goto(`${this.server.url}/font-licence.txt`);
    await until(async () => (await heads()) === others);
    await page.goto(link);
  }
}
