import type { Notice } from "../../shared/protocol/messages.ts";
import type { SideFrame } from "../session/sides.ts";
import type { Packet } from "./transport.ts";

export function noticePacket(notice: Notice): Packet {
  return { messages: [JSON.stringify(notice)], framed: null };
}

/** One or more frames as one packet, made once for each encoding that some socket asks for. */
export class FramePackets {
  private readonly frames: readonly SideFrame[];
  private binary: Packet | undefined;
  private text: Packet | undefined;

  constructor(frames: readonly SideFrame[]) {
    this.frames = frames;
  }

  packet(asJson: boolean): Packet {
    if (asJson) {
      this.text ??= { messages: this.frames.map((frame) => frame.json()), framed: null };
      return this.text;
    }
    this.binary ??= { messages: this.frames.map((frame) => frame.bytes), framed: null };
    return this.binary;
  }
}
