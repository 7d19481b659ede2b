import { constants } from "node:zlib";
import type { Notice } from "../../shared/protocol/messages.ts";
import type { SideFrame } from "../session/sides.ts";
import type { Packet } from "./transport.ts";

export const DEFLATE_FROM_BYTES = 1024;
/** Deflating more than this with care would make a tick late. */
const HURRY_FROM_BYTES = 65_536;

export function levelFor(message: string | Uint8Array): number {
  return message.length < HURRY_FROM_BYTES ? constants.Z_DEFAULT_COMPRESSION : constants.Z_BEST_SPEED;
}

export function isSnapshot({ bytes }: SideFrame): boolean {
  return (bytes[0] as number) >= 0x80;
}

export function noticePacket(notice: Notice): Packet {
  return { messages: [JSON.stringify(notice)], framed: null, mayDeflate: true };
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
      this.text ??= this.packetOf(this.frames.map((frame) => frame.json()));
      return this.text;
    }
    this.binary ??= this.packetOf(this.frames.map((frame) => frame.bytes));
    return this.binary;
  }

  /** A snapshot never shares its packet. */
  private packetOf(messages: Packet["messages"]): Packet {
    return { messages, framed: null, mayDeflate: isSnapshot(this.frames[0] as SideFrame) };
  }
}
