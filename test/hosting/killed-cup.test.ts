import { expect, onTestFinished, test } from "vitest";
import { createSession, join } from "../../client/connection/index.ts";
import { restartable } from "../support/cli.ts";
import { keyOf } from "../support/people.ts";
import { until } from "../support/wait.ts";

test("a cup outlives kill -9 in a match, in a vote and at its end, and forgets no play", async () => {
  const start = await restartable();
  let server = await start();
  const { url } = server;
  const request = { map: "open", bots: 0, tickRate: 50, durationTicks: 90 };
  const { id, hostToken } = await createSession(url, request);
  const ana = await join(url, id, { name: "Ana", class: "knight", key: keyOf("Ana"), hostToken });
  onTestFinished(() => ana.close());
  const crash = async () => {
    await server.stop("SIGKILL");
    await until(() => ana.status !== "open");
    server = await start();
    await until(() => ana.status === "open");
  };
  ana.send({ type: "setHandicap", seat: ana.you, handicap: 200 });
  ana.send({ type: "startCup", matches: 3 });
  await until(() => ana.view.tick >= 60);
  await crash();
  await until(() => ana.session.cup.vote);
  const { offers } = ana.session.cup.vote;
  ana.vote(1);
  // A host's change is told only once it is stored, and the vote is stored with it.
  ana.send({ type: "lock", locked: true });
  await until(() => ana.session.locked);
  await crash();
  expect(ana.session.cup.vote.offers).toEqual(offers.with(1, { ...offers[1], votes: [ana.you] }));

  ana.on("session", ({ phase }) => phase === "playing" && ana.send({ type: "endMatch" }));
  for (const match of [2, 3]) {
    ana.send({ type: "rematch" });
    await until(() => ana.session.cup.match === match && ana.session.phase === "finished");
    if (match === 2) expect([ana.session.objective, ana.me.handicap]).toEqual([offers[1].objective, 200]);
  }
  await until(() => ana.session.result.final);
  await crash();
  expect(ana.session.cup).toMatchObject({ over: true, table: [{ name: "Ana", rank: 1, points: 4 }] });

  // Ana never fell in the first match. Had the ticks since the last checkpoint gone uncounted, this would be 0 s.
  expect(ana.session.cup.table[0].award).toEqual({ feat: "life", amount: 1, isBest: true });
});
