// The benchmark uses this too, so it has nothing of the test runner.

import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { launch } from "../support/process.ts";
import { until } from "../support/wait.ts";

export const NGINX_PATH = `${process.env.PATH}:/usr/sbin`;

/** One worker of nginx that keeps all its files in `folder`. Stop it with SIGTERM: SIGKILL would leave the worker. */
export function launchNginx(folder, limits, site) {
  const scratchPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const http = `access_log off; ${scratchPaths.join(" ")} ${site}`;
  const main = "daemon off; user root; worker_processes 1; pid nginx.pid;";
  writeFileSync(join(folder, "nginx.conf"), `${main} ${limits} http { ${http} }`);
  // A service under systemd begins with 1,024 files.
  const args = ["--nofile=1024:", "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  return launch("prlimit", args, { env: { PATH: NGINX_PATH } });
}

export function portOpened(proxy, port) {
  return until(() => {
    if (proxy.hasExited) throw new Error(`The proxy ended, saying: ${proxy.output}`);
    return new Promise((resolve) => {
      const probe = connect(port, "127.0.0.1", () => resolve(probe.destroy())).on("error", () => resolve(false));
    });
  });
}
