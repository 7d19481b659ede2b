import { expect, onTestFinished, test } from "vitest";
import { createSession, getRules, join } from "../../client/connection/index.ts";
import { until } from "../support/wait.ts";
import { startCluster, urlsOf } from "./nodes.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

test("a try is made, joined and changed through any node, and outlives its own", async () => {
  const cluster = await startCluster(services);
  const [first, second, third] = urlsOf(cluster);
  const enter = async (url, { id, hostToken }) => {
    const ana = await join(url, id, { name: "Ana", class: "rogue", hostToken });
    onTestFinished(() => ana.close());
    return ana;
  };
  const original = await enter(first, await createSession(first, { tickRate: 100, durationTicks: 30 }));
  original.send({ type: "start" });
  await until(() => original.session.result?.final);

  const created = await createSession(second, { from: { match: original.session.result.matchId, tick: 10 } });
  expect(await getRules(third, created.id)).toEqual(original.rules);
  const ana = await enter(third, created);
  const hero = ana.session.seats.find(({ bot }) => bot).id;
  ana.takeHero(hero);
  await until(() => ana.you === hero && ana.me.name === "Ana");
  ana.send({ type: "start" });
  await until(() => ana.session.result?.final);

  await cluster.nodes[1].stop("SIGKILL");
  await until(async () => (await cluster.epochOf(created.id)) > 1);
  ana.close();
  const back = await join(first, created.id, { name: "Bo", class: "rogue", hostToken: created.hostToken });
  onTestFinished(() => back.close());
  back.tryAgain({ countdown: false });
  await until(() => back.session.matchNumber === 2 && back.session.result?.final);
  expect(back.session.result.comparison.real.standings).toEqual(original.session.result.standings);
});
