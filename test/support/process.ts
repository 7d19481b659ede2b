import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { until } from "./wait.ts";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A child process whose output is kept. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const launched = {
    pid: child.pid,
    output: "",
    hasExited: false,
    signal: (name) => child.kill(name),
    /** Resolves to the exit code. */
    stop(signal = "SIGKILL") {
      child.kill(signal);
      return exited;
    },
  };
  const keep = (text) => {
    launched.output += text;
  };
  child.stdout.on("data", keep);
  child.stderr.on("data", keep);
  const exited = new Promise((resolve) => {
    child.on("exit", resolve);
    child.on("error", (error) => resolve(keep(error.message)));
  }).finally(() => {
    launched.hasExited = true;
  });
  return launched;
}

/** Resolves to the first match of a pattern in a process's output, and rejects if the process ends first. */
export async function printed(launched, pattern) {
  await until(() => pattern.test(launched.output) || launched.hasExited, 120_000);
  const match = pattern.exec(launched.output);
  if (!match) throw new Error(`The process ended, saying: ${launched.output}`);
  return match;
}

/** A real `tilefray serve`. `program` is what Node runs: the source through tsx, or a build. */
export async function launchServer(program, args, options) {
  const server = launch(process.execPath, [...program, ...args.map(String)], options);
  server.url = (await printed(server, /Tilefray is at (\S+)\n/))[1];
  return server;
}
