import { expect, onTestFinished, test } from "vitest";
import { createSession, join, listMatches, watch } from "../../client/connection/index.ts";
import { keyOf } from "../support/people.ts";
import { until } from "../support/wait.ts";
import { startCluster } from "./nodes.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

async function kept(connecting) {
  const connection = await connecting;
  onTestFinished(() => connection.close());
  return connection;
}

test("keys, kicks, chat, the queue and a password work through other nodes, and after the owner is killed", async () => {
  const { nodes } = await startCluster(services);
  const [owner, second, third] = nodes;
  const password = "mellon";
  const { id, hostToken } = await createSession(owner.url, { seats: 2, password });
  const as = (name, more) => ({ name, class: "rogue", key: keyOf(name), password, ...more });
  await expect(watch(second.url, id, { password: "wrong" })).rejects.toMatchObject({ code: "bad-password" });
  const host = await kept(join(second.url, id, as("Ana", { hostToken })));
  const bo = await kept(join(third.url, id, as("Bo")));
  const di = await kept(watch(third.url, id, as("Di")));
  di.send({ type: "chat", text: "me next" });
  di.queue("Di", "wizard");
  await until(() => host.session.queue.length === 1);
  host.send({ type: "kick", seat: bo.you });
  await until(() => di.you);
  await host.configure({ mode: "dungeon", autoStart: true });
  host.send({ type: "endMatch" });
  await until(() => host.session.result?.final);

  await owner.stop("SIGKILL");
  const back = await kept(join(second.url, id, as("Di", { password: undefined })));
  expect([back.me.class, back.session.mode, back.chat[0].text]).toEqual(["wizard", "dungeon", "me next"]);
  await expect(join(third.url, id, as("Bo"))).rejects.toMatchObject({ code: "kicked" });
  await expect(listMatches(third.url, id)).rejects.toMatchObject({ code: "bad-password" });
  expect(await listMatches(third.url, id, { password })).toHaveLength(1);
});

test("signals and a team's lines reach only that team on any node, also after the owner is killed", async () => {
  const { nodes } = await startCluster(services);
  const [owner, second, third] = nodes;
  const { id, hostToken } = await createSession(owner.url, { teams: 2, bots: 6, autoStart: true, tickRate: 2 });
  const as = (name, more) => ({ name, class: "rogue", key: keyOf(name), ...more });
  const ana = await kept(join(second.url, id, as("Ana", { hostToken })));
  const bo = await kept(join(second.url, id, as("Bo")));
  const cy = await kept(join(third.url, id, as("Cy", { json: true })));
  const watcher = await kept(watch(third.url, id));
  const leaks = [];
  for (const outsider of [bo, watcher]) {
    outsider.on("signal", (signal) => leaks.push(signal));
    outsider.on("view", ({ signals }) => leaks.push(...signals));
    outsider.on("chat", (line) => line.team && leaks.push(line));
  }
  await until(() => cy.me);
  ana.signal("help", 4, 9);
  ana.sayToTeam("plan");
  ana.emote("thanks");
  await until(() => cy.view.signals.length === 1 && cy.chat.length === 1 && watcher.view.emotes.length === 1);
  // A welcome with a new seat waits until all before it is stored.
  await kept(join(third.url, id, as("Di")));

  await owner.stop("SIGKILL");
  const back = await kept(join(second.url, id, as("Cy")));
  expect([back.view.signals, back.chat]).toMatchObject([[{ signal: "help" }], [{ text: "plan", team: 1 }]]);
  ana.send({ type: "chat", text: "back" });
  await until(() => [bo, watcher].every(({ chat }) => chat.length > 0));
  expect(leaks).toEqual([]);
});
