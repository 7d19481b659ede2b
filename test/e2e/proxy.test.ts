import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { freePort, launch } from "../support/process.ts";
import { doorsOf } from "../support/table.ts";
import { sleep, until } from "../support/wait.ts";
import { codeOf, joinAs, mapOf, serve, useChromium } from "./support.ts";

const open = useChromium();

/** Far below the usual 60 s: what holds here holds there, and the test is quick. */
const IDLE_TIMEOUT_SECONDS = 8;
const SELF_SIGNED = { rejectUnauthorized: false };

/** A real nginx in front of a server, with the very configuration that docs/hosting.md gives. */
async function behindNginx(options = {}) {
  const server = await serve({ trustProxy: ["127.0.0.1"], ...options });
  const [folder, port] = [scratchFolder(), await freePort()];
  const certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8"))[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:8080", server.url)
    .replaceAll("/etc/ssl/example.org", folder);
  const scratchPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const http = `access_log off; proxy_read_timeout ${IDLE_TIMEOUT_SECONDS}s; ${scratchPaths.join(" ")} ${site}`;
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { ${http} }`,
  );
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env });
  onTestFinished(() => nginx.stop());
  await until(() => {
    if (nginx.hasExited) throw new Error(`nginx ended, saying: ${nginx.output}`);
    return new Promise((resolve) => {
      const probe = connect(port, "127.0.0.1", () => resolve(probe.destroy())).on("error", () => resolve(false));
    });
  });
  return { direct: server.url, url: `https://127.0.0.1:${port}/game` };
}

test("under /game/ with TLS, pages, links and sockets all work", async () => {
  const { url, direct } = await behindNginx();
  const { id } = await createSession(direct);
  const asked = [];
  const before = (page) => {
    page.on("request", (request) => asked.push(request.url()));
    page.on("websocket", (socket) => asked.push(socket.url().replace("wss:", "https:")));
  };
  const guest = await open(`${url}/#/${id}`, { ignoreHTTPSErrors: true, before });
  await joinAs(guest, "Ana");
  expect(await guest.getByRole("textbox", { name: /link/i }).first().inputValue()).toBe(`${url}/#/${id}`);

  const player = await open(`${url}/`, { ignoreHTTPSErrors: true, before });
  await player.getByRole("button", { name: /^Play/ }).click();
  await mapOf(player).waitFor();
  expect(asked).toContain(`${url}/ws/${codeOf(player)}`);
  expect(asked.filter((address) => !address.startsWith(`${url}/`) && !address.startsWith("data:"))).toEqual([]);
  expect((await player.request.get(`${url}/metrics`)).status()).toBe(404);
});

test("an idle lobby outlasts the proxy's idle timeout", async () => {
  const { url, direct } = await behindNginx();
  const ana = await doorsOf(url, (await createSession(direct)).id).join("Ana", {}, SELF_SIGNED);
  await sleep(2.5 * IDLE_TIMEOUT_SECONDS * 1000);
  expect(ana.closeCode).toBeNull();
  await ana.say();
});

test("fifty players arrive through the proxy, each counted by their own address, which they cannot forge", async () => {
  const { url, direct } = await behindNginx({ limits: { connectionsPerAddress: 1 } });
  const doors = doorsOf(url, (await createSession(direct, { seats: 50 })).id);
  const from = (player) => ({ ...SELF_SIGNED, localAddress: `127.0.0.${player + 2}` });
  const players = await Promise.all(
    Array.from({ length: 50 }, (_, player) => doors.join(`Player ${player}`, {}, from(player))),
  );
  expect(new Set(players.map(({ welcome }) => welcome.you)).size).toBe(50);
  const forger = await doors.open({ ...from(0), headers: { "x-forwarded-for": "203.0.113.7" } });
  expect((await forger.next("error")).code).toBe("too-many-connections");
});
