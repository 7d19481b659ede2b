import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { startTestServer } from "../support/server.ts";
import { doorsOf } from "../support/table.ts";
import { sleep } from "../support/wait.ts";
import { SELF_SIGNED, startNginx } from "./proxies.ts";

/** Far below the usual 60 s: what holds here holds there, and the test is quick. */
const IDLE_TIMEOUT_SECONDS = 8;

// This only waits, so it has a file of its own, to run beside the others.
test("an idle lobby outlasts the proxy's idle timeout", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const changes = { proxy_pass: `proxy_read_timeout ${IDLE_TIMEOUT_SECONDS}s; proxy_pass` };
  const doors = doorsOf(await startNginx(server.url, { changes }), (await createSession(server.url)).id);
  const ana = await doors.join("Ana", {}, SELF_SIGNED);
  await sleep(2.5 * IDLE_TIMEOUT_SECONDS * 1000);
  expect(ana.closeCode).toBeNull();
  await ana.say();
});
