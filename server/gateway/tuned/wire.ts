import type { Notice } from "../../../shared/protocol/messages.ts";
import type { EncodedFrame } from "../../session/ports.ts";

// Whole WebSocket frames, built once and written to every socket as they are. `ws` would frame a message again for
// each. A server's frames have no mask and we never compress, so the bytes are the same for all (RFC 6455, 5.2).

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;

export const PING = Buffer.from([0x89, 0]);

function framed(opcode: number, payload: Uint8Array): Buffer {
  const { length } = payload;
  const headerBytes = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerBytes + length);
  frame[0] = opcode;
  frame[1] = headerBytes === 2 ? length : headerBytes === 4 ? 126 : 127;
  if (headerBytes === 4) frame.writeUInt16BE(length, 2);
  if (headerBytes === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(payload, headerBytes);
  return frame;
}

export function noticeBytes(notice: Notice): Buffer {
  return framed(FINAL_TEXT, Buffer.from(JSON.stringify(notice)));
}

/** One or more frames as the bytes of one write, in each encoding that some socket asks for. */
export class Parcel {
  private readonly frames: readonly EncodedFrame[];
  private binary: Buffer | undefined;
  private text: Buffer | undefined;

  constructor(frames: readonly EncodedFrame[]) {
    this.frames = frames;
  }

  bytes(asJson: boolean): Buffer {
    if (asJson) {
      this.text ??= this.join((frame) => framed(FINAL_TEXT, Buffer.from(frame.json())));
      return this.text;
    }
    this.binary ??= this.join((frame) => framed(FINAL_BINARY, frame.bytes));
    return this.binary;
  }

  private join(frameOf: (frame: EncodedFrame) => Buffer): Buffer {
    const parts = this.frames.map(frameOf);
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  }
}
