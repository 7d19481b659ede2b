import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createSession, watch } from "../../client/connection/index.ts";
import { launch, printed } from "../support/process.ts";
import { until } from "../support/wait.ts";

const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));
/** An install from git or in a clone also fetches the tools, and builds. */
const INSTALL_MS = 600_000;
const MOST_PACKAGES = 220;
/** npm's own variables describe this checkout, and would lead a nested npm back to it. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;

const TYPED_PROGRAM = `
import { createSession, join, type View } from "tilefray/client";
import { createWorld, step, viewOf } from "tilefray/rules";
import { startServer } from "tilefray/server";

const world = createWorld({ mode: "dungeon", seed: 1, heroes: [{ id: 1, name: "Ana", class: "rogue" }] });
step(world, []);
const view: View = viewOf(world);
// @ts-expect-error Were the types missing, this would be no error.
const wrong: string = view.tick;
const server = await startServer({ port: 0, data: "typed-data" });
const player = await join(server.url, (await createSession(server.url)).id, { name: "Bo", class: "wizard" });
console.log(wrong, player.me?.name);
player.leave();
await server.close();
`;

let scratch;
let source;
beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "tilefray-package-"));
  // A repository of the files as they are now, committed or not, and with nothing built.
  source = join(scratch, "source");
  const files = await run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(Boolean)) cpSync(join(CHECKOUT, file), join(source, file));
  await run(source, "git", "init", "--quiet");
  await run(source, "git", "add", "--all");
  await run(
    source,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "--quiet",
    "-m",
    "test",
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Packing builds, so it is done in the copy. Other suites may be using this checkout's dist/. */
async function packed() {
  symlinkSync(join(CHECKOUT, "node_modules"), join(source, "node_modules"), "junction");
  const output = await run(source, "npm", "pack", "--silent", "--pack-destination", scratch);
  return join(scratch, output.trim().split("\n").at(-1));
}

// A user has no lock file, so `--engine-strict` tries the newest versions. It is why package.json names
// light-my-request, which only fastify imports: newer ones bring a package that refuses Node 20.
describe.each([
  ["the packed file, with no install scripts", packed, ["--ignore-scripts", "--engine-strict"]],
  ["a git URL", async () => `git+file://${source}`, []],
])("installed from %s", (_name, specOf, installFlags) => {
  let app;
  beforeAll(async () => {
    app = mkdtempSync(join(scratch, "app-"));
    writeFileSync(
      join(app, "package.json"),
      JSON.stringify({ type: "module", devDependencies: { "@types/node": "20" } }),
    );
    await run(app, "npm", "install", "--no-audit", ...installFlags, await specOf());
  }, INSTALL_MS);

  async function serve() {
    const server = launch(join(app, "node_modules/.bin/tilefray"), ["--port", "0"], { cwd: app });
    onTestFinished(() => server.stop());
    return (await printed(server, /Tilefray is at (\S+)\n/))[1];
  }

  test(`it brings at most ${MOST_PACKAGES} packages`, () => {
    const { packages } = JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8"));
    const installed = Object.keys(packages).filter((path) => path && !packages[path].dev);
    expect(installed).toContain("node_modules/tilefray");
    expect(installed.length).toBeLessThanOrEqual(MOST_PACKAGES);
  });

  test("tilefray serves the page and its script", async () => {
    const url = await serve();
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())[1];
    const response = await fetch(new URL(script, `${url}/`));
    expect([response.status, response.headers.get("content-type")]).toEqual([
      200,
      expect.stringContaining("javascript"),
    ]);
  });

  test("the three exports import, with their types", async () => {
    writeFileSync(join(app, "typed.ts"), TYPED_PROGRAM);
    const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
    await run(app, join(CHECKOUT, "node_modules/.bin/tsc"), ...flags, "typed.ts");
    expect(await run(app, process.execPath, "typed.js")).toBe("1 Bo\n");
  });

  test("a starter is written, and plays a contest", async () => {
    const tilefray = (...args) => run(app, join(app, "node_modules/.bin/tilefray"), ...args);
    await tilefray("starter", "python");
    const flags = ["--matches", "1", "--ticks", "100", "--turn-ms", "60000", "--json", "--out", "site"];
    const { standings } = JSON.parse(await tilefray("contest", "--bot", "python3 bot.py", "--bot", "easy", ...flags));
    expect(standings.map(({ faults }) => faults)).toEqual([0, 0]);
    expect(readFileSync(join(app, "site/viewer/index.html"), "utf8")).toContain("assets/index-");
  });

  test("the bot in the docs plays, and reaches the shrine", async () => {
    const docs = readFileSync(join(CHECKOUT, "docs/reference/library.md"), "utf8");
    writeFileSync(join(app, "bot.js"), /```js\n(.*?)```/s.exec(docs)[1]);
    const url = await serve();
    const { id } = await createSession(url, { autoStart: true, bots: 0, tickRate: 30 });
    const viewer = await watch(url, id);
    const bot = launch(process.execPath, ["bot.js", url, id], { cwd: app });
    onTestFinished(() => Promise.all([viewer.close(), bot.stop()]));
    await until(() => viewer.view.units[0]?.points > 0 || bot.hasExited);
    expect([bot.output, bot.hasExited]).toEqual(["", false]);
  });
});

test("in a clone, npm install builds once, for npx and for npm start", { timeout: INSTALL_MS }, async () => {
  const clone = join(scratch, "clone");
  await run(scratch, "git", "clone", "--quiet", source, clone);
  await run(clone, "npm", "install", "--no-audit");
  const builtAt = () => statSync(join(clone, "dist/browser/index.html")).mtimeMs;
  const first = builtAt();
  expect(await run(clone, "npx", "--cache", join(scratch, "npx"), "tilefray", "--help")).toContain("Usage: tilefray");
  expect(builtAt()).toBe(first);
  const npm = launch("npm", ["start", "--", "--port", "0"], { cwd: clone, env, detached: true });
  // The whole group, since the server is npm's grandchild.
  onTestFinished(() => void (npm.hasExited || process.kill(-npm.pid, "SIGKILL")));
  const [, url] = await printed(npm, /Tilefray is at (\S+)\n/);
  expect(await (await fetch(url)).text()).toContain("<title>Tilefray");
});
