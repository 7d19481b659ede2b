import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { call } from "../support/http.ts";
import { launchServer } from "../support/process.ts";

// The first release's commands, flags and environment variables.

const SETTINGS = {
  port: 0,
  host: "127.0.0.1",
  data: "kept-here",
  "database-url": "",
  "redis-url": "",
  origins: "https://friend.example,https://other.example",
  "trust-proxy": "loopback",
  "doze-ms": 0,
  "log-level": "warn",
  "max-message-bytes": 9000,
  "messages-per-second": 50,
  "chats-per-minute": 30,
  "greeting-seconds": 5,
  "max-backlog-bytes": 100_000,
  "max-upload-bytes": 54_321,
  "connections-per-address": 10,
  "sessions-per-minute": 10,
  "guesses-per-minute": 10,
  "requests-per-minute": 100,
  "max-sessions": 10,
  "max-spectators": 10,
  "max-tick-rate": 20,
  "batch-spectators-from": 10,
  "abandoned-seconds": 60,
  "max-unsaved-bytes": 1_000_000,
  "keep-days": 1,
};

const variableOf = (flag) => `TILEFRAY_${flag.replaceAll("-", "_").toUpperCase()}`;
const FLAGS = Object.entries(SETTINGS).flatMap(([flag, value]) => [`--${flag}`, value]);
const VARIABLES = Object.fromEntries(Object.entries(SETTINGS).map(([flag, value]) => [variableOf(flag), `${value}`]));

test.each([
  ["serve takes every flag", ["serve", ...FLAGS], {}],
  ["with no command it serves, and takes every variable", [], VARIABLES],
])("%s", async (_rule, args, env) => {
  const cwd = scratchFolder();
  const server = await launchServer(TILEFRAY, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => server.stop());
  const { body } = await call(server.url, "/api/server", { headers: { origin: "https://other.example" } });
  expect(body.maxUploadBytes).toBe(SETTINGS["max-upload-bytes"]);
  expect(existsSync(join(cwd, SETTINGS.data, "tilefray.db"))).toBe(true);
  expect(await server.stop("SIGTERM")).toBe(0);
});

test("each flag of serve has its variable", async () => {
  const options = (await runTilefray(["serve", "--help"])).stdout.split(/\n {2}(?=-)/);
  for (const flag of Object.keys(SETTINGS)) {
    expect(options.find((option) => option.startsWith(`--${flag} `))).toContain(`${variableOf(flag)})`);
  }
});

test("--version prints a version", async () => {
  expect((await runTilefray(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test("simulate takes a scenario and a file for the standings", async () => {
  const cwd = scratchFolder();
  const input = "1 2\nLL\n2\nK 0 0\nW 0 1\n1\nR_\n";
  expect(await runTilefray(["simulate", "-", "out.txt"], { cwd, input })).toMatchObject({ code: 0 });
  expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe("K 0 0 666 0 1\nW 0 0 95 0 1\n");
});

test("roster takes its six commands", async () => {
  const input = "A Bilbo 10 Dagger 6\nA Smeagol 14 Fish 2\nH Bilbo Smeagol\nW saved\nO saved\nL\nQ\n";
  const { code, stdout } = await runTilefray(["roster"], { cwd: scratchFolder(), input });
  expect([code, stdout.match(/^SUCCESS$/gm).length]).toEqual([0, 7]);
  expect(stdout).toContain("Bilbo 10 6 Dagger 6\nSmeagol 8 0 Fish 2\n");
});

test.each([
  [["--map", "porch.yaml", "--class", "wizard"], "Ann the Wizard"],
  [["--rooms", "5", "--seed", "-4", "--class", "R"], "(seed -4)"],
])("dungeon takes %j", async (flags, printed) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "porch.yaml"), "rooms: [{ id: a, name: Porch, description: Bare., exits: { E: exit } }]");
  const played = await runTilefray(["dungeon", ...flags], { cwd, input: "Ann\nquit\n" });
  expect(played).toMatchObject({ code: 0, stdout: expect.stringContaining(printed) });
});
