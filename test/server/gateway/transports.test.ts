import { describe, expect, onTestFinished, test, vi } from "vitest";
import { TRANSPORT_NAMES } from "../../../server/defaults.ts";
import { DirectWriter } from "../../../server/gateway/tuned/write.ts";
import { metric } from "../../support/http.ts";
import { Socket } from "../../support/socket.ts";
import { table as anyTable, inward, recordViews } from "../../support/table.ts";
import { seenBy } from "../../support/views.ts";
import { until } from "../../support/wait.ts";

test.each([
  [undefined, true],
  ["ws", false],
])("with the transport %s, the server writes past `ws`: %s", async (transport, isDirect) => {
  const write = vi.spyOn(DirectWriter.prototype, "write");
  onTestFinished(() => write.mockRestore());
  await (await anyTable({}, { transport })).watch();
  expect(write.mock.calls.length > 0).toBe(isDirect);
});

describe.each(TRANSPORT_NAMES)("over the transport %s", (transport) => {
  const table = (request = {}, options = {}) => anyTable(request, { ...options, transport });

  test("a client that vanishes is noticed within 15 s; its hero stops and its seat waits", async () => {
    const { join, watch, resume, clock } = await table({ autoStart: true, seats: 200 });
    const viewer = await watch();
    const ana = await join("Ana", {}, { autoPong: false });
    await clock.pass(100);
    await ana.say();
    await ana.say({ type: "move", dir: inward(ana) });
    await clock.pass(12_500);
    await viewer.say();
    expect(viewer.session.seats).toMatchObject([{ name: "Ana", connected: false }]);
    const { col } = viewer.view.units[0];
    expect(col).toBeGreaterThan(0);
    expect(col).toBeLessThan(viewer.view.rooms[0].tiles[0].length - 1);
    await clock.pass(2000);
    expect((await resume(ana.welcome.token)).me).toMatchObject({ id: ana.welcome.you, col });
  });

  test("a spectator who stops reading is dropped, while the others keep pace", async () => {
    const { url, watch, clock } = await table({ autoStart: true, bots: 8 });
    const [stalled, other] = [await watch(), await watch()];
    stalled.ws.pause();
    await clock.pass(13_000);
    await until(() => other.view.tick === 130);
    expect(other.all("diff")).toHaveLength(130);
    expect(await metric(url, "connections")).toBe(1);
  });

  test("a spectator who falls behind is sent nothing more, and gets a snapshot on catching up", async () => {
    const request = { autoStart: true, seats: 200, bots: 200, tickRate: 200 };
    const { url, id, watch, clock } = await table(request, { limits: { maxBacklogBytes: 20_000 } });
    const truth = recordViews(id);
    const slow = await watch();
    await clock.pass(100);
    await slow.say();
    // The kernel's buffers would take minutes of frames to fill. A corked socket backs up the same way at once.
    const serverSide = process._getActiveHandles().find((handle) => handle.remotePort === slow.ws._socket.localPort);
    serverSide.cork();
    const sentBefore = await metric(url, "sent_bytes_total");
    await clock.pass(1000);
    expect(serverSide.writableLength).toBeGreaterThan(20_000);
    expect((await metric(url, "sent_bytes_total")) - sentBefore).toBeLessThan(100_000);
    serverSide.uncork();
    await until(() => slow.all("snapshot").length === 2);
    await clock.pass(100);
    await slow.say();
    expect(slow.view).toEqual(seenBy(truth.get(truth.size)));
  });

  test.each([
    ["an oversized message", 1009, (ws) => ws.send("x".repeat(16_385))],
    ["a frame with an unknown opcode", 1002, (ws) => ws._socket.write(Buffer.from([0x8f, 0x80, 0, 0, 0, 0]))],
    ["text that is not UTF-8", 1007, (ws) => ws.send(Buffer.from([0xff, 0xfe]), { binary: false })],
  ])("%s closes only its own socket", async (_what, closeCode, offend) => {
    const { join, clock } = await table({ autoStart: true });
    const [ana, bo] = [await join("Ana"), await join("Bo")];
    offend(ana.ws);
    expect(await ana.closed()).toBe(closeCode);
    await clock.pass(500);
    await until(() => bo.view.tick === 5);
  });

  test("an oversized message is answered with the limit", async () => {
    const ana = await (await table()).join("Ana");
    ana.send("x".repeat(16_385));
    expect(await ana.next("error")).toMatchObject({ code: "too-large", message: expect.stringContaining("16384") });
  });

  test("a resumed seat stays with the new socket when the old one closes later, and the old one is told", async () => {
    const { join, resume, clock } = await table({ autoStart: true });
    const old = await join("Ana");
    old.ws.pause();
    const fresh = await resume(old.welcome.token);
    old.send({ type: "leave" });
    old.ws.resume();
    expect((await old.next("error")).code).toBe("replaced");
    await old.closed();
    await clock.pass(11_000);
    await fresh.say();
    expect(fresh.session.seats).toMatchObject([{ name: "Ana", connected: true }]);
    expect(fresh.me.bot).toBe(false);
  });

  test("a large audience gets two ticks in one write and misses none, while players never wait", async () => {
    const { id, join, watch, clock } = await table(
      { autoStart: true, bots: 4 },
      { limits: { batchSpectatorsFrom: 2 } },
    );
    const truth = recordViews(id);
    const ana = await join("Ana");
    const audience = [await watch(), await watch({}, { protocol: "tilefray.v2" })];
    const ticksAfter = async (ms) => {
      await clock.pass(ms);
      await Promise.all([ana, ...audience].map((socket) => socket.say()));
      return [ana, ...audience].map(({ view }) => view.tick);
    };
    expect(await ticksAfter(200)).toEqual([2, 2, 1]);
    expect(await ticksAfter(100)).toEqual([3, 2, 3]);
    audience.push(await watch({}, { protocol: "tilefray.v2" }));
    expect(await ticksAfter(300)).toEqual([6, 6, 5, 5]);
    for (const { views } of audience)
      for (const view of views.slice(1)) expect(view).toEqual(seenBy(truth.get(view.tick)));
    expect(audience[0].all("diff").map(({ tick }) => tick)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("a bad message gets an error that names its fault, and the socket stays", async () => {
    const { join, watch } = await table({ autoStart: true });
    const [ana, viewer] = [await join("Ana"), await watch()];
    const faults = [
      ["{", /JSON/],
      ["null", /object/],
      [{ type: "fly" }, /type/],
      [{ type: "move", dir: "up" }, /dir/],
      [{ type: "move" }, /dir/],
      [{ type: "move", dir: "N", seq: 1.5 }, /seq/],
      [{ type: "strike", target: "Bo" }, /target/],
      [{ type: "setClass", class: "bard" }, /class.*knight/],
      [{ type: "chat", text: "x".repeat(201) }, /200 characters/],
      [{ type: "rejoin", token: "only the gateway says this" }, /type/],
    ];
    for (const [message, cause] of faults) {
      ana.send(message);
      expect(await ana.next("error")).toEqual({
        type: "error",
        code: "bad-message",
        message: expect.stringMatching(cause),
      });
    }
    ana.ws.send(Buffer.from("{}"));
    expect((await ana.next("error")).message).toMatch(/binary/);
    expect(await ana.refusalOf({ type: "join", name: "Two", class: "rogue" })).toBe("already-joined");
    await viewer.say();
    expect(viewer.all("error")).toEqual([]);
  });

  test("frames are binary unless the client asks for JSON, and a code may be in lower case", async () => {
    const { url, id } = await table();
    const isBinaryFor = async (protocol) => {
      const socket = await Socket.open(url, id.toLowerCase(), { protocol });
      const kinds = [];
      socket.ws.on("message", (_data, isBinary) => kinds.push(isBinary));
      await socket.say({ type: "watch" });
      return kinds.includes(true);
    };
    expect(await isBinaryFor(null)).toBe(true);
    expect(await isBinaryFor("tilefray.v2")).toBe(true);
    expect(await isBinaryFor("tilefray.v1.json")).toBe(false);
    await expect(isBinaryFor("tilefray.v9")).rejects.toThrow("400");
  });

  test("a client that asks only for tilefray.v1 is told to upgrade, with a code that ends its dialling", async () => {
    const { open } = await table();
    const socket = await open({ protocol: "tilefray.v1" });
    expect(await socket.closed()).toBe(1008);
    expect(socket.messages).toEqual([
      { type: "error", code: "bad-message", message: expect.stringMatching(/Reload the page.*upgrade the tilefray/) },
    ]);
    expect((await open({ protocol: ["tilefray.v1", "tilefray.v2"] })).ws.protocol).toBe("tilefray.v2");
  });

  test("too many messages get one error, and a flood closes the socket", async () => {
    const { url, join, clock } = await table({}, { limits: { messagesPerSecond: 5 } });
    const ana = await join("Ana");
    for (let sent = 0; sent < 50; sent++) ana.send({ type: "ping" });
    expect(await ana.next("error")).toEqual(
      expect.objectContaining({ code: "rate-limit", message: expect.stringContaining("messages in a second") }),
    );
    expect(ana.all("pong")).toHaveLength(9);
    await clock.pass(3000);
    expect(ana.all("error")).toHaveLength(1);
    for (let sent = 0; sent < 2100; sent++) ana.send({ type: "look" });
    expect(await ana.closed()).toBe(1008);
    expect(await metric(url, 'dropped_clients_total{reason="flood"}')).toBe(1);
  });

  test("a long message counts as several", async () => {
    const ana = await (await table()).join("Ana");
    for (let sent = 0; sent < 20; sent++) ana.send({ type: "chat", text: "ж".repeat(3200) });
    await until(() => ana.all("error").some(({ code }) => code === "rate-limit"));
    expect(ana.all("error").filter(({ code }) => code === "bad-message")).toHaveLength(16);
  });

  test.each([false, true])(
    "a ping comes every 6 s, and its answer keeps the socket (playing: %s)",
    async (autoStart) => {
      const { join, clock } = await table({ autoStart });
      const ana = await join("Ana");
      let pings = 0;
      ana.ws.on("ping", () => pings++);
      await clock.pass(30_200);
      await ana.say();
      expect(pings).toBe(5);
    },
  );

  test("a stopping server says so before it closes the socket", async () => {
    const { join, close } = await table({ autoStart: true });
    const ana = await join("Ana");
    await close();
    expect(await ana.closed()).toBe(1012);
    expect(ana.messages.at(-1)).toEqual({ type: "restarting" });
  });
});
