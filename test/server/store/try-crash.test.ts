import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay, join } from "../../../client/connection/index.ts";
import { momentOf, parseReplay } from "../../../shared/index.ts";
import { restartable } from "../../support/cli.ts";
import { until } from "../../support/wait.ts";

test("after kill -9 a try goes on, and can be tried again, with no replay of its match on the server", async () => {
  const start = await restartable();
  const server = await start();
  const from = momentOf(parseReplay(readFileSync("test/fixtures/v2/match.tilefray")).value, 10);
  const { id, hostToken } = await createSession(server.url, { from, tickRate: 50, durationTicks: 1_000_000 });
  const zoe = await join(server.url, id, { name: "Zoe", class: "rogue", hostToken });
  onTestFinished(() => zoe.close());
  const moment = zoe.view;
  zoe.send({ type: "start" });
  await until(() => zoe.view.tick >= 50);
  // A pause is announced once it is stored.
  zoe.send({ type: "pause", paused: true });
  await until(() => zoe.session.paused);
  await server.stop("SIGKILL");
  await until(() => zoe.status !== "open");
  await start();
  await until(() => zoe.status === "open");
  expect(zoe.me).toMatchObject({ name: "Zoe" });
  zoe.send({ type: "endMatch" });
  await until(() => zoe.session.result?.final);
  const { matchId, comparison } = zoe.session.result;
  expect(comparison.real).toEqual(from.real);
  expect(parseReplay(await fetchReplay(server.url, matchId)).value.ticks[0]).toBe(10);
  const views = [];
  zoe.on("view", (view) => views.push(view));
  zoe.tryAgain();
  expect((await until(() => views.find(({ tick }) => tick === 10))).units).toEqual(moment.units);
});
