import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { query, startPostgres, startRedis } from "../cluster/services.ts";
import { programNamed } from "../e2e/programs.ts";
import { scratchFolder } from "../support/cli.ts";
import { call, metric } from "../support/http.ts";
import { freePort } from "../support/process.ts";
import { doorsOf } from "../support/table.ts";
import { CHECKOUT, changed, example, readProjectFile, shell, shellServer } from "./examples.ts";
import { runCaddyfile } from "./proxies.ts";

// No Docker engine is used. These tests run what the containers would, as plain processes.

/** Lays out the Dockerfile's last stage from this checkout, and returns a function that runs its entry point. */
function imitateImage() {
  const stage = readProjectFile("Dockerfile")
    .split(/^FROM /m)
    .at(-1);
  const valuesOf = (key) => [...stage.matchAll(new RegExp(`^${key} (.*)`, "gm"))].map(([, value]) => value);
  const root = scratchFolder();
  const cwd = root + valuesOf("WORKDIR")[0];
  mkdirSync(cwd);
  for (const [, from, to] of valuesOf("COPY").map((line) => line.split(" "))) {
    const source = from.replace("/app/", CHECKOUT);
    if (to === "node_modules") symlinkSync(source, join(cwd, to));
    else cpSync(source, join(cwd, to), { recursive: true });
  }
  const inRoot = (text) => text.replace(/(?<=[ =])\//g, `${root}/`);
  const entryPoint = inRoot(JSON.parse(valuesOf("ENTRYPOINT")[0]).join(" "));
  const variables = valuesOf("ENV").flatMap((line) =>
    inRoot(line)
      .split(" ")
      .map((pair) => pair.split("=")),
  );
  const run = (flags, env) =>
    shellServer(`exec ${entryPoint} ${flags}`, { cwd, env: { ...Object.fromEntries(variables), ...env } });
  return { root, run };
}

/** compose.yaml as Compose reads it, with the .env file that the docs make. */
async function readComposeFile(publicUrl) {
  const cwd = scratchFolder();
  cpSync(join(CHECKOUT, "compose.yaml"), join(cwd, "compose.yaml"));
  const config = `${programNamed("DOCKER_COMPOSE", ["docker-compose"])} config --format json`;
  await expect(shell(config, { cwd })).rejects.toThrow("set it in .env");
  await shell(example('echo "POSTGRES_PASSWORD'), { cwd });
  await shell(example('echo "PUBLIC_URL', { "https://example.org": publicUrl }), { cwd });
  return JSON.parse(await shell(config, { cwd }));
}

test("the image's entry point takes the documented flags and a platform's PORT, and keeps its data in the volume", async () => {
  const [, volume, flags] = /-v \w+:(\S+) tilefray (.*)/.exec(example("docker run"));
  const { root, run } = imitateImage();
  const PORT = String(await freePort());
  const server = await run(flags, { PORT });
  expect(server.url).toBe(`http://127.0.0.1:${PORT}`);
  expect((await call(server.url, "/api/server")).body.publicUrl).toBe("http://192.168.1.5:8080/");
  expect(await (await fetch(server.url)).text()).toContain("<title>Tilefray");
  expect(await server.stop("SIGTERM")).toBe(0);
  expect(existsSync(join(root, volume, "tilefray.db"))).toBe(true);
});

test("the Compose file's proxy sends a match's players to its node, and passes over one that has stopped", async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { services, configs } = await readComposeFile(url);
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(() => Promise.all([postgres.stop(), redis.stop()]));
  const { POSTGRES_USER, POSTGRES_PASSWORD } = services.postgres.environment;
  // PostgreSQL's image names its database after its user.
  await query(postgres.url, `create database ${POSTGRES_USER}`);

  const { run } = imitateImage();
  const names = Object.keys(services).filter((name) => services[name].build);
  const hosts = { "postgres:5432": new URL(postgres.url).host, "redis:6379": new URL(redis.url).host };
  const nodes = await Promise.all(
    names.map((name) => {
      const { environment, command } = services[name];
      expect(environment.TILEFRAY_DATABASE_URL).toContain(`//${POSTGRES_USER}:${POSTGRES_PASSWORD}@`);
      return run(`--port 0 ${command.join(" ")}`, JSON.parse(changed(JSON.stringify(environment), hosts)));
    }),
  );
  const upstreams = Object.fromEntries(names.map((name, index) => [`${name}:8080`, new URL(nodes[index].url).host]));
  await runCaddyfile(changed(configs.caddyfile.content, upstreams), port);

  const { id } = await createSession(nodes[0].url, { autoStart: true });
  const players = [];
  for (const name of ["Ana", "Bo", "Cy"]) players.push(await doorsOf(url, id).join(name, {}, { origin: url }));
  const metrics = (name, among) => Promise.all(among.map((node) => metric(node.url, name)));
  expect(await metrics("connections", nodes)).toEqual([3, 0, 0]);
  for (const player of players) await player.next("diff");
  expect((await call(url, "/metrics")).status).toBe(404);

  expect(await nodes[0].stop("SIGTERM")).toBe(0);
  for (const _ of nodes) expect((await call(url, `/api/sessions/${id}`)).status).toBe(200);
  for (const player of players) await player.next("restarting");
  for (const { welcome } of players) await doorsOf(url, id).resume(welcome.token);
  const survivors = nodes.slice(1);
  const sessions = await metrics("sessions", survivors);
  expect(await metrics("connections", survivors)).toEqual(sessions.map((count) => 3 * count));
});
