import type { ErrorMessage, Notice } from "../../shared/protocol/messages.ts";
import type { Pacer } from "../fairness/pacer.ts";
import type { Admission, Answer, Inlet, Outlet, ViewerGreeting, ViewerId } from "../session/ports.ts";
import type { EncodedFrame, SideFrame } from "../session/sides.ts";
import { CompactWriter } from "./compact.ts";
import type { Link } from "./link.ts";
import { FramePackets, isSnapshot, noticePacket } from "./packets.ts";
import type { Packet } from "./transport.ts";

/** Writing so much to sockets takes some milliseconds. More is written a socket at a time, through the pacer. */
const MAX_BYTES_AT_ONCE = 4_000_000;
/** About how many times larger a frame is as JSON. */
const JSON_FACTOR = 12;

/** One socket of an audience, as the audience and the relay use it. */
export interface Viewer {
  readonly id: ViewerId;
  readonly link: Link;
  /** The greeting that the session has not yet answered. */
  readonly unanswered: ViewerGreeting | null;
  /** Greets the session again. The answer has a fresh snapshot, which mends whatever was missed. */
  resync(): void;
  answered(answer: Answer): void;
  dismissed(error: ErrorMessage | null): void;
}

/** The sockets of one session on this node, wherever the session itself runs. */
export class Audience implements Outlet {
  readonly peers = new Map<ViewerId, Viewer>();
  /** The way to the session, or null while there is none. */
  inlet: Inlet | null = null;
  /** Each with the id of its hero, which decides whose frames it gets. */
  private readonly players = new Map<Link, number>();
  /** Spectators are split in two halves for `broadcast`. Those `behind` have not yet been sent the `waiting` diff. */
  private behind = new Set<Link>();
  private upToDate = new Set<Link>();
  private readonly batchFrom: number;
  private readonly pacer: Pacer;
  private jsonPeers = 0;
  /** The newcomers between two ticks are all sent the same, and share its bytes. */
  private packets: WeakMap<object, Packet | FramePackets> | null = null;
  private readonly compact = new CompactWriter();
  private readonly emptied: () => void;
  /** A diff that the players have had, and that half of the spectators will get with the next. */
  private waiting: EncodedFrame | null = null;

  constructor(batchFrom: number, pacer: Pacer, emptied: () => void) {
    this.pacer = pacer;
    this.batchFrom = batchFrom;
    this.emptied = emptied;
  }

  add(peer: Viewer): void {
    this.peers.set(peer.id, peer);
    this.jsonPeers += Number(peer.link.wantsJson);
  }

  remove(peer: Viewer): void {
    this.suspend(peer);
    this.peers.delete(peer.id);
    this.jsonPeers -= Number(peer.link.wantsJson);
    this.inlet?.drop(peer.id);
    if (this.peers.size === 0) this.emptied();
  }

  /** A diff is useless without the one before, so a peer that missed one gets no more until it is admitted again. */
  suspend({ link }: Viewer): void {
    this.players.delete(link);
    this.behind.delete(link);
    this.upToDate.delete(link);
    this.compact.forget(link);
  }

  isAdmitted({ link }: Viewer): boolean {
    return this.players.has(link) || this.behind.has(link) || this.upToDate.has(link);
  }

  /** Has every socket greet the session again, and so get a fresh snapshot. */
  resync(): void {
    this.sendWaiting();
    const peers = [...this.peers.values()];
    for (const peer of peers) this.suspend(peer);
    for (const peer of peers) this.pacer.run(peer.link.address, () => this.peers.has(peer.id) && peer.resync());
  }

  /** From here on the peer gets every announcement and broadcast. */
  admit(peer: Viewer, { welcome, info, chat, snapshot }: Admission): void {
    // Sent before the newcomer is added, because its snapshot already includes that diff.
    this.sendWaiting();
    const { link } = peer;
    this.suspend(peer);
    link.notify(welcome);
    this.sendNotice(link, info);
    if (chat.length > 0) this.sendNotice(link, { type: "recentChat", lines: chat }, chat);
    this.sendSnapshot(link, snapshot, welcome.you);
    const smallerHalf = this.behind.size < this.upToDate.size ? this.behind : this.upToDate;
    if (welcome.you === null) smallerHalf.add(link);
    else this.players.set(link, welcome.you);
  }

  tell(viewer: ViewerId, notice: Notice): void {
    this.peers.get(viewer)?.link.notify(notice);
  }

  dismiss(viewer: ViewerId, error: ErrorMessage | null): void {
    this.peers.get(viewer)?.dismissed(error);
  }

  recall(viewer: ViewerId): void {
    this.peers.get(viewer)?.resync();
  }

  announce(notice: Notice): void {
    this.sendWaiting();
    const packet = this.shared(notice, () => noticePacket(notice));
    const writes = this.corkIfMuch((packet.messages[0] as string).length * this.peers.size);
    for (const link of [...this.players.keys(), ...this.behind, ...this.upToDate]) this.sendNotice(link, notice);
    // A lobby or a paused match has no next diff to clear it away.
    this.packets?.delete(notice);
    writes?.();
  }

  broadcast(frame: EncodedFrame): void {
    const writes = this.corkIfMuch(frame.bytes.length * (this.peers.size + JSON_FACTOR * this.jsonPeers));
    if (isSnapshot(frame)) this.broadcastSnapshot(frame);
    else this.broadcastDiff(frame);
    writes?.();
  }

  private broadcastSnapshot(snapshot: EncodedFrame): void {
    this.sendWaiting();
    for (const [link, hero] of this.players) this.sendSnapshot(link, snapshot, hero);
    for (const link of [...this.behind, ...this.upToDate]) this.sendSnapshot(link, snapshot, null);
  }

  /**
   * A write costs far more than its bytes, so a large audience gets two ticks in one. Its halves take turns, so that
   * no tick has all the writes. Players never wait.
   */
  private broadcastDiff(frame: EncodedFrame): void {
    const packets = new FramePackets([frame]);
    this.packets = null;
    this.compact.ticked();
    this.sendToPlayers(frame, packets);
    const { waiting, behind, upToDate } = this;
    send(behind, waiting ? new FramePackets([waiting, frame]) : packets);
    this.waiting = frame.mayWait && behind.size + upToDate.size >= this.batchFrom ? frame : null;
    if (this.waiting) [this.behind, this.upToDate] = [upToDate, behind];
    else send(upToDate, packets);
  }

  private sendNotice(link: Link, notice: Notice, content: object = notice): void {
    if (link.wantsCompact) this.compact.sendNotice(link, notice, content);
    else link.send(this.shared(content, () => noticePacket(notice)));
  }

  private sendSnapshot(link: Link, snapshot: EncodedFrame, hero: number | null): void {
    const seen = hero === null ? snapshot : snapshot.seenBy(hero);
    if (link.wantsCompact) this.compact.sendSnapshot(link, snapshot, seen);
    else link.send(this.shared(seen, () => new FramePackets([seen])).packet(link.wantsJson));
  }

  private sendToPlayers(frame: EncodedFrame, common: FramePackets): void {
    let bySide: Map<SideFrame, FramePackets> | undefined;
    this.players.forEach((hero, link) => {
      const seen = frame.seenBy(hero);
      let packets = common;
      if (seen !== frame) {
        bySide ??= new Map();
        packets = bySide.get(seen) ?? new FramePackets([seen]);
        bySide.set(seen, packets);
      }
      link.send(packets.packet(link.wantsJson));
    });
  }

  /** For a send of very many bytes: holds the sockets' writes back, and returns the function that paces them out. */
  private corkIfMuch(bytes: number): (() => void) | null {
    if (bytes <= MAX_BYTES_AT_ONCE) return null;
    const corked = [...this.peers.values()].map(({ link }) => ({ address: link.address, write: link.cork() }));
    return () => {
      for (const { address, write } of corked) if (write) this.pacer.run(address, write);
    };
  }

  private shared<T extends Packet | FramePackets>(content: object, make: () => T): T {
    this.packets ??= new WeakMap();
    const packet = (this.packets.get(content) as T | undefined) ?? make();
    this.packets.set(content, packet);
    return packet;
  }

  private sendWaiting(): void {
    if (this.waiting) send(this.behind, new FramePackets([this.waiting]));
    this.waiting = null;
  }
}

function send(links: ReadonlySet<Link>, packets: FramePackets): void {
  for (const link of links) link.send(packets.packet(link.wantsJson));
}
