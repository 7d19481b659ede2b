import { expect, test } from "vitest";
import { loadSimulation } from "./bundle.ts";
import { inflict } from "./faults.ts";

// A seed tells another story whenever the server changes, so each fault that seeds have found is kept as a script.
// All the checks apply to it, and the cluster must heal afterwards.

/** The script gets a rated match in play, with its host Ana, the player Cy, its owner and the other two nodes. */
function story(name, script) {
  test(name, async () => {
    const simulate = await loadSimulation();
    const { failure } = await simulate(1, {
      print: process.env.TRACE && console.info,
      async script(run) {
        const { timeline, cluster, players, owners } = run;
        const pass = (ms) => timeline.pass(ms);
        await pass(2000);
        const [ana, cy] = ["Ana", "Cy"].map((wanted) => players.find(({ card }) => card.name === wanted));
        const owner = owners.nodes.get(ana.card.session);
        const [second, third] = cluster.nodes.filter((node) => node !== owner);
        /** Has the player reload, and the balancer send their dials to these nodes in turn. */
        const move = (player, ...nodes) => {
          player.nextNodes = nodes;
          player.reload();
          return pass(500);
        };
        await script({ run, cluster, pass, move, ana, cy, owner, second, third });
      },
    });
    expect(failure).toBeNull();
  });
}

story("a packet that comes twice is acted on once", async ({ cluster: { redis }, pass, move, cy, second }) => {
  await move(cy, second);
  const publish = redis.publish.bind(redis);
  redis.publish = (...packet) => [publish(...packet), publish(...packet)];
  const heard = [];
  cy.connection.on("welcome", () => heard.push("welcome"));
  cy.connection.on("error", ({ code }) => heard.push(code));
  cy.after(0, () => cy.connection.send({ type: "start" }));
  await pass(2000);
  expect(heard).toEqual(["not-host"]);
});

story("a greeting that a frozen node reads late does not displace the player's next socket", async (told) => {
  const { cluster, pass, move, cy, second, third } = told;
  cluster.ambushes.set("accepts", (node) => inflict("freeze", node, 8000));
  await move(cy, second, third);
  await pass(9000);
});

story("a greeting that Redis holds up does not displace the player's next socket", async (told) => {
  const { pass, move, ana, cy, owner, second } = told;
  await move(ana, second);
  inflict("bus stalls", second, 2000);
  await move(cy, second);
  await move(cy, owner);
  await pass(4000);
});

story("a dead socket that greets a new owner first does not shut its player out", async (told) => {
  const { pass, move, cy, owner, second, third } = told;
  await move(cy, second);
  inflict("bus is silent", second, 1000);
  cy.line.isSilent = true;
  await move(cy, third);
  inflict("bus stalls", third, 2500);
  owner.stop(500);
  await pass(8000);
});

story("a joiner without a key keeps the seat whose welcome died with the owner", async (told) => {
  const { run, cluster, pass, ana, owner, second } = told;
  const flo = run.bringIn({ name: "Flo", session: ana.card.session });
  flo.nextNodes = [second];
  const killOnceSeated = (node) => {
    if (node === owner && owner.sessions.summary(ana.card.session).players === 4) inflict("kill -9", owner, 500);
  };
  cluster.database.commitListeners.push(killOnceSeated);
  await pass(8000);
  expect([owner.isDead, flo.card.name, flo.connection.session.seats.length]).toEqual([true, "Flo", 4]);
});

story("a host who reloads while the database is down keeps the role", async (told) => {
  const { cluster, pass, move, ana, cy, owner, second } = told;
  await move(cy, owner);
  await move(ana, owner);
  for (const node of cluster.nodes) inflict("store is down", node, 15_000);
  await pass(3000);
  await move(ana, second);
  await pass(12_000);
});

story("a host whose node restarts keeps the role, though the next node has no Redis", async (told) => {
  const { run, pass, move, ana, owner, second, third } = told;
  for (const player of run.players) await move(player, player === ana ? second : owner);
  inflict("bus is down", third, 25_000);
  ana.nextNodes = [third, third, owner];
  second.stop(500);
  await pass(25_000);
});

story("a node does not play a session that it lost before it knew that it was stored", async (told) => {
  const { cluster, pass, second: maker } = told;
  const { database } = cluster;
  const ask = database.ask.bind(database);
  let isCreated = false;
  database.commitListeners.push((_node, changes) => (isCreated ||= changes.some(({ what }) => what === "creates")));
  // The answer to the first write never comes, and the node is cut off for longer than a lease.
  database.ask = (connection, query, reply) =>
    ask(connection, query, (rows) => {
      if (!isCreated || connection.node !== maker) return reply(rows);
      isCreated = false;
      inflict("store is down", maker, 4500);
    });
  maker.after(0, () => maker.createSession({ autoStart: true, seed: 1 }));
  await pass(12_000);
});

story("a node that takes a session over does not take its own players for another node's", async (told) => {
  const { pass, move, cy, owner, second, third } = told;
  inflict("store is down", third, 4000);
  await move(cy, second);
  inflict("kill -9", owner, 5000);
  await pass(2000);
  // It is still repeating this greeting to the dead owner when it becomes the owner itself.
  await holdUpReports(told, () => move(cy, second).then(() => pass(2000)));
  await pass(6000);
});

story("a player stays when a name under which their node once followed the session falls silent", async (told) => {
  const { pass, move, cy, second } = told;
  const rename = (text) => text.replace('"feed":"', '"feed":"formerly ');
  await holdUpReports(told, () => move(cy, second), rename);
  await pass(6000);
});

story("a join that comes late leaves the token of a player who is between sockets", async (told) => {
  const { cluster, pass, move, cy, second, third } = told;
  cluster.ambushes.set("accepts", (node) => inflict("freeze", node, 8000));
  cy.card.token = undefined;
  await move(cy, second, third, second);
  await pass(6000);
  const { token } = cy.card;
  cy.line.destroy();
  await pass(4000);
  expect(cy.card.token).toBe(token);
});

story("a player whom the owner has taken for gone gets no diff after the ones that they missed", async (told) => {
  const { run, cluster, pass, move, second } = told;
  // Di's match is the longer.
  const di = run.players.find(({ card }) => card.name === "Di");
  for (const player of run.players) player.card.json = false;
  for (const player of run.players) await move(player, second);
  const publish = cluster.redis.publish.bind(cluster.redis);
  let isLost = (text) => text.includes('"reports"');
  cluster.redis.publish = (channel, text) => isLost(text) || publish(channel, text);
  await pass(5000);
  // Di alone is heard from again. So diffs are published again, to the node that has Bo too.
  isLost = (text) => text.includes('"reports"') && !text.includes("Back") && !text.includes(di.card.token);
  di.after(0, () => di.connection.send({ type: "chat", text: "Back" }));
  await pass(1500);
  cluster.redis.publish = publish;
});

story("a JSON client whom the owner has taken for gone gets no empty frame", async (told) => {
  const { run, cluster, pass, move, ana, cy, second } = told;
  for (const player of run.players) player.card.json = player === cy;
  for (const player of run.players) await move(player, second);
  const publish = cluster.redis.publish.bind(cluster.redis);
  let lost = /"reports"/;
  cluster.redis.publish = (channel, text) => lost.test(text) || publish(channel, text);
  await pass(4050);
  // The match is over. Ana alone is heard from again, and starts the next.
  lost = new RegExp(`^(?!.*("rejoin"|"rematch"|"calls")).*$|${cy.card.token}`);
  for (const afterMs of [0, 100]) ana.after(afterMs, () => ana.connection.send({ type: "rematch" }));
  await pass(1000);
  cluster.redis.publish = publish;
});

/** What followers report during `act` reaches Redis once more afterwards, as if an old connection had held it up. */
async function holdUpReports({ cluster: { redis } }, act, change = (text) => text) {
  const publish = redis.publish.bind(redis);
  const held = [];
  redis.publish = (channel, text) => {
    if (channel.startsWith("tilefray:up:")) held.push([channel, change(text)]);
    publish(channel, text);
  };
  await act();
  redis.publish = publish;
  for (const packet of held) redis.after(0, () => publish(...packet));
}

story("after the date is set back an hour, a key takes its own empty seat", async (told) => {
  const { cluster, pass, move, cy, second, third } = told;
  await move(cy, second);
  for (const node of cluster.nodes) node.skewMs -= 3_600_000;
  cy.card.token = undefined;
  await move(cy, third);
  expect(cy.connection?.status).toBe("open");
  await move(cy, second);
  expect(cy.connection?.status).toBe("open");
  await pass(1000);
});
