import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { TRANSPORT_NAMES } from "../../../server/defaults.ts";
import { doorsOf, stoppedClockServer } from "../../support/table.ts";

test.each(TRANSPORT_NAMES)("on %s, only a WebSocket's offer to upgrade is taken up", async (transport) => {
  const { url } = await stoppedClockServer({ transport });
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const sockets = new Set();
  async function ask(method, path, upgrade, pieces = []) {
    const asking = request(url + path, { method, agent, headers: { connection: "Upgrade", upgrade } });
    // One piece goes with its length, and several go as chunks.
    for (const piece of pieces.slice(0, -1)) asking.write(piece);
    const [response] = await once(asking.end(pieces.at(-1)), "response");
    sockets.add(response.socket);
    return { status: response.statusCode, body: await json(response) };
  }

  for (const offer of ["h2c", "TLS/1.2"]) {
    expect(await ask("GET", "/healthz", offer)).toEqual({ status: 200, body: { status: "ok" } });
  }
  const posts = [
    ["h2c", ['{"seats":3}']],
    ["h2c", ['{"seats":', " ".repeat(200_000), "3}"]],
    ["websocket", ['{"seats":3}']],
  ];
  for (const [offer, pieces] of posts) {
    const { id } = (await ask("POST", "/api/sessions", offer, pieces)).body;
    expect((await ask("GET", `/api/sessions/${id}`, "h2c")).body.seats).toBe(3);
    expect((await doorsOf(url, id).join("Ana")).me.name).toBe("Ana");
  }
  expect(sockets.size).toBe(1);
});
