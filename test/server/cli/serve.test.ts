import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runTilefray, scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { call } from "../../support/http.ts";
import { freePort, launchServer } from "../../support/process.ts";
import { stoppedClockServer } from "../../support/table.ts";

async function expectOneLine(args, cause, options = {}) {
  const { code, stderr } = await runTilefray(args, { cwd: scratchFolder(), ...options });
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
  expect(code).toBe(1);
  return stderr;
}

test.each([
  [["--prot", "80"], /unknown option '--prot'.*--port/],
  [["--port", "eighty"], /--port.*whole number/],
  [["--port", "70000"], /65535/],
  [["--max-message-bytes", "0"], /whole number from 1/],
  [["simulat"], /unknown command 'simulat'/],
  [["--origins", "example.org"], /not an origin/],
  [["--trust-proxy", "my-proxy"], /my-proxy/],
  [["--redis-url", "redis://127.0.0.1"], /needs --database-url/],
  [["--node-name", "10.0.0.1:8080"], /cannot be a --node-name/],
])("%j gets one line", async (args, cause) => {
  await expectOneLine(args, cause);
});

test("a port in use gets one line", async () => {
  const { port } = new URL((await stoppedClockServer()).url);
  await expectOneLine(["serve", "--port", port], new RegExp(`${port}.*in use`));
});

test("a file in place of the data folder gets one line", async () => {
  const file = join(scratchFolder(), "notes.txt");
  writeFileSync(file, "");
  await expectOneLine(["--data", file], /notes.txt: a file is in the way/);
});

test("a database that cannot be reached gets one line, without its password", async () => {
  const url = `postgres://ana:hunter2@127.0.0.1:${await freePort()}/game`;
  expect(await expectOneLine(["--database-url", url], /cannot reach PostgreSQL/)).not.toContain("hunter2");
});

test("every flag has a variable, and the flag wins", async () => {
  const [data, port] = [scratchFolder(), await freePort()];
  const env = { ...process.env, TILEFRAY_DATA: data, TILEFRAY_PORT: "1", PORT: "x", TILEFRAY_MAX_UPLOAD_BYTES: "77" };
  const server = await launchServer(TILEFRAY, ["--port", port], { env });
  onTestFinished(() => server.stop());
  expect(server.url).toBe(`http://127.0.0.1:${port}`);
  expect((await call(server.url, "/api/server")).body).toEqual({
    lanUrl: null,
    networks: [],
    publicUrl: null,
    maxUploadBytes: 77,
    ladder: true,
  });
  expect(existsSync(join(data, "tilefray.db"))).toBe(true);
  await expectOneLine([], /TILEFRAY_PORT/, { env: { TILEFRAY_PORT: "x" } });
});

test("PORT is read when neither the flag nor its variable is given", async () => {
  const { port } = new URL((await stoppedClockServer()).url);
  await expectOneLine([], new RegExp(`:${port}: .*in use`), { env: { PORT: port } });
  await expectOneLine([], new RegExp(`:${port}: .*in use`), { env: { PORT: "x", TILEFRAY_PORT: port } });
  await expectOneLine([], /'x' from env 'PORT'.*whole number/, { env: { PORT: "x" } });
});
