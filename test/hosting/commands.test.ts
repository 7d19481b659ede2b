import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { call } from "../support/http.ts";
import { freePort } from "../support/process.ts";
import { runSql } from "../support/sqlite.ts";
import { stoppedClockServer, table } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { CHECKOUT, example, shell, shellServer } from "./examples.ts";

test("the first command listens on PORT, and prints each of this machine's networks", async () => {
  const PORT = String(await freePort());
  const server = await shellServer(example("tilefray --host"), { cwd: scratchFolder(), env: { PORT } });
  expect(server.url).toBe(`http://127.0.0.1:${PORT}`);
  const urls = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => `http://${address}:${PORT}`);
  const { networks } = (await call(server.url, "/api/server")).body;
  expect(networks.map(({ url }) => url).sort()).toEqual(urls.sort());
  for (const url of urls) expect(server.output).toContain(url);
});

test("npm start passes its flags on, and Ctrl-C stops it cleanly", async () => {
  const [, line] = example("tilefray --host").split("from a checkout: ");
  const env = { PORT: "0", TILEFRAY_DATA: scratchFolder() };
  const npm = await shellServer(`exec ${line}`, { cwd: CHECKOUT, env, detached: true });
  // A terminal signals the whole group. A signal to npm alone would end its shell, and leave the server running.
  process.kill(-npm.pid, "SIGINT");
  await until(() => npm.output.includes("every session is stored"));
  expect(npm.output).toContain("Friends on your network");
});

test("a public address is the one in the terminal's QR code, and a bad one gets one line", async () => {
  const where = { cwd: scratchFolder(), env: { PORT: "0" } };
  await expect(shell(example("tilefray --public-url", { "https://": "" }), where)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: --public-url must begin with http[^\n]+\n$/),
  });
  const server = await shellServer(example("tilefray --public-url"), where);
  expect(server.output).toContain(renderUnicodeCompact("https://example.org/game/", { border: 2 }));
});

test("a session that was set aside is listed, and its fault repeats", async () => {
  const cwd = scratchFolder();
  const data = join(cwd, "tilefray-data");
  const { id, close } = await table({}, { data });
  await close();
  runSql(join(data, "tilefray.db"), "update checkpoints set state = '{}'");
  await (await stoppedClockServer({ data })).close();

  expect(await shell(example("tilefray reproduce  "), { cwd })).toContain(id);
  const label = (await shell(example("tilefray label", { K7QM2X: id }), { cwd })).trim();
  await expect(shell(`tilefray reproduce ${label}`, { cwd })).rejects.toMatchObject({
    stdout: expect.stringContaining(id),
  });
  await expect(shell(example("tilefray reproduce K7QM2X", { K7QM2X: id }), { cwd })).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining("The fault repeats"),
  });
});

test("curl --http2 is answered, with or without a body", async () => {
  const { url } = await stoppedClockServer();
  const curl = async (rest) => JSON.parse(await shell(`curl --silent --noproxy '*' --http2 ${rest}`));
  const { id } = await curl(`--data '{"seats":3}' ${url}/api/sessions`);
  expect((await curl(`${url}/api/sessions/${id}`)).seats).toBe(3);
});
