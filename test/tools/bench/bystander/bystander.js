// Plays a match at 10 ticks a second. On each node one player shares the visitor's address, and one has another. This
// has a process to itself, so that the work of sending a load does not show as a gap.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { answerWith } from "../child.js";
import { post } from "../load/post.js";

const WARM_UP_MS = 500;
const ACT_EVERY_MS = 200;

class Player {
  gapMs = 0;
  answerMs = 0;
  lastDiffAtMs = 0;
  pingedAtMs = [];
  fault = null;

  async join(url, id, name, localAddress) {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws/${id}`, "tilefray.v1.json", { localAddress });
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("message", (data) => this.heard(JSON.parse(data)));
    socket.on("close", (code) => (this.fault ??= `its socket closed with ${code}`));
    await once(socket, "open");
    send({ type: "join", name, class: "knight" });
    await once(socket, "message");
    let turn = 0;
    setInterval(() => {
      send({ type: "move", dir: "NESW"[turn++ % 4] });
      send({ type: "ping" });
      this.pingedAtMs.push(performance.now());
    }, ACT_EVERY_MS);
    return this;
  }

  heard({ type, message }) {
    const nowMs = performance.now();
    if (type === "error") this.fault ??= message;
    if (type === "pong") this.answerMs = Math.max(this.answerMs, nowMs - this.pingedAtMs.shift());
    if (type !== "diff") return;
    this.gapMs = Math.max(this.gapMs, nowMs - this.lastDiffAtMs);
    this.lastDiffAtMs = nowMs;
  }

  /** A diff or a pong that is still awaited counts too. */
  report() {
    if (this.fault) throw new Error(`The bystander was disturbed: ${this.fault}`);
    const nowMs = performance.now();
    return {
      gapMs: Math.max(this.gapMs, nowMs - this.lastDiffAtMs),
      answerMs: Math.max(this.answerMs, nowMs - (this.pingedAtMs[0] ?? nowMs)),
    };
  }
}

let [beside, apart] = [[], []];

answerWith({
  async play(urls) {
    const { id } = await post(`${urls[0]}/api/sessions`, { map: "open", autoStart: true, seed: 1 });
    const from = (address, name) =>
      Promise.all(urls.map((url, at) => new Player().join(url, id, `${name} ${at}`, address)));
    [beside, apart] = await Promise.all([from("127.0.0.1", "Ana"), from("127.0.0.2", "Cy")]);
    await sleep(WARM_UP_MS);
    return id;
  },
  startCounting() {
    for (const player of [...beside, ...apart]) player.gapMs = player.answerMs = 0;
  },
  report() {
    const worst = (players, figure) => Math.max(...players.map((player) => player.report()[figure]));
    return { gapMs: worst([...beside, ...apart], "gapMs"), answerMs: worst(apart, "answerMs") };
  },
});
