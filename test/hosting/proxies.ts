import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSecureContext } from "node:tls";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { freePort, launch } from "../support/process.ts";
import { changed, example, readProjectFile } from "./examples.ts";
import { launchNginx, portOpened } from "./nginx.ts";

const CLUSTER_PAGE = readProjectFile("docs/reference/cluster.md");

/** Sockets share one context, which is slow to make. */
export const SELF_SIGNED = { rejectUnauthorized: false, secureContext: createSecureContext() };

/** Caddy listens only on loopback, and asks nobody for a certificate. */
const CADDY_OFFLINE = "{\nadmin off\nauto_https off\nocsp_stapling off\ndefault_bind 127.0.0.1\n}\n";

/** nginx as the docs set it up, in front of a server. Resolves to the game's address. */
export function startNginx(upstream, { changes = {}, limits = undefined } = {}) {
  return runNginx(example("server {", { "http://127.0.0.1:8080": upstream, ...changes }), limits);
}

/** The same in front of a cluster's three ports. It is without TLS, since the library would refuse the certificate. */
export async function startClusterNginx(ports) {
  const site = example("upstream tilefray", { ...clusterAddresses(ports), " ssl;": ";" }, CLUSTER_PAGE);
  return (await runNginx(site)).replace("https:", "http:");
}

export async function startClusterCaddy(ports) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await runCaddyfile(example("(nodes)", { ...clusterAddresses(ports), "example.org": url }, CLUSTER_PAGE), port);
  return `${url}/game`;
}

function clusterAddresses(ports) {
  return Object.fromEntries(ports.map((port, index) => [`127.0.0.1:808${index + 1}`, `127.0.0.1:${port}`]));
}

async function runNginx(documented, limits = example("worker_rlimit_nofile")) {
  const [folder, port] = [folderWithCertificate(), await freePort()];
  const site = changed(documented, { "listen 443": `listen 127.0.0.1:${port}`, "/etc/ssl/example.org": folder });
  await listening(launchNginx(folder, limits, site), port);
  return `https://127.0.0.1:${port}/game`;
}

/** Caddy as the docs set it up, in front of a server. Resolves to the game's address. */
export async function startCaddy(upstream) {
  const [folder, port] = [folderWithCertificate(), await freePort()];
  const site = example("example.org {", {
    "127.0.0.1:8080": new URL(upstream).host,
    "example.org {": `https://127.0.0.1:${port} {\ntls ${folder}/fullchain.pem ${folder}/privkey.pem`,
  });
  await runCaddyfile(site, port);
  return `https://127.0.0.1:${port}/game`;
}

export function runCaddyfile(site, port) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "Caddyfile"), CADDY_OFFLINE + site);
  return listening(launch("caddy", ["run"], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } }), port);
}

function folderWithCertificate() {
  const folder = scratchFolder();
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
  const certify = `req -x509 ${key} -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -out fullchain.pem`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  return folder;
}

/** Waits for a proxy's port to open, and stops the proxy when the test ends. */
function listening(proxy, port) {
  onTestFinished(() => proxy.stop("SIGTERM"));
  return portOpened(proxy, port);
}
