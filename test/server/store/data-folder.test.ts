import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runTilefray, scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { call } from "../../support/http.ts";
import { launchServer, printed } from "../../support/process.ts";
import { stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const modeOf = (...path) => (statSync(join(...path)).mode & 0o7777).toString(8);
const modesIn = (data) => [modeOf(data), ...new Set(readdirSync(data).map((name) => modeOf(data, name)))];

const healthBecomes = ({ url, clock }, status) =>
  until(async () => {
    await clock.pass(500);
    return (await call(url, "/healthz")).status === status;
  });

test("the folder and its files are the owner's alone, also if they were open to all before", async () => {
  const data = join(scratchFolder(), "data");
  const { close } = await table({}, { data });
  expect(modesIn(data)).toEqual(["700", "600"]);
  await close();
  chmodSync(data, 0o755);
  for (const name of readdirSync(data)) chmodSync(join(data, name), 0o644);
  await table({}, { data });
  expect(modesIn(data)).toEqual(["700", "600"]);
});

test("a folder that other programs share stays open, and the database in it does not", async () => {
  const data = scratchFolder();
  mkdirSync(join(data, "photos"));
  chmodSync(data, 0o755);
  await table({}, { data });
  expect([modeOf(data), modeOf(data, "tilefray.db"), modeOf(data, "tilefray.db-wal")]).toEqual(["755", "600", "600"]);
});

test.each(["", "tilefray.db", "tilefray.db-wal"])(
  "while the data folder's '%s' is gone, the server is unhealthy and no result is final",
  async (name) => {
    const data = join(scratchFolder(), "data");
    const game = await table({ bots: 2, durationTicks: 5 }, { data });
    const ana = await game.join("Ana", { hostToken: game.hostToken });
    const [path, away] = [join(data, name), join(data, "../away")];
    renameSync(path, away);
    await healthBecomes(game, 503);
    expect((await call(game.url, "/healthz")).body.problems.store).toMatch(/has been deleted, moved or replaced/);
    ana.send({ type: "start" });
    await until(async () => {
      await game.clock.pass(500);
      return ana.session.result;
    });
    await game.clock.pass(3000);
    expect(ana.session.result.final).toBe(false);
    renameSync(away, path);
    await healthBecomes(game, 200);
    await until(() => ana.session.result.final);
  },
);

test("a second server is refused even when the lock file has been deleted, and the first makes it again", async () => {
  const data = scratchFolder();
  const game = await stoppedClockServer({ data });
  rmSync(join(data, "tilefray.lock"));
  const expectRefusal = async () =>
    expect(await runTilefray(["--port", "0", "--data", data])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("another server is using"),
    });
  await expectRefusal();
  await game.clock.pass(500);
  await until(() => existsSync(join(data, "tilefray.lock")));
  await expectRefusal();
  await healthBecomes(game, 200);
});

test("the terminal names the data folder in full, and says when its database is new", async () => {
  const cwd = realpathSync(scratchFolder());
  const data = join(cwd, "tilefray-data");
  const outputOfStart = async () => {
    const server = await launchServer(TILEFRAY, ["--port", 0], { cwd });
    onTestFinished(() => server.stop());
    await printed(server, / in \/.*\n/);
    await server.stop("SIGTERM");
    return server.output;
  };
  expect(await outputOfStart()).toContain(`Started a new database in ${data}\n`);
  expect(await outputOfStart()).toContain(`Its data is in ${data}\n`);
  writeFileSync(join(data, "tilefray.db"), "");
  expect(await outputOfStart()).toMatch(/tilefray.db was empty.*Started a new database/s);
});
