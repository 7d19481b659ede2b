import { nanoid } from "nanoid";
import { entryAt } from "../../shared/protocol/fields.ts";
import { type Cancel, type Clock, every } from "../clock.ts";
import type { Audience } from "../gateway/audience.ts";
import type { FollowerEnd } from "../gateway/router.ts";
import type { ViewerGreeting, ViewerId, ViewerMessage } from "../session/ports.ts";
import { errorMessage } from "../session/refusal.ts";
import type { EncodedFrame } from "../session/sides.ts";
import type { Bus } from "./bus.ts";
import {
  type Call,
  type DownPacket,
  downChannel,
  HEARTBEAT_MS,
  type Report,
  type UpPacket,
  unpackFrame,
  upChannel,
} from "./packets.ts";

/** Far longer than a failover. By then the session may have ended, which a client learns by dialling again. */
const SILENT_HEARTBEATS = 15;
/** Viewers' messages are held, up to this many, until Redis confirms the subscription that will bring the answers. */
const MAX_EARLY_REPORTS = 10_000;

/** A following node's end of the relay. Whenever it may have missed something, its viewers greet the session again. */
export class FollowerRelay implements FollowerEnd {
  private readonly bus: Bus;
  private readonly id: string;
  private readonly audience: Audience;
  private readonly name: string;
  private readonly stops: Cancel[];
  private heard: { epoch: number; serial: number } | null = null;
  private silentHeartbeats = 0;
  private serial = 0;
  private reports: Report[] = [];
  private mayReport = false;
  private isOutage = false;
  /** Greetings that were already unanswered at the last heartbeat. */
  private overdue = new Set<ViewerGreeting>();

  constructor(bus: Bus, clock: Clock, id: string, audience: Audience) {
    this.bus = bus;
    this.name = bus.name + nanoid(6);
    this.id = id;
    this.audience = audience;
    const hear = (text: string): void => this.hear(JSON.parse(text) as DownPacket);
    this.stops = [
      bus.subscribe(downChannel(id), hear, () => this.send()),
      every(clock, HEARTBEAT_MS, () => this.heartbeat()),
    ];
  }

  /** The answer comes later, in a packet. */
  greet(viewer: ViewerId, greeting: ViewerGreeting): null {
    this.receive(viewer, greeting);
    return null;
  }

  receive(viewer: ViewerId, message: ViewerGreeting | ViewerMessage): undefined {
    this.report({ report: "message", viewer, message, json: this.audience.peers.get(viewer)?.link.wantsJson ?? false });
  }

  drop(viewer: ViewerId): void {
    this.report({ report: "drop", viewer });
  }

  noteOutage(): void {
    this.isOutage = true;
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private report(report: Report): void {
    if (this.reports.length >= MAX_EARLY_REPORTS && !this.mayReport) return;
    if (this.reports.push(report) === 1 && this.mayReport) queueMicrotask(() => this.send());
  }

  private send(): void {
    this.mayReport = true;
    if (this.reports.length === 0) return;
    const packet: UpPacket = { feed: this.name, serial: ++this.serial, reports: this.reports, isOutage: this.isOutage };
    this.isOutage = false;
    this.reports = [];
    this.bus.publish(upChannel(this.id), JSON.stringify(packet));
  }

  private hear(packet: DownPacket): void {
    const { heard, audience } = this;
    const { epoch, serial } = packet;
    // An older epoch comes from a former owner that was frozen, and does not yet know that it has lost the session.
    if (heard && epoch < heard.epoch) return;
    // It has come twice, or late. Only a first packet may go back, for a session that has begun anew under its code.
    if (epoch === heard?.epoch && serial <= heard.serial && serial > 1) return;
    this.heard = { epoch, serial };
    this.silentHeartbeats = 0;
    // If this is the owner's very first packet, it was not yet listening when this node's viewers greeted it.
    const hasMissed = heard ? epoch !== heard.epoch || serial !== heard.serial + 1 : serial === 1;
    if (hasMissed) audience.resync();
    const frames = packet.frames.map(unpackFrame);
    for (const call of packet.calls) this.deliver(call, packet, frames);
  }

  private deliver(call: Call, { infos, chats, node }: DownPacket, frames: readonly EncodedFrame[]): void {
    const { audience } = this;
    switch (call.call) {
      case "admit": {
        const [info, snapshot] = [entryAt(infos, call.info), entryAt(frames, call.frame)];
        const chat = entryAt(chats, call.chat);
        audience.peers.get(call.viewer)?.answered({ type: "admission", welcome: call.welcome, info, chat, snapshot });
        this.sendOn(call.viewer, node);
        break;
      }
      case "refuse":
        audience.peers.get(call.viewer)?.answered(call.error);
        break;
      case "tell":
        audience.tell(call.viewer, call.notice);
        break;
      case "dismiss":
        audience.dismiss(call.viewer, call.error);
        break;
      case "announce":
        audience.announce(call.notice);
        break;
      case "broadcast":
        audience.broadcast(entryAt(frames, call.frame));
        break;
      case "who":
        audience.recall(call.viewer);
        break;
    }
  }

  /**
   * Has a client dial again if its proxy would now bring it to the owner. It has just had its welcome, and so has the
   * token to come back with. One whose proxy has tried this owner in vain stays.
   */
  private sendOn(viewer: ViewerId, owner: string): void {
    const link = this.audience.peers.get(viewer)?.link;
    if (!owner || !link?.meantFor || link.meantFor === owner) return;
    this.noteOutage();
    link.askToRedial("The session has moved to another node.");
  }

  private heartbeat(): void {
    const peers = [...this.audience.peers.values()];
    if (++this.silentHeartbeats > SILENT_HEARTBEATS) {
      this.noteOutage();
      for (const peer of peers) peer.dismissed(errorMessage("unavailable", "The session is not answering. Try again."));
      return;
    }
    for (const peer of peers) if (peer.unanswered && this.overdue.has(peer.unanswered)) peer.resync();
    this.overdue = new Set(peers.flatMap((peer) => peer.unanswered ?? []));
    this.reports.push({ report: "roll", viewers: peers.map((peer) => peer.id) });
    this.send();
  }
}
