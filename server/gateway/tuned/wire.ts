import type { Packet } from "../transport.ts";

// Whole WebSocket frames, built once and written to every socket as they are. `ws` would frame a message again for
// each. A server's frames have no mask, so the bytes are the same for all (RFC 6455, 5.2).

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
const DEFLATED = 0x40;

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

function frameOf(message: string | Uint8Array): Buffer {
  return typeof message === "string" ? framed(FINAL_TEXT, Buffer.from(message)) : framed(FINAL_BINARY, message);
}

export function deflatedFrameOf(payload: Uint8Array, isText: boolean): Buffer {
  return framed(DEFLATED | (isText ? FINAL_TEXT : FINAL_BINARY), payload);
}

export function bytesOf(packet: Packet): Buffer {
  if (packet.framed) return packet.framed;
  const frames = packet.messages.map(frameOf);
  packet.framed = frames.length === 1 ? (frames[0] as Buffer) : Buffer.concat(frames);
  return packet.framed;
}
