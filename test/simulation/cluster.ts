import { NO_OFFERINGS } from "../../server/session/options/offered.ts";
import { checkSessionRequest, sessionFor } from "../../server/session/options/request.ts";
import { startServer } from "../../server/start.ts";
import { Database } from "./database.ts";
import { Redis } from "./stand-ins/redis.ts";
import { Actor } from "./timeline.ts";

/** What NTP leaves between two machines' dates. */
const MAX_SKEW_MS = 10;
const RESTART_MS = 500;

/** The nodes and their services. */
export class Cluster {
  started = 0;
  /** By cue, the fault that waits for it. */
  ambushes = new Map();

  constructor(timeline, image, size) {
    this.timeline = timeline;
    this.database = new Database(timeline, image);
    this.redis = new Redis(timeline, "redis");
    this.supervisor = new Actor(timeline, "operator");
    /** Whether the balancer sends a socket on to its session's node. */
    this.redirects = false;
    this.nodes = Array.from({ length: size }, () => new Node(this, new Map()));
    this.database.commitListeners.push((node, changes) => {
      for (const { what } of changes) this.cue(what, node);
    });
  }

  cue(what, node) {
    const strike = this.ambushes.get(what);
    if (strike) this.supervisor.after(0, () => strike(node));
    this.ambushes.delete(what);
  }

  pickNode() {
    const open = this.nodes.filter((node) => node.isListening);
    return open.length > 0 ? this.timeline.pick(open) : undefined;
  }

  /** The new process is on the same machine, and so has the same troubles. */
  replace(node, afterMs) {
    this.supervisor.after(afterMs, () => {
      this.nodes[this.nodes.indexOf(node)] = new Node(this, node.troubles);
    });
  }
}

/** One process of the real server. stand-ins/app.ts gives it its `context`, `sessions`, `store` and `server`. */
class Node extends Actor {
  isListening = false;
  running = null;
  lines = new Set();

  /** `troubles` says until when each lasts. */
  constructor(cluster, troubles) {
    const { timeline } = cluster;
    super(timeline, `node ${++cluster.started}`, timeline.between(-MAX_SKEW_MS, MAX_SKEW_MS));
    this.cluster = cluster;
    this.troubles = troubles;
    const options = {
      clock: this,
      logger: this.logger({}),
      transport: "ws",
      databaseUrl: "",
      redisUrl: "redis://simulated",
      nodeName: this.name.replace(" ", ""),
    };
    this.after(timeline.between(0, 200), () =>
      startServer(options).then(
        (running) => (this.running = running),
        (error) => this.exit(RESTART_MS, error),
      ),
    );
  }

  createSession(request) {
    return this.sessions.create(sessionFor(checkSessionRequest(request), NO_OFFERINGS, this.context.limits).options);
  }

  suffers(trouble) {
    return this.now() < this.troubles.get(trouble);
  }

  /** How much longer than usual something takes to or from "bus" or "store". */
  delayMs(service) {
    if (this.suffers(`${service} stalls`)) return this.troubles.get(`${service} stalls`) - this.now();
    return this.suffers(`${service} is slow`) ? this.timeline.between(0, 700) : 0;
  }

  /** As on SIGTERM. */
  stop(restartMs) {
    const exit = (error) => this.exit(restartMs, error);
    this.after(0, () => this.running?.close().then(exit, exit));
  }

  exit(restartMs, error) {
    if (this.isDead) return;
    this.timeline.trace(() => `${this.name} exits ${error?.message ?? ""}`);
    this.isDead = true;
    this.isListening = false;
    for (const line of this.lines) line.destroy();
    this.cluster.replace(this, restartMs);
  }

  logger(bindings) {
    const { timeline } = this;
    const log = (first, second) => {
      const [{ err, ...fields }, message] = typeof first === "string" ? [{}, first] : [first, second];
      timeline.trace(() => `${message} ${JSON.stringify({ ...bindings, ...fields, cause: err?.message })}`);
      // A node may fail to reach a service. Any other error is a fault of its own.
      if (err && !message.endsWith("is failing") && !/^(Connection terminated|Query read timeout)$/.test(err.message)) {
        timeline.fail(`${this.name} logged "${message}": ${(err.cause ?? err).stack}`);
      }
    };
    return { debug() {}, info: log, warn: log, error: log, child: (more) => this.logger({ ...bindings, ...more }) };
  }
}
