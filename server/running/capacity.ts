import { getHeapSpaceStatistics, getHeapStatistics } from "node:v8";
import { FILE_KINDS } from "../../shared/protocol/messages.ts";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { limitNote } from "../limits.ts";
import type { SessionOptions, SessionState } from "../session/state.ts";

const SAMPLE_EVERY_MS = 1000;
/** One address may have half of a server's sessions, and always this many. */
const LEAST_SESSIONS_AN_ADDRESS = 1000;
/** What a session may come to need. A file takes up to four times the length of its JSON. */
const BYTES = { session: 40_000, seat: 3000, fileCharacter: 4 };
const SMALL_SESSION_BYTES = 150_000;
/** Of the memory for sessions, for one address. Large ones are refused first, so that it can still start a plain game. */
const SHARES = { small: 1 / 2, large: 1 / 3 };

const LATER = "Try again when a session has ended.";

/** A session that runs here. */
export interface Tenant {
  /** Its creator's address. That is not stored, so a recovered session counts as its own owner. */
  readonly owner: string;
  readonly state: Pick<SessionState, "options">;
  /** The time that its ticks have taken since the last call. */
  takeBusyMs(): number;
}

export interface Heap {
  usedBytes: number;
  limitBytes: number;
}

/** The server will not take a session on. The message is for its creator. */
export class NoRoom extends Error {
  override name = "NoRoom";
}

/** Decides whether this node has room for another session: by their number, their memory and their ticks' time. */
export class Capacity {
  readonly stop: Cancel;
  private readonly context: Context;
  private readonly readHeap: () => Heap;
  /** The share of the thread that each one's ticks have taken lately. */
  private readonly loads = new Map<Tenant, number>();
  private readonly fileBytes = new WeakMap<object, number>();
  private sampledAtMs: number;

  constructor(context: Context, readHeap = heapOfProcess) {
    this.context = context;
    this.readHeap = readHeap;
    this.sampledAtMs = context.clock.now();
    this.stop = every(context.clock, SAMPLE_EVERY_MS, () => this.sample());
    context.metrics.gauge("tick_load", "Share of the thread that ticks take", () => sum(this.loads.values()));
  }

  /** Counts a session until it is cancelled. */
  add(tenant: Tenant): Cancel {
    this.loads.set(tenant, 0);
    return () => this.loads.delete(tenant);
  }

  /** Throws `NoRoom` unless this address may start such a session now. */
  requireRoom(owner: string, options: SessionOptions): void {
    const { limits } = this.context;
    if (this.loads.size >= limits.maxSessions) {
      throw new NoRoom(`This server is full. ${limitNote(limits, "maxSessions")}`);
    }
    const most = Math.max(LEAST_SESSIONS_AN_ADDRESS, Math.floor(limits.maxSessions / 2));
    if (this.tenantsOf(owner).length >= most) {
      throw new NoRoom(`Too many sessions from one address. The limit is ${most}.`);
    }
    this.requireMemory(owner, this.bytesOf(options), 0);
    if (this.loadFacing(owner) > limits.maxTickPercent / 100) {
      throw new NoRoom(`This server is too busy to keep another match on time. ${LATER}`);
    }
  }

  /** The same for a session that changes its game. It may always shrink. */
  requireRoomToChange({ owner, state }: Tenant, changed: SessionOptions): void {
    const [before, after] = [this.bytesOf(state.options), this.bytesOf(changed)];
    if (after > Math.max(before, SMALL_SESSION_BYTES)) this.requireMemory(owner, after, before);
  }

  /** The heap shows what is in use now, by anything. The estimates show what the sessions may grow to. */
  private requireMemory(owner: string, bytes: number, freedBytes: number): void {
    const { usedBytes, limitBytes } = this.readHeap();
    const allowed = (limitBytes * this.context.limits.maxHeapPercent) / 100;
    const bytesWith = (tenants: Tenant[]): number =>
      sum(tenants.map(({ state }) => this.bytesOf(state.options))) + bytes - freedBytes;
    if (usedBytes > allowed || bytesWith([...this.loads.keys()]) > allowed) {
      throw new NoRoom(`This server has no memory for another such session. ${LATER}`);
    }
    const own = this.tenantsOf(owner);
    if (own.length > 0 && bytesWith(own) > allowed * SHARES[bytes > SMALL_SESSION_BYTES ? "large" : "small"]) {
      throw new NoRoom(`The sessions from one address take too much of this server's memory. ${LATER}`);
    }
  }

  /**
   * The scheduler makes the heaviest give way, so they do not count: whichever is more of one session, or of all those
   * of one other address. Otherwise one visitor could keep everybody else from starting a game.
   */
  private loadFacing(owner: string): number {
    const others = new Map<string, number>();
    let heaviest = 0;
    for (const [tenant, load] of this.loads) {
      if (tenant.owner !== owner) others.set(tenant.owner, (others.get(tenant.owner) ?? 0) + load);
      heaviest = Math.max(heaviest, others.get(tenant.owner) ?? load);
    }
    return sum(this.loads.values()) - heaviest;
  }

  private sample(): void {
    const nowMs = this.context.clock.now();
    const elapsedMs = nowMs - this.sampledAtMs;
    this.sampledAtMs = nowMs;
    for (const [tenant, load] of this.loads) this.loads.set(tenant, (load + tenant.takeBusyMs() / elapsedMs) / 2);
  }

  private tenantsOf(owner: string): Tenant[] {
    return [...this.loads.keys()].filter((tenant) => tenant.owner === owner);
  }

  private bytesOf({ setup, moment }: SessionOptions): number {
    const heroes = setup.scenario?.heroes.length ?? setup.seats;
    const files = [...FILE_KINDS.map((kind) => setup[kind]), moment];
    return BYTES.session + heroes * BYTES.seat + sum(files.map((file) => this.bytesOfFile(file)));
  }

  private bytesOfFile(file: object | string | undefined): number {
    if (typeof file !== "object") return 0;
    const bytes = this.fileBytes.get(file) ?? BYTES.fileCharacter * JSON.stringify(file).length;
    this.fileBytes.set(file, bytes);
    return bytes;
  }
}

/** The young generation is left out, since nearly all of it is garbage. */
export function heapOfProcess(): Heap {
  const old = getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith("new_"));
  const limitBytes = getHeapStatistics().heap_size_limit - enlargedYoungBytes();
  return { usedBytes: sum(old.map((space) => space.space_used_size)), limitBytes };
}

/** V8's limit counts three semi-spaces, and does not say how large they are. Large ones could be half of a small heap. */
function enlargedYoungBytes(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(" ");
  return 3 * 2 ** 20 * Number(/.*--max-semi-space-size=(\d+)/.exec(flags)?.[1] ?? 0);
}

function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
