import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession, getSession, join as joinSession } from "../../client/connection/index.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { launch, printed } from "../support/process.ts";
import { startTestServer } from "../support/server.ts";
import { until } from "../support/wait.ts";
import { bot, curious, isRunning, notesIn } from "./support.ts";

const PATIENCE_MS = 60_000;

/** A session on a real clock, with a person in it as its host. */
async function session(request = {}) {
  const folder = scratchFolder();
  const data = join(folder, "data");
  let server = await startTestServer({ data });
  onTestFinished(() => server.close());
  const { url } = server;
  const { id, hostToken } = await createSession(url, {
    map: "open",
    bots: 0,
    tickRate: 50,
    coverAbsent: false,
    ...request,
  });
  const host = await joinSession(url, id, { name: "Ana", class: "rogue", hostToken });
  onTestFinished(() => host.close());
  return {
    url,
    id,
    host,
    notes: join(folder, "notes"),
    hero: () => host.view.units.find((unit) => unit.id !== host.you),
    async restartServer() {
      await server.close();
      server = await startTestServer({ data, port: Number(new URL(url).port) });
    },
    seat(command, ...flags) {
      const running = launch(process.execPath, [...TILEFRAY, "bot", url, id, "--bot", command, ...flags]);
      onTestFinished(() => running.stop("SIGTERM"));
      return running;
    },
  };
}

test("a bot plays from the lobby, through a restart and into a rematch, and Ctrl-C frees its seat", async () => {
  const { host, notes, hero, seat, restartServer } = await session({ teams: 2 });
  const running = seat(bot("witness", notes), "--name", "Robbie", "--class", "Wizard", "--team", "1");
  await until(() => host.session.seats[1]?.ready, PATIENCE_MS);
  expect(host.session.seats[1]).toMatchObject({ name: "Robbie", class: "wizard", team: 1 });
  host.send({ type: "start" });
  await until(() => hero().seq > 0, PATIENCE_MS);
  expect(notesIn(notes)[0]).toEqual({
    type: "turn",
    you: hero().id,
    view: expect.anything(),
    events: expect.anything(),
  });

  const { id } = hero();
  await restartServer();
  await printed(running, /Connected again/);
  await until(() => host.status === "open", PATIENCE_MS);
  const { tick } = host.view;
  await until(() => hero().seq > tick + 1, PATIENCE_MS);
  expect(hero().id).toBe(id);

  host.send({ type: "endMatch" });
  await printed(running, /Match 1 is over/);
  expect(host.session.seats[1].ready).toBe(false);
  host.send({ type: "ready", ready: true });
  await until(() => host.session.matchNumber === 2 && !host.view.match.over && hero().seq > 0, PATIENCE_MS);

  expect(await running.stop("SIGINT")).toBe(130);
  await until(() => host.session.seats.length === 1);
});

test("a slow bot skips to the newest view, so its orders never queue up", async () => {
  const { host, notes, seat } = await session({ autoStart: true });
  const running = seat(bot("slow", notes));
  await until(() => notesIn(notes).length > 0, PATIENCE_MS);
  // Fed every view, a bot that takes ten ticks over each would need 100 turns to get this far.
  const goal = host.view.tick + 100;
  await until(() => notesIn(notes).at(-1).tick >= goal, PATIENCE_MS);
  const turns = notesIn(notes);
  expect(turns.filter(({ tick }) => tick > goal - 100).length).toBeLessThan(50);
  expect(await running.stop("SIGTERM")).toBe(143);
  await until(() => !isRunning(turns[0].pid));
});

test("a bot that crashes is started again, and one that is kicked ends with the reason", async () => {
  const { host, notes, hero, seat } = await session({ autoStart: true });
  const running = seat(bot("short-lived", notes));
  await until(() => new Set(notesIn(notes).map(({ pid }) => pid)).size === 2, PATIENCE_MS);
  expect(running.output).toMatch(/ValueError.*ended with status 1.*\(turn \d+\)/s);
  host.send({ type: "kick", seat: hero().id });
  await until(() => running.hasExited, PATIENCE_MS);
  expect([await running.stop(), running.output]).toEqual([1, expect.stringMatching(/error: .*host/)]);
});

test("a bot that gives a bad order every turn is told so only now and then", async () => {
  const { seat } = await session({ autoStart: true });
  const running = seat(`while read -r turn; do echo '[{"type":"attack"}]'; done`);
  await printed(running, /It has lost 10 turns/);
  expect(running.output.split("It has lost 10 turns")[0].match(/bad order/g)).toHaveLength(4);
});

test("a command that cannot run, a wrong code and a full session are errors, and take no seat", async () => {
  const { url, id } = await session({ seats: 2 });
  const full = await session({ seats: 1 });
  const runs = await Promise.all([
    runTilefray(["bot", url.replace("http://", ""), id.toLowerCase(), "--bot", "no-such-program"]),
    runTilefray(["bot", url, "ZZZZZZ", "--bot", bot("pace")]),
    runTilefray(["bot", full.url, full.id, "--bot", bot("pace")]),
  ]);
  expect(runs).toMatchObject(
    [/error: the bot was not found/, /error: .*session/, /error: .*no free seat/].map((pattern) => ({
      code: 1,
      stderr: expect.stringMatching(pattern),
    })),
  );
  await until(async () => (await getSession(url, id)).players === 1);
});

test("a bot that notes and looks ahead plays live too, and the server refuses nothing", async () => {
  const { host, notes, hero, seat } = await session();
  const running = seat(curious("scout", notes));
  await until(() => host.session.seats[1]?.ready, PATIENCE_MS);
  host.send({ type: "start" });
  await until(() => hero().seq > 20, PATIENCE_MS);
  const [turn, answer] = notesIn(notes);
  expect(answer).toMatchObject({ type: "lookAhead", view: { tick: turn.view.tick + 4 } });
  expect(running.output).not.toMatch(/The bot|The server says/);
});
