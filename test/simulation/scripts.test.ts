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

const ownerOf = ({ run, ana }) => run.owners.nodes.get(ana.card.session);

story("a killed node's players see ticks within 2 s, each on one new socket to the next owner", async (told) => {
  const { cluster, pass, move, ana, cy, owner } = told;
  cluster.redirects = true;
  for (const player of [ana, cy]) await move(player);
  expect([ana.line.node, cy.line.node]).toEqual([owner, owner]);
  const heard = [];
  inflict("kill -9", owner, 5000);
  await pass(50);
  cy.connection.on("welcome", () => heard.push("welcome"));
  cy.connection.on("view", (_view, _events, { type }) => heard.push(type));
  await pass(1950);
  expect(heard.slice(0, 3)).toEqual(["welcome", "snapshot", "diff"]);
  expect([ana.line.node, cy.line.node]).toEqual([ownerOf(told), ownerOf(told)]);
});

story("sockets that stay open while their session moves are sent on to its new node", async (told) => {
  const { cluster, pass, move, cy, owner } = told;
  cluster.redirects = true;
  await move(cy);
  inflict("store is down", owner, 5000);
  await pass(8000);
  expect(ownerOf(told)).not.toBe(owner);
  expect(cy.line.node).toBe(ownerOf(told));
});

story("a node that stalls again and again keeps its sessions, and what its players said meanwhile", async (told) => {
  const { pass, move, cy, owner } = told;
  await move(cy, owner);
  const heard = [];
  cy.connection.on("welcome", () => heard.push("welcome"));
  cy.connection.on("chat", ({ text }) => heard.push(text));
  for (const text of ["One", "Two", "Three"]) {
    inflict("freeze", owner, 1500);
    cy.after(700, () => cy.connection.send({ type: "chat", text }));
    await pass(1600);
  }
  expect([ownerOf(told), heard]).toEqual([owner, ["One", "Two", "Three"]]);
});

story("a node that stalls while Redis restarts keeps its sessions", async (told) => {
  const { cluster, pass, owner } = told;
  inflict("freeze", owner, 1900);
  for (const node of cluster.nodes) inflict("bus is down", node, 100);
  await pass(6000);
  expect(ownerOf(told)).toBe(owner);
});

story("a node that alone has lost Redis keeps its sessions, plays on, and is sent its players", async (told) => {
  const { cluster, pass, move, cy, owner, second } = told;
  cluster.redirects = true;
  inflict("bus is down", owner, 6000);
  await pass(1000);
  await move(cy, second);
  await pass(500);
  const { tick } = cy.connection.view;
  await pass(1750);
  expect(cy.connection.view.tick).toBeGreaterThanOrEqual(tick + 3);
  await pass(3000);
  expect([ownerOf(told), cy.line.node]).toEqual([owner, owner]);
});

story("a node that was taken for dead while it stalled plays no tick when it wakes", async (told) => {
  const { pass, move, cy, owner } = told;
  await move(cy, owner);
  inflict("freeze", owner, 1400);
  inflict("bus is down", owner, 3000);
  await pass(1390);
  expect(ownerOf(told)).not.toBe(owner);
  await pass(3000);
});

story("the survivors share a killed node's sessions", async ({ pass, owner, second, third }) => {
  for (let made = 0; made < 12; made++) owner.after(0, () => owner.createSession({ seed: 1 }));
  await pass(1000);
  inflict("kill -9", owner, 5000);
  await pass(2000);
  expect([second.sessions.size, third.sessions.size]).toEqual([7, 7]);
});

story("an audience that is too large for its session's node is shared by the others", async (told) => {
  const { run, cluster, pass, ana, owner, second, third } = told;
  cluster.redirects = true;
  for (const node of cluster.nodes) node.context.limits.maxSpectators = 2;
  const fans = [];
  for (const node of [second, second, third, third]) {
    const fan = run.bringIn({ name: `Fan ${fans.length}`, role: "spectator", session: ana.card.session });
    fan.nextNodes = [node];
    fans.push(fan);
    await pass(2100);
  }
  expect(fans.map(({ line }) => line.node.name)).toEqual([owner, second, third, third].map(({ name }) => name));
});
