import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { devNull } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { getReturnCode, redeemReturnCode } from "../../client/connection/transfer.ts";
import { qrCodeOf } from "../../server/cli/qr-code.ts";
import { howToInstall } from "../../server/cli/share/install.ts";
import { keepTunnel } from "../../server/cli/share/tunnel.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { ManualClock } from "../support/clock.ts";
import { isRunning, launchShared, standIn } from "../support/cloudflared.ts";
import { call } from "../support/http.ts";
import { keyOf } from "../support/people.ts";
import { launchServer, printed } from "../support/process.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";

const infoAt = async (url) => (await call(url, "/api/server")).body;

/** The status that a visitor gets. Each address of loopback stands for another household. */
function statusFor(localAddress, url, headers = {}) {
  return new Promise((resolve, reject) => {
    const asking = request(url, { localAddress, headers, agent: false }, (answer) =>
      resolve(answer.resume().statusCode),
    );
    asking.on("error", reject).end();
  });
}

test("--share prints the address, its code and its reach, and a friend plays through it", async () => {
  const env = { TUNNEL_NAME: "home", TUNNEL_LOGLEVEL: "fatal" };
  const { server, tunnel } = await launchShared({ args: ["--guesses-per-minute", 2], env });
  const { address, url, args, settings, pid } = await tunnel();
  expect(server.output).toContain(qrCodeOf(address));
  expect(server.output).toMatch(/Anybody who has that address can now:.*Earlier matches/s);
  expect(args.join(" ")).toContain(`--config ${devNull} --no-autoupdate`);
  expect(settings).toEqual([]);
  expect(await infoAt(server.url)).toMatchObject({ publicUrl: address, sharing: { viaTunnel: false } });
  expect(await infoAt(url)).toMatchObject({ publicUrl: address, sharing: { viaTunnel: true } });
  expect([(await call(server.url, "/metrics")).status, (await call(url, "/metrics")).status]).toEqual([200, 404]);

  const { id } = await createSession(server.url);
  const guess = (from, code, headers) => statusFor(from, `${url}/api/sessions/${code}`, headers);
  for (const claimed of ["192.0.2.1", "192.0.2.2"]) await guess("127.0.0.2", "AAAAAA", { "x-forwarded-for": claimed });
  expect([await guess("127.0.0.2", id), await guess("127.0.0.3", id)]).toEqual([429, 200]);

  const { host, origin } = new URL(address);
  const ana = await doorsOf(url, id).join("Ana", {}, { origin, headers: { host } });
  await ana.say();
  expect(await server.stop("SIGINT")).toBe(0);
  await ana.closed();
  expect(ana.closeCode).toBe(1012);
  expect(isRunning(pid)).toBe(false);
});

test("the tunnel ends after kill -9 of the server, and a return code works at the next start", async () => {
  const { server, tunnel, data } = await launchShared();
  const { pid, url } = await tunnel();
  const ana = { key: keyOf("Ana"), name: "Ana" };
  const code = await getReturnCode(url, ana);
  await server.stop("SIGKILL");
  await until(() => !isRunning(pid));
  const stored = readdirSync(data).filter((name) => name.includes(".db"));
  const bytes = stored.map((name) => readFileSync(join(data, name), "latin1")).join();
  expect([bytes.includes(code), bytes.includes(ana.key)]).toEqual([false, false]);
  const next = await (await launchShared({ data })).tunnel();
  expect(await redeemReturnCode(next.url, code)).toEqual(ana);
});

test("a tunnel that dies or is dropped is replaced, and the host is told the new address", async () => {
  const { server, tunnel } = await launchShared();
  const first = await tunnel();
  const { id } = await createSession(server.url, { public: true });
  const ana = await doorsOf(first.url, id).join("Ana", { key: keyOf("Ana") });
  const { id: seat } = ana.me;
  process.kill(first.pid, "SIGUSR2");
  await printed(server, /lost its connection.*\nThe tunnel is back, at the same address/);

  process.kill(first.pid, "SIGKILL");
  const second = await tunnel(first);
  expect(server.output).toMatch(/down: cloudflared ended with SIGKILL.*The address has changed/s);
  expect((await infoAt(server.url)).publicUrl).toBe(second.address);
  expect((await call(second.url, "/api/sessions")).body).toMatchObject([{ id }]);
  expect((await doorsOf(second.url, id).join("Ana", { key: keyOf("Ana") })).me.id).toBe(seat);

  process.kill(second.pid, "SIGHUP");
  await tunnel(first, second);
  expect(server.output).toContain("Cloudflare no longer knows it");
  expect(isRunning(second.pid)).toBe(false);
});

test("without a network the host is told why, and the tunnel opens once there is one", async () => {
  const cloudflared = standIn();
  cloudflared.setTrouble("offline");
  const { server, tunnel } = await launchShared({ cloudflared });
  await printed(server, /The tunnel is down: failed to request quick Tunnel.*no such host/);
  expect((await infoAt(server.url)).publicUrl).toBeNull();
  cloudflared.setTrouble("");
  await tunnel();
  expect(server.output).not.toContain("has changed");
});

test("tries come ever more slowly, and an address that never connects is not given out", async () => {
  const [cloudflared, clock, news] = [standIn(), new ManualClock(), []];
  for (const [name, value] of Object.entries(cloudflared.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const waits = vi.spyOn(clock, "after");
  cloudflared.setTrouble("offline");
  onTestFinished(keepTunnel((await stoppedClockServer()).url, clock, (each) => news.push(each)));
  for (const [tries, pauseMs] of [1000, 2000, 4000].entries()) {
    await until(() => news.length > tries);
    expect(waits.mock.lastCall[0]).toBe(pauseMs);
    if (tries === 2) cloudflared.setTrouble("firewall");
    clock.advance(pauseMs);
  }
  await until(() => cloudflared.runs().at(-1).address);
  await until(() => {
    clock.advance(1000);
    return news.length > 3;
  });
  expect(news.map(({ type }) => type)).toEqual(["ended", "ended", "ended", "slow"]);
});

test("without cloudflared the host is told how to install it, and the server goes on", async () => {
  const { server } = await launchShared({ env: { PATH: scratchFolder() } });
  await printed(server, /Then start Tilefray again/);
  for (const line of howToInstall()) expect(server.output).toContain(line);
  expect(server.output).not.toContain("Anybody");
  expect(await infoAt(server.url)).not.toHaveProperty("sharing");
  await createSession(server.url);
  expect(await server.stop("SIGTERM")).toBe(0);
});

test("TILEFRAY_SHARE=off shares nothing", async () => {
  const env = { ...standIn().env, TILEFRAY_SHARE: "off" };
  const server = await launchServer(TILEFRAY, ["--port", 0, "--data", scratchFolder()], { env });
  await server.stop("SIGTERM");
  expect(server.output).not.toContain("cloudflared");
});

test.each([
  ["--public-url", "https://example.org"],
  ["--redis-url", "redis://127.0.0.1:1"],
])("--share is refused beside %s", async (flag, value) => {
  const { code, stderr } = await runTilefray(["--share", flag, value], { cwd: scratchFolder(), env: standIn().env });
  expect(stderr).toMatch(new RegExp(`^error: --share .*${flag}.*\n$`));
  expect(code).toBe(1);
});
