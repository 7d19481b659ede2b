import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createSecureContext } from "node:tls";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { freePort, launch } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { example } from "./examples.ts";

/** Sockets share one context, which is slow to make. */
export const SELF_SIGNED = { rejectUnauthorized: false, secureContext: createSecureContext() };

/** Caddy listens only on loopback, and asks nobody for a certificate. */
const CADDY_OFFLINE = "{\nadmin off\nauto_https off\nocsp_stapling off\ndefault_bind 127.0.0.1\n}\n";

/** nginx as the docs set it up, in front of a server. Resolves to the game's address. */
export async function startNginx(upstream, { changes = {}, limits = example("worker_rlimit_nofile") } = {}) {
  const [folder, port] = [folderWithCertificate(), await freePort()];
  const site = example("server {", {
    "listen 443": `listen 127.0.0.1:${port}`,
    "http://127.0.0.1:8080": upstream,
    "/etc/ssl/example.org": folder,
    ...changes,
  });
  const scratchPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const http = `access_log off; ${scratchPaths.join(" ")} ${site}`;
  const main = "daemon off; user root; worker_processes 1; pid nginx.pid;";
  writeFileSync(join(folder, "nginx.conf"), `${main} ${limits} http { ${http} }`);
  // A service under systemd begins with 1,024 files.
  const args = ["--nofile=1024:", "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  await listening(launch("prlimit", args, { env: { PATH: `${process.env.PATH}:/usr/sbin` } }), port);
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
  // SIGKILL would leave nginx's worker running.
  onTestFinished(() => proxy.stop("SIGTERM"));
  return until(() => {
    if (proxy.hasExited) throw new Error(`The proxy ended, saying: ${proxy.output}`);
    return new Promise((resolve) => {
      const probe = connect(port, "127.0.0.1", () => resolve(probe.destroy())).on("error", () => resolve(false));
    });
  });
}
