import { chmodSync, chownSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createSession, listSessions } from "../../client/connection/index.ts";
import { doorsOf } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { CHECKOUT, example, readProjectFile, shell, shellServer } from "./examples.ts";

/** The first of the ids that systemd gives to a `DynamicUser`. */
const SERVICE_USER = { uid: 61184, gid: 61184 };
const COMMIT = "git -c user.name=test -c user.email=test@example.org commit --quiet";

/** A folder stands in for the machine's root, and `paths` lead the docs' examples into it. */
let root;
let paths;
beforeAll(async () => {
  if (process.getuid() !== 0) throw new Error("These tests need root, to run the server as another user.");
  root = mkdtempSync(join(tmpdir(), "tilefray-root-"));
  chmodSync(root, 0o755);
  paths = Object.fromEntries(["/opt/tilefray", "/var/lib/tilefray", "/backups"].map((path) => [path, root + path]));
  paths["/usr/bin/node"] = process.execPath;
  // The checkout holds only what an image's build is given, so the upgrade also shows that to be enough.
  const sources = readProjectFile(".dockerignore")
    .match(/(?<=^!).+/gm)
    .join(" ");
  await shell(
    `set -e; mkdir -p ${root}/{origin,opt,backups,var/lib/private}
    cp -R .gitignore ${sources} ${root}/origin
    (cd ${root}/origin && git init --quiet && git add --all && ${COMMIT} -m first)
    git clone --quiet ${root}/origin ${root}/opt/tilefray
    cp -a node_modules dist ${root}/opt/tilefray`,
    { cwd: CHECKOUT },
  );
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** What `systemctl start` does with the unit's folder, variables and commands. It leaves out the sandbox. */
async function startService(unit = example("[Unit]", paths)) {
  const valuesOf = (key) => [...unit.matchAll(new RegExp(`^${key}=(.*)`, "gm"))].map(([, value]) => value);
  const [name] = valuesOf("StateDirectory");
  const folder = join(root, "var/lib/private", name);
  if (!existsSync(folder)) {
    mkdirSync(folder);
    chownSync(folder, SERVICE_USER.uid, SERVICE_USER.gid);
    symlinkSync(`private/${name}`, join(root, "var/lib", name));
  }
  const variables = valuesOf("Environment").flatMap((line) => line.split(" ").map((pair) => pair.split("=")));
  const asRoot = { cwd: "/", env: { ...Object.fromEntries(variables), PORT: "0" } };
  const asService = { ...asRoot, ...SERVICE_USER };
  for (const line of valuesOf("ExecStartPre"))
    await shell(line.replace(/^\+/, ""), line[0] === "+" ? asRoot : asService);
  return shellServer(`exec ${valuesOf("ExecStart")[0]}`, asService);
}

const idsOn = async ({ url }) => (await listSessions(url)).map(({ id }) => id).sort();

test("systemd finds no fault in the unit", async () => {
  writeFileSync(join(root, "tilefray.service"), example("[Unit]", paths));
  // An unknown key or a bad value is only a warning, so the output counts too.
  expect(await shell(`systemd-analyze verify --recursive-errors=no ${root}/tilefray.service 2>&1`)).toBe("");
});

test("the unit never fails so fast that systemd gives up, as it does at the sixth start in 10 s", () => {
  expect(Number(/^RestartSec=(\d+)$/m.exec(example("[Unit]"))[1])).toBeGreaterThan(10 / 5);
});

test("a backup of the running service, restored by root, can be played and written to", async () => {
  const busy = await startService();
  const kept = (await createSession(busy.url, { autoStart: true })).id;
  const { token } = (await doorsOf(busy.url, kept).join("Ana")).welcome;
  await shell(example("tilefray backup", paths));
  await createSession(busy.url);
  // A crash leaves a log, which must not be played into the backup.
  await busy.stop("SIGKILL");

  await shell(example("mv /var/lib/tilefray", paths));
  await shell(example("cp /backups", paths));
  const carelessUnit = example("[Unit]", paths).replace(/^ExecStartPre.*/m, "");
  await expect(startService(carelessUnit)).rejects.toThrow("read-only to this user");

  const restored = await startService();
  expect(await idsOn(restored)).toEqual([kept]);
  const ana = await doorsOf(restored.url, kept).resume(token);
  // The backup may be from before the tick in which her hero entered.
  await until(() => ana.me);
  expect(ana.me.name).toBe("Ana");
  const added = (await createSession(restored.url)).id;
  expect(await restored.stop("SIGTERM")).toBe(0);
  expect(await idsOn(await startService())).toEqual([kept, added].sort());
});

// Installing and building take minutes on a busy machine, and the match must outlast them.
test("an upgrade builds the new version, and a running match carries on in it", { timeout: 600_000 }, async () => {
  const old = await startService();
  const { id } = await createSession(old.url, { autoStart: true, durationTicks: 6000 });
  const { token } = (await doorsOf(old.url, id).join("Ana")).welcome;
  await shell(`echo upgraded > client/browser/public/news.txt && git add --all && ${COMMIT} -m next`, {
    cwd: join(root, "origin"),
  });

  await shell(example("cd /opt/tilefray", paths), {
    env: { npm_config_audit: "false", npm_config_update_notifier: "false" },
  });
  expect(await old.stop("SIGTERM")).toBe(0);
  const { url } = await startService();
  expect(await (await fetch(`${url}/news.txt`)).text()).toBe("upgraded\n");
  const ana = await doorsOf(url, id).resume(token);
  await ana.next("diff");
  expect(ana.me.name).toBe("Ana");
});
