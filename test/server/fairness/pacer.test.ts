import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Pacer } from "../../../server/fairness/pacer.ts";
import { PacedReader } from "../../../server/gateway/paced-reader.ts";
import { paceReset } from "../../../server/gateway/paced-reset.ts";
import { ManualClock } from "../../support/clock.ts";
import { until } from "../../support/wait.ts";

function pacing() {
  const clock = new ManualClock();
  const done = [];
  const work = (name, ms) => () => {
    clock.nowMs += ms;
    done.push(name);
  };
  return { clock, pacer: new Pacer(clock), done, work };
}

test("work at an ordinary pace runs at once, and sets no timer", () => {
  const { clock, pacer, done, work } = pacing();
  for (let piece = 0; piece < 1000; piece++) {
    pacer.run("club", work(piece, 1));
    clock.nowMs += 3;
  }
  expect([done.length, clock.timers.size]).toEqual([1000, 0]);
});

test("a flood holds the thread for 15 ms at a stretch, and all of it is done in order", () => {
  const { clock, pacer, done, work } = pacing();
  for (let piece = 0; piece < 1000; piece++) pacer.run("eve", work(piece, 1));
  const stints = [done.length];
  while (clock.timers.size > 0) {
    const before = done.length;
    const timer = clock.earliest();
    clock.timers.delete(timer);
    clock.nowMs = timer.at;
    timer.act();
    stints.push(done.length - before);
  }
  expect(Math.max(...stints)).toBe(15);
  expect(done).toEqual([...Array(1000).keys()]);
});

test("an address with many small pieces waits behind only one of another's large ones", () => {
  const { clock, pacer, done, work } = pacing();
  for (let piece = 0; piece < 100; piece++) pacer.run("eve", work("large", 40));
  for (let piece = 0; piece < 50; piece++) pacer.run("club", work("small", 0.01));
  clock.advance(10_000);
  expect(done.lastIndexOf("small")).toBe(51);
});

test("a socket whose bytes must wait reads no further, and then passes them all on in small pieces", async () => {
  const { clock, pacer } = pacing();
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const sent = Buffer.alloc(1_000_000, "0123456");
  connect(server.address().port, "127.0.0.1").end(sent);
  const [socket] = await once(server, "connection");
  new PacedReader(socket, pacer, "eve");
  const pieces = [];
  let mostAhead = 0;
  let passed = 0;
  socket.on("data", (piece) => {
    pieces.push(piece);
    passed += piece.length;
    mostAhead = Math.max(mostAhead, socket.bytesRead - passed);
    clock.nowMs += 1;
  });
  await until(() => {
    clock.advance(8);
    return socket.readableEnded;
  });
  expect(Buffer.concat(pieces).equals(sent)).toBe(true);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(2048);
  expect(mostAhead).toBeLessThanOrEqual(2 * 65_536);
});

test("sockets that are reset together are torn down a stint at a time", async () => {
  const { clock, pacer } = pacing();
  const sockets = [];
  const server = createServer((socket) => {
    const { destroy } = socket;
    socket.destroy = (error) => {
      clock.nowMs += 1;
      return destroy.call(socket, error);
    };
    paceReset(socket, pacer, "eve");
    sockets.push(socket.on("error", () => {}));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const clients = Array.from({ length: 40 }, () => connect(server.address().port, "127.0.0.1"));
  await until(() => sockets.length === 40);
  for (const client of clients) client.resetAndDestroy();
  const tornDown = () => sockets.filter(({ destroyed }) => destroyed).length;
  await until(() => pacer.waitingFrom("eve") === 25);
  expect(tornDown()).toBe(15);
  await until(() => {
    clock.advance(8);
    return tornDown() === 40;
  });
});
