// What stands behind a cluster's nodes, and in front of them.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tsImport } from "tsx/esm/api";

const { startPostgres, startRedis } = await tsImport("../../../cluster/services.ts", import.meta.url);
const { launchNginx, NGINX_PATH, portOpened } = await tsImport("../../../hosting/nginx.ts", import.meta.url);
export const { freePort } = await tsImport("../../../support/process.ts", import.meta.url);

export const HAS_NGINX = spawnSync("nginx", ["-v"], { env: { PATH: NGINX_PATH } }).status === 0;

/** Runs `work` with a new cluster's services, and stops them afterwards. */
export async function withCluster(work) {
  const stops = [];
  const stopAll = () => Promise.all(stops.splice(0).map((stop) => stop()));
  process.once("exit", stopAll);
  try {
    const postgres = await startPostgres({ fsync: true });
    stops.push(postgres.stop);
    const redis = await startRedis();
    stops.push(redis.stop);
    const shared = ["--database-url", postgres.url, "--redis-url", redis.url, "--trust-proxy", "127.0.0.1"];
    return await work({
      postgres,
      redis,
      flagsOf: (index) => [...shared, "--node-name", `node${index + 1}`],
      startProxy: (urls) => startNginx(urls, stops),
    });
  } finally {
    process.off("exit", stopAll);
    await stopAll();
  }
}

function nginxExampleIn(page) {
  const text = readFileSync(new URL(`../../../../docs/reference/${page}`, import.meta.url), "utf8");
  return /```nginx\n(.*?)```/s.exec(text)[1];
}

/** As the docs set it up for as many as three nodes, but without TLS. */
async function startNginx(urls, stops) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "tilefray-bench-")), await freePort()];
  const site = nginxExampleIn("cluster.md")
    .replace("443 ssl", `127.0.0.1:${port}`)
    .replace(/^ *ssl_.*/gm, "")
    .replace(/^(.*)127\.0\.0\.1:808(\d)\b(.*)/gm, (_line, before, number, after) =>
      urls[number - 1] ? before + new URL(urls[number - 1]).host + after : "",
    );
  const nginx = launchNginx(folder, nginxExampleIn("server.md"), site);
  stops.push(() => nginx.stop("SIGTERM").then(() => rmSync(folder, { recursive: true })));
  await portOpened(nginx, port);
  return { url: `http://127.0.0.1:${port}/game`, pid: nginx.pid };
}
