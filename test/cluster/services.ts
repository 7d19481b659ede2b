import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { freePort, launch, printed } from "../support/process.ts";

/** Debian keeps PostgreSQL's programs off the PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

const CERTIFY =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout server.key -out server.crt";

function findProgram(...names) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).reverse() : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...process.env.PATH.split(delimiter),
    "/usr/sbin",
  ];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found)
    throw new Error(`${names[0]} is not installed. On Debian: apt-get install pgbouncer postgresql redis-server`);
  return found;
}

/** A service that can go down and come back on the same port. */
async function service(url, start, stopSignal, cleanUp = () => {}) {
  let running = await start();
  return {
    url,
    get pid() {
      return running.pid;
    },
    down: () => running.stop(stopSignal),
    async up() {
      if (running.hasExited) running = await start();
    },
    async stop() {
      await running.stop(stopSignal);
      cleanUp();
    },
  };
}

/** A new folder, and the options that run a program in it. PostgreSQL and PgBouncer refuse to run as root. */
function newHome() {
  const folder = mkdtempSync(join(tmpdir(), "tilefray-postgres-"));
  const options = { cwd: folder };
  if (process.getuid?.() === 0) {
    const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
    Object.assign(options, { uid: idOf("-u"), gid: idOf("-g") });
    chownSync(folder, options.uid, options.gid);
  }
  return { folder, options };
}

/**
 * No test cuts the power, so only a measurement needs it to wait for the disk. With `tls` it also has a self-signed
 * `certificate` for localhost.
 */
export async function startPostgres({ fsync = false, tls = false } = {}) {
  const { folder, options } = newHome();
  execFileSync(
    findProgram("initdb"),
    ["-D", folder, "-U", "tilefray", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"],
    options,
  );
  if (tls) execFileSync("openssl", CERTIFY.split(" "), { ...options, stdio: "ignore" });
  const port = await freePort();
  const start = async () => {
    const args = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", folder, "-c", `fsync=${fsync}`];
    const running = launch(findProgram("postgres"), [...args, "-c", `ssl=${tls}`], options);
    await printed(running, /ready to accept connections/);
    return running;
  };
  const address = `postgres://tilefray@127.0.0.1:${port}`;
  const postgres = await service(`${address}/postgres`, start, "SIGINT", () => rmSync(folder, { recursive: true }));
  postgres.certificate = join(folder, "server.crt");
  let databases = 0;
  /** Resolves to the URL of an empty database. */
  postgres.newDatabase = async () => {
    const name = `game_${++databases}`;
    await query(postgres.url, `create database ${name}`);
    return `${address}/${name}`;
  };
  return postgres;
}

/** PgBouncer as it comes, but for its `poolMode`. Its URL leads to the same database as the one given. */
export async function startPgBouncer(databaseUrl, poolMode) {
  const { folder, options } = newHome();
  const url = new URL(databaseUrl);
  const database = `* = host=127.0.0.1 port=${url.port} user=tilefray`;
  url.port = await freePort();
  const settings = ["listen_addr = 127.0.0.1", `listen_port = ${url.port}`, "unix_socket_dir =", "auth_type = any"];
  // Taking connections in turn shows up whatever counts on getting the same one again.
  const pooling = [`pool_mode = ${poolMode}`, "server_round_robin = 1"];
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    ["[databases]", database, "[pgbouncer]", ...settings, ...pooling, ""].join("\n"),
  );
  const start = async () => {
    const running = launch(findProgram("pgbouncer"), ["pgbouncer.ini"], options);
    await printed(running, /process up/);
    return running;
  };
  return service(url.href, start, "SIGKILL", () => rmSync(folder, { recursive: true }));
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** It keeps nothing on disk, so it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const start = async () => {
    const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
    const running = launch(findProgram("redis-server", "valkey-server"), args, { cwd: tmpdir() });
    await printed(running, /Ready to accept connections/);
    return running;
  };
  return service(`redis://127.0.0.1:${port}`, start, "SIGKILL");
}
