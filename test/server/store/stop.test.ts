import { expect, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { restartable } from "../../support/cli.ts";
import { Socket } from "../../support/socket.ts";
import { until } from "../../support/wait.ts";

test.each(["SIGTERM", "SIGINT"])(
  "%s stores a hundred sessions to the last tick, and tells their clients",
  async (signal) => {
    const start = await restartable();
    const server = await start();
    const { url } = server;
    const create = async () => (await createSession(url, { autoStart: true, tickRate: 2 })).id;
    const ids = await Promise.all(Array.from({ length: 100 }, create));
    const sockets = await Promise.all(ids.map((id) => Socket.enter(url, id, { type: "watch" })));
    await until(() => sockets.every((socket) => socket.all("diff").length > 0));
    expect(await server.stop(signal)).toBe(0);
    for (const socket of sockets) {
      expect(await socket.closed()).toBe(1012);
      expect(socket.messages.at(-1).type).toBe("restarting");
    }
    await start();
    for (const [index, id] of ids.entries()) {
      const viewer = await Socket.enter(url, id, { type: "watch" });
      expect(viewer.views[0]).toEqual(sockets[index].view);
      viewer.ws.close();
    }
  },
);
