import { randomBytes } from "node:crypto";
import { connect } from "node:net";

export const OPCODE = { text: 1, binary: 2, ping: 9, pong: 10 };

/** Each read is dealt with before the next, so all sockets can share one buffer. */
const READ_BUFFER = Buffer.allocUnsafe(65_536);
const MASK = Buffer.from([0x37, 0xfa, 0x21, 0x3d]);

/**
 * Just enough of a WebSocket client. `ws` spends as much on reading a frame as a server does on writing it, so with it
 * the load would run out of CPU before the server did.
 */
export class Line {
  bytes = 0;
  isOpen = false;
  rest = null;

  /** `listener` has `opened()`, `heard(opcode, buffer, start, end)` and `failed(why)`. */
  constructor(url, protocol, listener) {
    const { hostname, host, port, pathname, search } = new URL(url);
    const onread = { buffer: READ_BUFFER, callback: (length) => this.read(length) };
    this.listener = listener;
    this.socket = connect({ host: hostname, port, noDelay: true, onread });
    this.socket.on("error", (error) => listener.failed(error.message));
    this.socket.on("close", () => listener.failed("the server closed the socket"));
    const request = [
      `GET ${pathname}${search} HTTP/1.1`,
      `Host: ${host}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
      ...(protocol ? [`Sec-WebSocket-Protocol: ${protocol}`] : []),
    ];
    this.socket.write(`${request.join("\r\n")}\r\n\r\n`);
  }

  send(opcode, payload) {
    if (payload.length > 125) throw new RangeError("A line sends only short frames.");
    const frame = Buffer.allocUnsafe(6 + payload.length);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | payload.length;
    frame.set(MASK, 2);
    for (let index = 0; index < payload.length; index++) frame[6 + index] = payload[index] ^ MASK[index & 3];
    this.socket.write(frame);
  }

  read(length) {
    this.bytes += length;
    const buffer = this.rest ? Buffer.concat([this.rest, READ_BUFFER.subarray(0, length)]) : READ_BUFFER;
    const end = this.rest ? buffer.length : length;
    const start = this.isOpen ? 0 : this.readHandshake(buffer.subarray(0, end));
    const used = this.isOpen ? this.readFrames(buffer, start, end) : 0;
    this.rest = used < end ? Buffer.from(buffer.subarray(used, end)) : null;
  }

  readHandshake(bytes) {
    const end = bytes.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    this.isOpen = bytes.toString("latin1", 9, 12) === "101";
    if (this.isOpen) this.listener.opened();
    else this.listener.failed(bytes.toString());
    return end + 4;
  }

  /** Returns where the first frame that is not yet whole begins. */
  readFrames(buffer, from, end) {
    let at = from;
    while (at + 2 <= end) {
      const size = buffer[at + 1];
      const start = at + (size < 126 ? 2 : size === 126 ? 4 : 10);
      if (start > end) break;
      const length = size < 126 ? size : size === 126 ? buffer.readUInt16BE(at + 2) : buffer.readUInt32BE(at + 6);
      if (start + length > end) break;
      const opcode = buffer[at] & 0x0f;
      if (opcode === OPCODE.ping) this.send(OPCODE.pong, buffer.subarray(start, start + length));
      else this.listener.heard(opcode, buffer, start, start + length);
      at = start + length;
    }
    return at;
  }
}
