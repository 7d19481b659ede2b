import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Sender, WebSocketServer } from "ws";
import { readAhead } from "../../../../server/gateway/tuned/read.ts";

const MAX_BYTES = 300;
const [CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG] = [0, 1, 2, 8, 9, 10];
const HANDSHAKE =
  "GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

function frameOf(opcode, data, options = {}) {
  const generateMask = (mask) => mask.set([0x37, 0xfa, 0x21, 0x9d]);
  const how = { opcode, fin: true, mask: true, generateMask, readOnly: true, ...options };
  return Buffer.concat(Sender.frame(Buffer.from(data), how));
}

/** Returns a function that sends some pieces, one read each, and tells what the server made of them and who read them. */
async function listen() {
  const http = createServer().listen(0, "127.0.0.1");
  const server = new WebSocketServer({ server: http, maxPayload: MAX_BYTES });
  await once(http, "listening");
  onTestFinished(() => http.close());
  return async (pieces, { ahead, early = Buffer.alloc(0) }) => {
    const client = connect({ port: http.address().port, host: "127.0.0.1", noDelay: true }).resume();
    client.on("error", () => {}).write(Buffer.concat([Buffer.from(HANDSHAKE), early]));
    const heard = [];
    let byShortcut = 0;
    const note = (what, shortcut = 0) => {
      heard.push(what);
      byShortcut += shortcut;
    };
    const { socket, closed } = await new Promise((resolve) => {
      server.once("connection", (webSocket, { socket }) => {
        const reader = { heard: (text, bytes) => note([text, bytes], 1), heardPong: () => note("pong", 1) };
        if (ahead) readAhead(webSocket, socket, MAX_BYTES, reader);
        webSocket.on("message", (data, isBinary) => note([isBinary ? null : String(data), data.length]));
        for (const event of ["ping", "pong"]) webSocket.on(event, () => note(event));
        webSocket.on("error", (error) => note(error.code));
        resolve({ socket, closed: new Promise((done) => webSocket.on("close", done)) });
      });
    });
    for (const piece of pieces) {
      const expected = socket.bytesRead + piece.length;
      client.write(piece);
      while (socket.bytesRead < expected && !socket.destroyed) await new Promise(setImmediate);
    }
    client.end();
    const code = await closed;
    return { heard: [...heard, code], byShortcut };
  };
}

const text = fc.oneof(
  fc.string({ unit: "binary", maxLength: 20 }),
  fc.constantFrom(125, 126, 127, MAX_BYTES).map((length) => "x".repeat(length)),
);
const ordinary = fc.oneof(
  text.map((data) => frameOf(TEXT, data)),
  fc.constant(frameOf(PONG, "")),
);
const unusual = fc.oneof(
  fc.constantFrom(
    frameOf(TEXT, "x".repeat(MAX_BYTES + 1)),
    frameOf(TEXT, "x".repeat(70_000)),
    frameOf(TEXT, [0x61, 0xff, 0x61]),
    frameOf(TEXT, "unmasked", { mask: false }),
    frameOf(TEXT, "compressed", { rsv1: true }),
    frameOf(TEXT, "first half", { fin: false }),
    frameOf(CONTINUATION, "second half"),
    frameOf(BINARY, "bytes"),
    frameOf(PING, "hello"),
    frameOf(PONG, "unasked"),
    frameOf(PONG, "x".repeat(126)),
    frameOf(CLOSE, [0x03, 0xe8]),
  ),
  fc.uint8Array({ minLength: 1, maxLength: 12 }).map(Buffer.from),
);

test("any frames, cut anywhere, are heard exactly as `ws` alone hears them", async () => {
  const send = await listen();
  const frames = fc.array(fc.oneof({ arbitrary: ordinary, weight: 3 }, unusual), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(frames, fc.array(fc.nat(), { maxLength: 2 }), async (sent, places) => {
      const bytes = Buffer.concat(sent);
      const cuts = [0, ...places.map((place) => place % bytes.length), bytes.length].sort((a, b) => a - b);
      const pieces = cuts.slice(1).map((cut, index) => bytes.subarray(cuts[index], cut));
      expect((await send(pieces, { ahead: true })).heard).toEqual((await send(pieces, { ahead: false })).heard);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["a ping", [frameOf(PING, "hello")], "ping"],
  ["a binary message", [frameOf(BINARY, "é")], [null, 2]],
  ["a text in fragments", [frameOf(TEXT, "a", { fin: false }), frameOf(CONTINUATION, "b")], ["ab", 2]],
])("texts and pongs take the short cut, before and after %s", async (_what, other, expected) => {
  const send = await listen();
  const text = frameOf(TEXT, "é");
  const pieces = [text, frameOf(PONG, ""), ...other, text.subarray(0, 3), text.subarray(3), text];
  const { heard, byShortcut } = await send(pieces, { ahead: true });
  expect(heard).toEqual([["é", 2], "pong", expected, ["é", 2], ["é", 2], 1006]);
  expect(byShortcut).toBe(4);
});

test("a frame that began with the handshake is left to `ws`, though its second half looks like a frame", async () => {
  const send = await listen();
  const inner = frameOf(TEXT, "inner");
  const outer = frameOf(BINARY, inner, { generateMask: (mask) => mask.fill(0) });
  const { heard } = await send([inner], { ahead: true, early: outer.subarray(0, -inner.length) });
  expect(heard).toEqual([[null, inner.length], 1006]);
});
