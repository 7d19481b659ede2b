// Makes test/fixtures/v2 from a built checkout of the second release, 9e2fad1:
//   npx tsx test/released/make-second-fixtures.ts PATH_TO_THAT_CHECKOUT

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DESKTOP, launchChromium } from "../e2e/chromium.ts";
import { endMatch, hangUp, keyOf } from "../support/people.ts";
import { launchServer } from "../support/process.ts";
import { doorsOf } from "../support/socket.ts";
import { sleep, until } from "../support/wait.ts";
import { comeBack, DATABASE_FILES, killedFixture, unpackDatabase } from "./killed-server.ts";
import { ADVENTURE_GOES_ON, clockAt, fixture, PASSWORD, playOn, readFixture } from "./second-release.ts";

if (!process.argv[2]) throw new Error("Give the path of a built checkout of the second release.");
const released = (path) => resolve(process.argv[2], "dist", path);
const load = (path) => import(pathToFileURL(released(path)).href);
const client = await load("client/connection/index.js");
const rules = await load("shared/index.js");
const { startServer } = await load("server/index.js");
const CLI = released("server/cli/main.js");
const tilefray = (args, input = "") => execFileSync(process.execPath, [CLI, ...args], { input, encoding: "utf8" });

const KILL_AFTER_TICK = 130;
const RATED_AFTER_MS = 63_000;
const ABANDONED_AFTER_MS = 660_000;
const SCENARIO = `2 5\nLWDVL\nVVLDW\n4\nK 0 0\nR 0 2\nP 1 0\nW 1 4\n220\n${"R__L\nL__R\n".repeat(108)}RLRL\n__UU\nD__L\n_R__\n`;
const DRAWN = "WWWDDDDLL\nW#WDDDDLL\nWWWVVV##L\nLLLVVVVLL\nL##VVVWWW\n";
// That release read "9.000" as 9. A stored session goes on with what was read.
const HOUSE_RULES = `name: Marsh league
settings: { killPoints: 8, respawn: { afterTicks: 50 }, healing: none, rockStopsShots: no }
weapons: { axe: { damage: 9.000 } }
classes:
  rogue: { hp: { base: 12000 } }
  ferryman: { looksLike: knight, home: woods, abilities: [slam, drain], skill: hook }
`;

const MEET = { type: "goto", row: 3, col: 3 };
const person = (name, heroClass, order = MEET) => ({ name, class: heroClass, order });
const [ZOE, BO] = [person("Zoë 🧙‍♀️", "wizard"), person("Bo", "knight")];
const DELVERS = [ZOE, BO].map((one) => ({ ...one, order: { type: "walk", exit: "N" } }));
const pair = (first, second) => [person(first, "rogue"), person(second, "pyromancer")];
const SHORT = { tickRate: 25, durationTicks: 260, seats: 4 };

/** These are played first, on a clock that is moved by hand, because a rating takes a minute. */
const EXPIRED = { "an ended session with a password": { request: { password: PASSWORD }, people: [ZOE] } };
const LONG = {
  "a public match": { request: { seats: 2 }, people: pair("Ana", "Ben") },
  "a private match": { request: { seats: 2, public: false }, people: pair("Cy", "Di") },
  "a match with a password": { request: { seats: 2, password: PASSWORD }, people: pair("Ed", "Flo") },
  "a finished run of today's dungeon": { isDaily: true, people: [person("Gus", "knight", DELVERS[0].order)] },
  "a rated match": { request: { seats: 2 }, people: pair("Hal", "Ida"), goesOn: true },
};
const AT_THE_KILL = {
  "a lobby": { request: { ...SHORT, password: PASSWORD, ruleset: HOUSE_RULES }, people: [ZOE, BO], waits: true },
  "today's dungeon": { isDaily: true, people: DELVERS },
  "an arena with bots": { request: { ...SHORT, bots: 4, map: "random" }, people: [ZOE] },
  "an arena on a drawn map": { request: { ...SHORT, map: "map.txt" }, people: [ZOE, BO] },
  "an arena in teams": { request: { ...SHORT, teams: 2 }, people: [ZOE, BO, person("Jo", "rogue")] },
  "an arena with house rules": { request: { ...SHORT, ruleset: HOUSE_RULES }, people: [ZOE, person("Bo", "ferryman")] },
  "an arena with a password": { request: { ...SHORT, password: PASSWORD, public: false }, people: [ZOE, BO] },
  "a classic match": { request: { mode: "classic", seats: 2, tickRate: 2, durationTicks: 24 }, people: [ZOE, BO] },
  "a scenario": { request: { scenario: SCENARIO, tickRate: 25 }, people: [] },
  "a dungeon": { request: { ...SHORT, mode: "dungeon" }, people: DELVERS },
};

async function openSession(url, name, { request = {}, people, isDaily, waits }) {
  const map = request.map === "map.txt" ? readFixture("map.txt") : request.map;
  const { id, hostToken } = isDaily
    ? await client.createDailySession(url, { bots: 0 })
    : await client.createSession(url, { bots: 0, seed: 7, ...request, map });
  const doors = doorsOf(url, id);
  const { password } = request;
  const sockets = [];
  for (const { name, class: heroClass } of people) {
    const credentials = { key: keyOf(name), password, hostToken: sockets.length === 0 ? hostToken : undefined };
    sockets.push(await doors.join(name, { class: heroClass, ...credentials }));
  }
  const seats = sockets.map(({ welcome: { token, you } }, index) => ({ token, you, ...people[index] }));
  const host = sockets[0] ?? (await doors.watch({ hostToken }));
  await host.say({ type: "chat", text: `Welcome to ${name}, 朋友` });
  if (waits) {
    const pest = await doors.join("Pest", { key: keyOf("Pest"), password });
    await host.say({ type: "kick", seat: pest.welcome.you }, { type: "mute", seat: seats[1].you, muted: true });
  } else await host.say({ type: "start" });
  for (const [index, socket] of sockets.entries()) await socket.say(seats[index].order);
  const { invitation } = host.session;
  const stored = { name, id, hostToken, invitation, seats, hasBots: request.bots > 0 };
  return { stored: { ...stored, isShort: Boolean(request.durationTicks || request.scenario) }, host, sockets };
}

async function openSessions(url, plans) {
  const opened = [];
  for (const [name, plan] of Object.entries(plans)) opened.push(await openSession(url, name, plan));
  return opened;
}

/** Sockets that do not answer a close are cut off by a timer. */
async function close(server, clock) {
  const ticking = setInterval(() => clock.advance(20), 20);
  await server.close().finally(() => clearInterval(ticking));
}

async function playTheLongMatches(data) {
  const clock = clockAt(Date.now() - ABANDONED_AFTER_MS - RATED_AFTER_MS - 10_000);
  const server = await startServer({ port: 0, data, clock });
  const [expired] = await openSessions(server.url, EXPIRED);
  await clock.pass(2000);
  await endMatch(expired.host);
  await hangUp(expired.host);
  await clock.pass(ABANDONED_AFTER_MS);
  const opened = await openSessions(server.url, LONG);
  for (let passed = 0; passed < RATED_AFTER_MS; passed += 500) await Promise.all([clock.pass(500), sleep(10)]);
  for (const { stored, host } of opened) if (!LONG[stored.name].goesOn) await endMatch(host);
  await close(server, clock);
  return { expired: expired.stored, sessions: opened.map(({ stored }) => stored) };
}

/** Ana, who has a rating, draws a map and plays in one tab, and Kim plays in another. */
async function playInThePage(browser, url) {
  const name = "a match in the page";
  const request = { password: PASSWORD, seats: 4, bots: 4 };
  const { stored, host } = await openSession(url, name, { request, people: [BO] });
  const context = await browser.newContext(DESKTOP);
  const [ana, kim] = [await context.newPage(), await context.newPage()];
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
  const joinAs = async (page, name) => {
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("radio", { name: /^Rogue/ }).check();
    await press(page, "Join");
    await page.getByRole("region", { name: "Hero", exact: true }).waitFor();
    await page.keyboard.press("ArrowUp");
  };
  await ana.goto(`${url}/favicon.svg`);
  await ana.evaluate((key) => localStorage.setItem("tilefray.identity", JSON.stringify({ key })), keyOf("Ana"));
  await ana.goto(`${url}/#/editor`);
  const [chooser] = await Promise.all([ana.waitForEvent("filechooser"), press(ana, "A file")]);
  await chooser.setFiles({ name: "map.txt", mimeType: "text/plain", buffer: Buffer.from(DRAWN) });
  await ana.waitForFunction(() => localStorage["tilefray.drawing"]?.includes("WWWDDDDLL"));
  const [download] = await Promise.all([ana.waitForEvent("download"), press(ana, "Download")]);
  await download.saveAs(fileURLToPath(fixture("map.txt")));
  await ana.goto(`${url}/#/${stored.id}?invitation=${stored.invitation}`);
  await joinAs(ana, "Ana");
  await ana.waitForFunction(() => localStorage["tilefray.hints"]);
  await ana.getByLabel("Chat message").fill("half a thought");
  await kim.goto(`${url}/#/${stored.id}`);
  await press(kim, "Join as another player");
  await joinAs(kim, "Kim");
  // A tab stores its token as it is left.
  for (const tab of [ana, kim]) await tab.goto(`${url}/favicon.svg`);
  const tabs = {
    Ana: await ana.evaluate("({ ...sessionStorage })"),
    Kim: await kim.evaluate("({ ...sessionStorage })"),
  };
  const storage = { code: stored.id, localStorage: await ana.evaluate("({ ...localStorage })"), sessionStorage: tabs };
  writeFileSync(fixture("browser.json"), `${JSON.stringify(storage, null, 2)}\n`);
  await until(() => host.session.seats.filter(({ bot }) => !bot).length === 3);
  return stored;
}

async function playAndKill(data, earlier) {
  const browser = await launchChromium();
  const server = await launchServer([CLI], ["--port", 0, "--data", data]);
  try {
    for (const stored of earlier) await comeBack(doorsOf(server.url, stored.id), stored);
    const inThePage = await playInThePage(browser, server.url);
    const opened = await openSessions(server.url, AT_THE_KILL);
    await until(() => opened.at(-1).host.view.tick > KILL_AFTER_TICK);
    return [...earlier, inThePage, ...opened.map(({ stored }) => stored)];
  } finally {
    await server.stop("SIGKILL");
    await browser.close();
  }
}

/** What the release itself makes of the database. */
async function recoverAsReleased(data, { killedAt, expired, sessions }) {
  unpackDatabase(data, "v2");
  const clock = clockAt(killedAt);
  const server = await startServer({ port: 0, data, clock });
  const { url } = server;
  const listed = (await client.listSessions(url)).map(({ id }) => id).sort();
  const ladder = { leaderboard: await client.getLeaderboard(url), pages: {} };
  for (const { name } of ladder.leaderboard) ladder.pages[name] = await client.getPersonalPage(url, keyOf(name));
  const tables = { publicMatches: await client.listMatches(url), daily: await client.getDailyTable(url) };
  for (const stored of [expired, ...sessions]) {
    stored.matches = await client.listMatches(url, stored.id, { password: PASSWORD });
  }
  const replay = await client.fetchReplay(url, sessions[0].matches[0].id);
  writeFileSync(fixture("match.tilefray"), replay);
  for (const stored of sessions) {
    const last = (await comeBack(doorsOf(url, stored.id), stored)).at(-1);
    Object.assign(stored, { session: last.session, view: last.view, chat: last.all("recentChat")[0].lines });
  }
  const running = sessions.filter(({ session }) => session.phase === "playing");
  for (const { stored, session, lastView, sockets } of await playOn({ url, clock }, running)) {
    Object.assign(stored, { session }, !stored.hasBots && { lastView });
    if (!stored.hasBots && stored.isShort) stored.standings = sockets[0].session.result.standings;
  }
  await close(server, clock);
  return { killedAt, listed, ...ladder, ...tables, expired, sessions };
}

function writeFiles() {
  writeFileSync(fixture("rules.yaml"), tilefray(["rules", "-", "--mode", "dungeon"], "name: Every key"));
  writeFileSync(fixture("arena-rules.yaml"), tilefray(["rules", "-"], HOUSE_RULES));
  const save = fileURLToPath(fixture("adventure.save"));
  tilefray(["dungeon", "--seed", "3", "--rooms", "5"], `Zoë\ntake\ne\nattack\nsave "${save}"\n`);
  return {
    adventure: tilefray(["dungeon", "--restore", save], ADVENTURE_GOES_ON),
    rules: Object.fromEntries(
      ["rules.yaml", "arena-rules.yaml"].map((name) => [name, rules.parseRuleset(readFixture(name)).value]),
    ),
  };
}

const scratch = mkdtempSync(join(tmpdir(), "tilefray-"));
mkdirSync(fixture("killed"), { recursive: true });
const files = writeFiles();
const { expired, sessions: earlier } = await playTheLongMatches(scratch);
const sessions = await playAndKill(scratch, earlier);
const killedAt = Date.now();
const keep = (name, bytes) => writeFileSync(killedFixture(name, "v2"), gzipSync(bytes, { level: 9 }));
for (const name of DATABASE_FILES) keep(name, readFileSync(join(scratch, name)));
const contents = await recoverAsReleased(mkdtempSync(join(scratch, "copy-")), { killedAt, expired, sessions });
keep("contents.json", JSON.stringify({ ...contents, ...files }));
rmSync(scratch, { recursive: true });
console.table(sessions.map(({ name, session, view }) => ({ name, phase: session.phase, tick: view.tick })));
