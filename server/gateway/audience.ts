import type { ErrorMessage, Notice } from "../../shared/protocol/messages.ts";
import type { EncodedFrame } from "../session/match.ts";
import type { Admission, Inlet, Outlet, ViewerId } from "../session/ports.ts";
import type { Link } from "./link.ts";
import { FramePackets, noticePacket } from "./packets.ts";
import type { Peer } from "./peer.ts";

/** The sockets of one session on this node, wherever the session itself runs. */
export class Audience implements Outlet {
  readonly peers = new Map<ViewerId, Peer>();
  /** The way to the session, or null while there is none. */
  inlet: Inlet | null = null;
  private readonly players = new Set<Link>();
  /** Spectators are split in two halves for `broadcast`. Those `behind` have not yet been sent the `waiting` diff. */
  private behind = new Set<Link>();
  private upToDate = new Set<Link>();
  private readonly batchFrom: number;
  private readonly emptied: () => void;
  /** A diff that the players have had, and that half of the spectators will get with the next. */
  private waiting: EncodedFrame | null = null;

  constructor(batchFrom: number, emptied: () => void) {
    this.batchFrom = batchFrom;
    this.emptied = emptied;
  }

  add(peer: Peer): void {
    this.peers.set(peer.id, peer);
  }

  remove(peer: Peer): void {
    this.suspend(peer);
    this.peers.delete(peer.id);
    this.inlet?.drop(peer.id);
    if (this.peers.size === 0) this.emptied();
  }

  /** A diff is useless without the one before, so a peer that missed one gets no more until it is admitted again. */
  suspend({ link }: Peer): void {
    this.players.delete(link);
    this.behind.delete(link);
    this.upToDate.delete(link);
  }

  isAdmitted({ link }: Peer): boolean {
    return this.players.has(link) || this.behind.has(link) || this.upToDate.has(link);
  }

  /** Has every socket greet the session again, and so get a fresh snapshot. */
  resync(): void {
    this.sendWaiting();
    const peers = [...this.peers.values()];
    for (const peer of peers) this.suspend(peer);
    for (const peer of peers) peer.resync();
  }

  /** From here on the peer gets every announcement and broadcast. */
  admit(peer: Peer, { welcome, info, chat, snapshot }: Admission): void {
    // Sent before the newcomer is added, because its snapshot already includes that diff.
    this.sendWaiting();
    const { link } = peer;
    link.notify(welcome);
    link.notify(info);
    if (chat.length > 0) link.notify({ type: "recentChat", lines: chat });
    link.send(new FramePackets([snapshot]).packet(link.wantsJson));
    this.suspend(peer);
    const smallerHalf = this.behind.size < this.upToDate.size ? this.behind : this.upToDate;
    (welcome.you === null ? smallerHalf : this.players).add(link);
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
    const packet = noticePacket(notice);
    for (const links of [this.players, this.behind, this.upToDate]) for (const link of links) link.send(packet);
  }

  /**
   * A write costs far more than its bytes, so a large audience gets two ticks in one. Its halves take turns, so that
   * no tick has all the writes. Players never wait.
   */
  broadcast(frame: EncodedFrame): void {
    const packets = new FramePackets([frame]);
    send(this.players, packets);
    const { waiting, behind, upToDate } = this;
    send(behind, waiting ? new FramePackets([waiting, frame]) : packets);
    this.waiting = frame.mayWait && behind.size + upToDate.size >= this.batchFrom ? frame : null;
    if (this.waiting) [this.behind, this.upToDate] = [upToDate, behind];
    else send(upToDate, packets);
  }

  private sendWaiting(): void {
    if (this.waiting) send(this.behind, new FramePackets([this.waiting]));
    this.waiting = null;
  }
}

function send(links: ReadonlySet<Link>, packets: FramePackets): void {
  for (const link of links) link.send(packets.packet(link.wantsJson));
}
