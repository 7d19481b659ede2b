// Both ends of the line between the benchmark and a process that it has started.

import { spawn } from "node:child_process";
import { once } from "node:events";

const ANSWER_WITHIN_MS = 90_000;

// Each child and each folder has a listener that clears it away.
process.setMaxListeners(100);

/** Runs Node with `args`, all its threads on `core` if there is one. It takes one request at a time. */
export function startChild(name, core, args) {
  const [program, ...rest] = [
    ...(core === undefined ? [] : ["taskset", "-c", String(core)]),
    process.execPath,
    ...args,
  ];
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(program, rest, { env, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const exited = once(child, "exit");
  const died = exited.then(([code, signal]) => Promise.reject(new Error(`${name} ended with ${signal ?? code}`)));
  died.catch(() => {});
  child.stdout.setEncoding("utf8").resume();
  // An overloaded child would be slow to notice that its parent has gone.
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);

  async function next(emitter, event, step) {
    const heard = once(emitter, event, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    const [value] = await Promise.race([
      died,
      heard.catch(() => Promise.reject(new Error(`${name} is stuck at "${step}"`))),
    ]);
    return value;
  }

  return {
    pid: child.pid,
    async printed(pattern) {
      let output = "";
      while (!pattern.test(output)) output += await next(child.stdout, "data", "start");
      return pattern.exec(output)[0];
    },
    async ask(request, argument) {
      child.send({ request, argument }, () => {});
      const { answer, failure } = await next(child, "message", request);
      if (failure) throw new Error(failure);
      return answer;
    },
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}

/** In the child: answers each request with the method of that name, and ends with the parent. */
export function answerWith(methods) {
  process.on("disconnect", () => process.exit(1));
  process.on("message", async ({ request, argument }) => {
    try {
      process.send({ answer: await methods[request](argument) });
    } catch (error) {
      process.send({ failure: error.message });
    }
  });
}

/** Returns a function that reads this process's time since now: on the clock, and on the CPU in all its threads. */
export function startStopwatch() {
  const startMs = performance.now();
  const startCpu = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(startCpu);
    const seconds = (performance.now() - startMs) / 1000;
    return { seconds, cpuUs: user + system, systemUs: system, cpuShare: (user + system) / 1e6 / seconds };
  };
}
