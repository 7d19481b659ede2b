import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, existsSync, openSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { freePort } from "../../support/process.ts";
import { doorsOf } from "../../support/socket.ts";
import { until } from "../../support/wait.ts";

async function serverLoggingTo(descriptor) {
  const port = await freePort();
  const args = [...TILEFRAY, "--port", port, "--data", scratchFolder()];
  const child = spawn(process.execPath, args, { stdio: ["ignore", descriptor, "pipe"] });
  closeSync(descriptor);
  onTestFinished(() => child.kill("SIGKILL"));
  const ending = Promise.all([once(child, "exit"), text(child.stderr)]);
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${url}/healthz`).catch(() => child.exitCode !== null));
  return {
    /** Does some things that are logged. */
    async play() {
      const { id } = await createSession(url);
      await doorsOf(url, id).join("Ana");
    },
    async stop() {
      child.kill("SIGTERM");
      const [[code], stderr] = await ending;
      return { code, stderr };
    },
  };
}

/** Repeats a read or a write until it would have to wait. */
function untilBlocked(transfer) {
  expect(() => {
    while (transfer() > 0);
  }).toThrow(/EAGAIN/);
}

test.runIf(existsSync("/dev/full"))("a server whose log is on a full disk plays on, and says so once", async () => {
  const server = await serverLoggingTo(openSync("/dev/full", "w"));
  await server.play();
  expect(await server.stop()).toEqual({
    code: 0,
    stderr: "warning: lines of the log are being lost: the disk is full\n",
  });
});

test("a server plays on while nobody reads its log, and after the reader has gone", async () => {
  const pipe = join(scratchFolder(), "log");
  execFileSync("mkfifo", [pipe]);
  const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK);
  const buffer = Buffer.alloc(4096);
  untilBlocked(() => writeSync(writer, buffer));
  const server = await serverLoggingTo(writer);
  await server.play();

  let log = "";
  await until(() => {
    untilBlocked(() => {
      const bytes = readSync(reader, buffer);
      log += buffer.toString("utf8", 0, bytes);
      return bytes;
    });
    return log.includes("player joined");
  });
  closeSync(reader);
  await server.play();
  expect(await server.stop()).toMatchObject({ code: 0, stderr: expect.stringContaining("EPIPE") });
});
