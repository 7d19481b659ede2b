import {
  type ChatLine,
  type ErrorMessage,
  isFinal,
  type Notice,
  type SessionInfo,
} from "../../shared/protocol/messages.ts";
import type { Cancel } from "../clock.ts";
import type { Pacer } from "../fairness/pacer.ts";
import type { OwnerEnd } from "../gateway/router.ts";
import {
  type Answer,
  isGreeting,
  type Lease,
  type Outlet,
  type OwnerInlet,
  type ViewerGreeting,
  type ViewerId,
} from "../session/ports.ts";
import type { EncodedFrame } from "../session/sides.ts";
import type { Bus } from "./bus.ts";
import {
  type Call,
  type DownPacket,
  downChannel,
  packFrame,
  type Report,
  type UpPacket,
  upChannel,
} from "./packets.ts";

/** After this many heartbeats without a word from a node, its viewers count as dropped. */
const MISSED_HEARTBEATS = 3;
/** While so many reports wait for their turn, packets are passed over as if they were lost. */
const MAX_WAITING_REPORTS = 10_000;

interface Needs {
  pacer: Pacer;
  nodeName: string;
  onHeartbeat(act: () => void): Cancel;
}

interface Follower {
  serial: number;
  missedHeartbeats: number;
  viewers: Set<ViewerId>;
}

/** The owner's end of the relay. Whatever a session says in one turn of the event loop is published once, to all nodes. */
export class OwnerRelay implements OwnerEnd {
  private readonly bus: Bus;
  private readonly pacer: Pacer;
  private readonly nodeName: string;
  private readonly lease: Lease;
  private readonly local: Outlet;
  private readonly followers = new Map<string, Follower>();
  private readonly remote = new Set<ViewerId>();
  private readonly wantingJson = new Set<ViewerId>();
  /** The hero that each remote player was last welcomed to. */
  private readonly heroes = new Map<ViewerId, number>();
  private readonly stops: Cancel[];
  private session: OwnerInlet | null = null;
  private serial = 0;
  private draft: {
    calls: Call[];
    frames: EncodedFrame[];
    infos: SessionInfo[];
    chats: (readonly ChatLine[])[];
  } | null = null;

  constructor(bus: Bus, { pacer, nodeName, onHeartbeat }: Needs, lease: Lease, local: Outlet) {
    this.bus = bus;
    this.pacer = pacer;
    this.lease = lease;
    this.local = local;
    this.nodeName = nodeName;
    this.stops = [onHeartbeat(() => this.checkFollowers())];
  }

  get hasViewers(): boolean {
    return this.remote.size > 0;
  }

  listen(session: OwnerInlet): void {
    this.session = session;
    const hear = (text: string): void => this.hear(JSON.parse(text) as UpPacket);
    // The first packet shows its new epoch to any node that followed the last owner.
    this.stops.push(this.bus.subscribe(upChannel(this.lease.id), hear, () => this.nextPacket()));
  }

  /** Skips a serial on purpose. Followers take that for a lost packet, and have their viewers greet again. */
  resync(): void {
    this.session?.noteOutage();
    this.serial++;
    this.nextPacket();
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.session = null;
  }

  tell(viewer: ViewerId, notice: Notice): void {
    if (this.remote.has(viewer)) this.nextPacket().calls.push({ call: "tell", viewer, notice });
    else this.local.tell(viewer, notice);
  }

  dismiss(viewer: ViewerId, error: ErrorMessage | null): void {
    if (this.remote.has(viewer)) this.nextPacket().calls.push({ call: "dismiss", viewer, error });
    else this.local.dismiss(viewer, error);
  }

  recall(viewer: ViewerId): void {
    if (this.remote.has(viewer)) this.askToResync(viewer);
    else this.local.recall(viewer);
  }

  announce(notice: Notice): void {
    this.local.announce(notice);
    if (this.hasViewers) this.nextPacket().calls.push({ call: "announce", notice });
  }

  broadcast(frame: EncodedFrame): void {
    this.local.broadcast(frame);
    if (!this.hasViewers) return;
    const { calls, frames } = this.nextPacket();
    calls.push({ call: "broadcast", frame: indexIn(frames, frame) });
  }

  /** Whatever is added to this is published when the present task ends. */
  private nextPacket(): NonNullable<OwnerRelay["draft"]> {
    if (this.draft) return this.draft;
    const draft: OwnerRelay["draft"] = { calls: [], frames: [], infos: [], chats: [] };
    this.draft = draft;
    queueMicrotask(() => {
      this.draft = null;
      const frames = draft.frames.map((frame) => packFrame(frame, this.heroes, this.wantingJson));
      const packet: DownPacket = {
        epoch: this.lease.epoch,
        node: this.nodeName,
        serial: ++this.serial,
        ...draft,
        frames,
      };
      this.bus.publish(downChannel(this.lease.id), JSON.stringify(packet));
    });
    return draft;
  }

  private hear({ feed, serial, reports, isOutage }: UpPacket): void {
    const { pacer, lease } = this;
    // This node sent it before it became the owner. Its viewers are not remote, and have greeted the session since.
    if (feed.startsWith(this.bus.name)) return;
    if (pacer.waitingFrom(lease.id) >= MAX_WAITING_REPORTS) return;
    const follower = this.followers.get(feed) ?? { serial: serial - 1, missedHeartbeats: 0, viewers: new Set() };
    // It has come twice, or a connection that was given up has delivered it late.
    if (serial <= follower.serial) return;
    this.followers.set(feed, follower);
    // The lost packet may have held the release of a key. A resync stops each hero, so that none walks on for ever.
    if (serial !== follower.serial + 1) for (const viewer of follower.viewers) this.askToResync(viewer);
    follower.serial = serial;
    follower.missedHeartbeats = 0;
    if (isOutage) this.session?.noteOutage();
    // A message costs little on the node that received it. The work is done here, so here it is paced, by session.
    for (const report of reports)
      pacer.run(lease.id, () => this.followers.get(feed) === follower && this.take(follower, report));
  }

  private take(follower: Follower, report: Report): void {
    if (report.report === "drop") {
      this.drop(follower, report.viewer);
    } else if (report.report === "roll") {
      const present = new Set(report.viewers);
      for (const viewer of follower.viewers) if (!present.has(viewer)) this.drop(follower, viewer);
      for (const viewer of present) if (!follower.viewers.has(viewer)) this.askToResync(viewer);
    } else if (follower.viewers.has(report.viewer) || isGreeting(report.message)) {
      follower.viewers.add(report.viewer);
      this.remote.add(report.viewer);
      if (report.json) this.wantingJson.add(report.viewer);
      if (isGreeting(report.message)) this.greet(report.viewer, report.message);
      else this.session?.receive(report.viewer, report.message);
    } else {
      this.askToResync(report.viewer);
    }
  }

  private greet(viewer: ViewerId, greeting: ViewerGreeting): void {
    const answer = this.session?.greet(viewer, greeting, (late) => late && this.answer(viewer, late));
    if (answer && answer !== "storing") this.answer(viewer, answer);
  }

  private answer(viewer: ViewerId, answer: Answer): void {
    const { calls, frames, infos, chats } = this.nextPacket();
    if (answer.type === "error") {
      calls.push({ call: isFinal(answer) ? "dismiss" : "refuse", viewer, error: answer });
      return;
    }
    const { welcome, info, chat, snapshot } = answer;
    if (welcome.you === null) this.heroes.delete(viewer);
    else if (this.remote.has(viewer)) this.heroes.set(viewer, welcome.you);
    const indexes = { info: indexIn(infos, info), chat: indexIn(chats, chat), frame: indexIn(frames, snapshot) };
    calls.push({ call: "admit", viewer, welcome, ...indexes });
  }

  private askToResync(viewer: ViewerId): void {
    this.nextPacket().calls.push({ call: "who", viewer });
  }

  private drop(follower: Follower, viewer: ViewerId): void {
    follower.viewers.delete(viewer);
    // A node that has owned the session for a while follows it under a new name, and the old one falls silent.
    for (const other of this.followers.values()) if (other.viewers.has(viewer)) return;
    this.wantingJson.delete(viewer);
    this.heroes.delete(viewer);
    if (this.remote.delete(viewer)) this.session?.drop(viewer);
  }

  private checkFollowers(): void {
    if (this.bus.failure) this.session?.noteOutage();
    for (const [feed, follower] of this.followers) {
      if (++follower.missedHeartbeats <= MISSED_HEARTBEATS) continue;
      if (follower.viewers.size > 0) this.session?.noteOutage();
      for (const viewer of follower.viewers) {
        this.drop(follower, viewer);
        // Their node may still be listening, and must pass them no more: what is published from now on is not for them.
        if (!this.remote.has(viewer)) this.askToResync(viewer);
      }
      this.followers.delete(feed);
    }
    // Even an empty packet shows that the owner is there, and whether the one before it was lost.
    if (this.followers.size > 0) this.nextPacket();
  }
}

function indexIn<T>(list: T[], value: T): number {
  const index = list.lastIndexOf(value);
  return index >= 0 ? index : list.push(value) - 1;
}
