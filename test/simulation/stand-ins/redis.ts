import { EventEmitter } from "node:events";
import { Actor, current, Wire } from "../timeline.ts";

export class Redis extends Actor {
  clients = new Set();

  publish(channel, text) {
    this.timeline.trace(() => `${channel} ${text.replace(/,"frames".*/, "").slice(0, 300)}`);
    for (const client of this.clients) if (client.channels.has(channel)) client.deliver(channel, text);
  }
}

export function createClient() {
  return new Client(current.timeline.actor);
}

/** One connection, with as much of the library's interface as the server uses. */
class Client extends EventEmitter {
  isOpen = false;
  /** A silent connection stays so for good. */
  isSilent = false;
  channels = new Map();
  unanswered = new Set();

  constructor(node) {
    super();
    const { redis } = node.cluster;
    Object.assign(this, { node, redis, timeline: node.timeline, up: new Wire(redis), down: new Wire(node) });
  }

  connect() {
    const { node } = this;
    this.isOpen = true;
    this.isSilent = node.suffers("bus is silent");
    return this.ask(() => (node.suffers("bus is down") ? this.reset() : this.redis.clients.add(this)));
  }

  ping() {
    return this.ask(() => {});
  }

  pubSubNumSub(channels) {
    const count = (channel) => [...this.redis.clients].filter((client) => client.channels.has(channel)).length;
    return this.ask(() => Object.fromEntries(channels.map((channel) => [channel, count(channel)])));
  }

  subscribe(channel, listener) {
    return this.ask(() => this.channels.set(channel, listener));
  }

  unsubscribe(channel) {
    return this.ask(() => this.channels.delete(channel));
  }

  async publish(channel, text) {
    this.carryUnreliably(this.up, () => this.redis.publish(channel, text));
  }

  deliver(channel, text) {
    const listener = this.channels.get(channel);
    this.carryUnreliably(this.down, () => this.isOpen && listener(text, channel));
  }

  /** What was already on its way to Redis still gets there, perhaps after what a later connection sends. */
  destroy() {
    this.isOpen = false;
    this.up.send(() => this.redis.clients.delete(this));
    for (const reject of this.unanswered) reject(new Error("Disconnects client"));
  }

  reset() {
    this.redis.clients.delete(this);
    this.carry(this.down, () => this.isOpen && this.emit("error", new Error("Socket closed unexpectedly")));
    this.isSilent = true;
  }

  ask(act) {
    return new Promise((resolve, reject) => {
      this.unanswered.add(reject);
      this.carry(this.up, () => {
        const answer = act();
        this.carry(this.down, () => this.unanswered.delete(reject) && resolve(answer));
      });
    });
  }

  carry(wire, act) {
    if (!this.isSilent) wire.send(act, this.node.delayMs("bus"));
  }

  carryUnreliably(wire, act) {
    const copies = this.node.suffers("bus is flaky") ? this.timeline.pick([0, 1, 1, 1, 2]) : 1;
    if (copies !== 1) this.timeline.count(copies === 0 ? "packets dropped" : "packets repeated");
    for (let copy = 0; copy < copies; copy++) this.carry(wire, act);
  }
}
