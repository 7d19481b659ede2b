import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { getSession, join } from "../../../client/connection/index.ts";
import { slowLine } from "../../e2e/slow-line.ts";
import { table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

test("a program that leaves while its socket is down gives its seat up once the server can be reached", async () => {
  const { url, id } = await table();
  const line = await slowLine(url);
  onTestFinished(line.close);
  const players = async () => (await getSession(url, id)).players;
  const ana = await join(line.url, id, { name: "Ana", class: "knight" });
  line.cut();
  await until(() => ana.status === "reconnecting");
  ana.leave();
  expect([ana.status, await players()]).toEqual(["closed", 1]);
  line.mend();
  await until(async () => (await players()) === 0);
});

test("a resume that leaves never holds the seat, so its player can come back at any moment", async () => {
  const { url, id } = await table();
  const ana = await join(url, id, { name: "Ana", class: "knight" });
  ana.close();
  const farewell = new WebSocket(`${url.replace("http", "ws")}/ws/${id}`);
  const heard = [];
  farewell.on("message", (data) => heard.push(data));
  await once(farewell, "open");
  farewell.send(JSON.stringify({ type: "resume", token: ana.token, leave: true }));
  const [code] = await once(farewell, "close");
  expect([code, heard]).toEqual([1000, []]);
  await until(async () => (await getSession(url, id)).players === 0);
});
