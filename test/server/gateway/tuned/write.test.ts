import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { DirectWriter } from "../../../../server/gateway/tuned/write.ts";
import { scratchFolder } from "../../../support/cli.ts";

async function socketPair() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const reader = connect(server.address().port, "127.0.0.1");
  const [writer] = await once(server, "connection");
  onTestFinished(() => [reader.destroy(), writer.destroy(), server.close()]);
  return { reader, writer };
}

test("more than the kernel will take arrives whole and in order, mixed with the stream's own writes", async () => {
  const { reader, writer } = await socketPair();
  const direct = new DirectWriter(writer);
  const pieces = Array.from({ length: 300 }, (_, index) => Buffer.alloc(100_003, index));
  const answers = pieces.map((piece, index) => (index % 7 === 6 ? writer.write(piece) : direct.write(piece)));
  writer.end();
  expect([answers[0], answers.at(-1)]).toEqual([true, false]);
  expect((await buffer(reader)).equals(Buffer.concat(pieces))).toBe(true);
});

test("nothing overtakes what the stream has queued", async () => {
  const { reader, writer } = await socketPair();
  const direct = new DirectWriter(writer);
  direct.write(Buffer.from("a"));
  writer.cork();
  writer.write("b");
  direct.write(Buffer.from("c"));
  writer.end();
  expect(String(await buffer(reader))).toBe("abc");
});

test("a closed socket's bytes never reach whatever has its descriptor now", async () => {
  const old = await socketPair();
  const direct = new DirectWriter(old.writer.on("error", () => {}));
  direct.write(Buffer.from("fresh"));
  expect(direct.isClear).toBe(true);
  const { fd } = old.writer._handle;
  await once(old.writer.destroy(), "close");
  // A new file takes the lowest free descriptor, so one of these gets the socket's.
  const file = join(scratchFolder(), "heir");
  const opened = [openSync(file, "a")];
  while (opened.at(-1) < fd) opened.push(openSync(file, "a"));
  direct.write(Buffer.from("stale"));
  for (const each of opened) closeSync(each);
  expect(opened).toContain(fd);
  expect(readFileSync(file, "utf8")).toBe("");
});
