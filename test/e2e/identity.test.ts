import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createSession, offerIdentity } from "../../client/connection/index.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { button, codeOf, eventually, joinAs, observe, region, seat, serve, useChromium } from "./support.ts";

const open = useChromium();

const playersIn = ({ session }) => session.seats.filter(({ bot }) => !bot).map(({ name }) => name);
const isInside = (page) => region(page, "Invite").waitFor();
const allStored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

function whoIsIn(page) {
  return page.evaluate(() => {
    const read = (name) => JSON.parse(localStorage.getItem(`tilefray.${name}`));
    return { key: read("identity").key, name: read("profile").name, mark: read("browser").mark };
  });
}

async function inCookies(page) {
  const cookies = await page.context().cookies();
  return cookies.map(({ value }) => Buffer.from(value, "base64url").toString()).join();
}

/** What Safari does after seven days. */
async function clearStorage(page, url) {
  await page.goto(`${url}/healthz`);
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
}

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function secondPlayer(page, url, name) {
  const tab = await newTab(page, url);
  await button(tab, "Join as another player").click();
  await joinAs(tab, name);
  await isInside(tab);
  return tab;
}

async function forgetMe(page, url) {
  await page.goto(`${url}/#/me`);
  await button(page, "Forget me").click();
  await button(page, "Forget me for good").click();
  await page.getByRole("heading", { name: "Forgotten" }).waitFor();
}

/** Serves a server's pages under `/game/`, on a port of its own. */
async function behindPrefix(url) {
  const proxy = createServer((asked, answer) => {
    const { method, headers } = asked;
    const relay = (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    asked.pipe(request(url + asked.url.replace(/^\/game/, ""), { method, headers }, relay));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy, "listening");
  return `http://127.0.0.1:${proxy.address().port}/game`;
}

test("the first player outlasts the clearing of storage, on a join link and after a visit that got no answer", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 0 });
  const link = `${url}/#/${id}`;
  const page = await open(link, { expects: /ERR_FAILED|404/ });
  await joinAs(page, "Ana");
  await isInside(page);
  const ana = await whoIsIn(page);
  await (await secondPlayer(page, link, "Bo")).close();
  await eventually(() => inCookies(page)).toContain('"Ana"');
  expect(await page.evaluate(() => document.cookie)).toBe("");

  await clearStorage(page, url);
  await page.route("**/api/identity/*", (route) => route.abort());
  await page.goto(url);
  await button(page, "Play").waitFor();
  expect((await whoIsIn(page)).key).not.toBe(ana.key);
  await page.goto("about:blank");
  await page.unrouteAll();

  await page.goto(link);
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ana");
  expect(await whoIsIn(page)).toEqual(ana);
  await button(page, "Join").click();
  await isInside(page);
  expect(playersIn(await observe(url, id))).toEqual(["Ana", "Bo"]);
});

test("a player from before the cookie gets one, and two servers of one host each keep their own, also under a prefix", async () => {
  const urls = [(await serve()).url, await behindPrefix((await serve()).url)];
  const page = await open("about:blank", { expects: /404/ });
  const keyOn = (url) => `the lasting key on ${url}`;
  for (const url of urls) {
    await clearStorage(page, url);
    await page.evaluate((key) => localStorage.setItem("tilefray.identity", JSON.stringify({ key })), keyOn(url));
    await page.goto(`${url}/`);
    await eventually(() => inCookies(page)).toContain(keyOn(url));
  }
  const paths = (await page.context().cookies()).map(({ path }) => path);
  expect(paths.sort()).toEqual(["/api/identity", "/game/api/identity"]);
  for (const url of urls) {
    await clearStorage(page, url);
    await page.goto(`${url}/`);
    await button(page, "Play").waitFor();
    expect((await whoIsIn(page)).key).toBe(keyOn(url));
  }
});

test("Forget me gives up my seats and leaves nothing of me in any tab, while a second player keeps theirs", async () => {
  const { url } = await serve();
  const sessions = await Promise.all([{ password: "swordfish" }, {}, {}].map((more) => createSession(url, more)));
  const [guarded, shared, elsewhere] = sessions.map(({ id }) => `${url}/#/${id}`);
  const hosts = await Promise.all(sessions.map(({ id, hostToken }) => seat(url, id, "Host", "knight", hostToken)));
  const { invitation } = hosts[0].session;

  const playing = await open(`${guarded}?invitation=${invitation}`, { expects: /404/ });
  await joinAs(playing, "Anastasia");
  await playing.getByRole("textbox", { name: /chat/i }).fill("an unsent line");
  const { key, mark } = await whoIsIn(playing);
  const away = await newTab(playing, shared);
  await button(away, "Join").click();
  await isInside(away);
  const bo = await secondPlayer(playing, shared, "Bo");
  await away.goto(`${url}/healthz`);
  const forgetting = await newTab(playing, elsewhere);
  await button(forgetting, "Join").click();
  await isInside(forgetting);
  await forgetMe(forgetting, url);

  await eventually(() => hosts.map(playersIn)).toEqual([["Host"], ["Host", "Bo"], ["Host"]]);
  await button(playing, "Play").waitFor();
  await away.goto(url);
  await button(away, "Play").waitFor();
  const traces = [key, "Anastasia", invitation, "unsent", "oken", sessions[0].id, sessions[2].id];
  for (const tab of [playing, away, forgetting]) {
    const kept = (await allStored(tab)) + (await inCookies(tab));
    expect(traces.filter((trace) => kept.includes(trace))).toEqual([]);
  }
  expect((await whoIsIn(playing)).mark).toBe(mark);

  await bo.reload();
  await isInside(bo);
  const first = await whoIsIn(playing);
  await forgetMe(bo, url);
  await eventually(() => playersIn(hosts[1])).toEqual(["Host"]);
  expect(await allStored(bo)).not.toContain("Bo\\");
  expect(await whoIsIn(playing)).toEqual(first);
});

test("a player who is replaced from another device gives up the seat in an open tab, and the cookie", async () => {
  const { url } = await serve();
  const { id } = await createSession(url);
  const guest = await seat(url, id, "Guest");
  const playing = await open(`${url}/#/${id}`);
  await joinAs(playing, "Anastasia");
  await isInside(playing);
  const old = await whoIsIn(playing);
  const bo = { key: "the lasting key of Bo", name: "Bo" };
  const arriving = await newTab(playing, `${url}/#/carry/${await offerIdentity(url, bo)}`);
  await button(arriving, "Yes, that is me").click();
  await region(arriving, "My matches").waitFor();

  await eventually(() => playersIn(guest)).toEqual(["Guest"]);
  await eventually(() => playing.getByLabel("Your name").inputValue()).toBe("Bo");
  expect(await allStored(playing)).not.toMatch(/Anastasia|oken/);
  expect(JSON.parse(await inCookies(playing))).toEqual({ ...bo, browser: old.mark });
});

test("a kicked guest gets back neither as another player nor by Forget me, and Play looks elsewhere", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "random", botLevel: "easy", autoStart: true });
  const host = await seat(url, id, "Host", "knight", hostToken);
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Troll");
  await region(page, "Hero").waitFor();
  const twin = await newTab(page, `${url}/#/${id}`);
  await button(twin, "Join as another player").click();
  host.send({ type: "kick", seat: host.session.seats.find(({ name }) => name === "Troll").id });
  const isRemoved = (tab) => tab.getByRole("heading", { name: "You were removed" }).waitFor();
  await isRemoved(page);
  await joinAs(twin, "Twin");
  await isRemoved(twin);

  await forgetMe(page, url);
  await page.goto(`${url}/#/${id}/watch`);
  await isRemoved(page);
  const fresh = await newTab(page, url);
  await button(fresh, "Play").click();
  await region(fresh, "Hero").waitFor();
  expect(codeOf(fresh)).not.toBe(id);
  expect(playersIn(host)).toEqual(["Host"]);
});

test("a watcher whom the host cannot see is asked for a new password", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url);
  const host = await seat(url, id, "Host", "knight", hostToken);
  const page = await open(url);
  // The name is taken, so this watcher comes in without one.
  await page.getByLabel("Your name").fill("Host");
  await page.goto(`${url}/#/${id}/watch`);
  await isInside(page);
  await host.configure({ password: "swordfish" });
  await page.getByRole("heading", { name: "This match has a password" }).waitFor();
  expect(await allStored(page)).not.toContain(host.session.invitation);
  await page.getByLabel("Password").fill("swordfish");
  await button(page, "Watch").click();
  await isInside(page);
});

test("a creator whose seat was freed is the host again in a new tab", async () => {
  const { url, clock } = await stoppedClockServer();
  const page = await open(url);
  await page.getByRole("button", { name: /^Arena/ }).click();
  await isInside(page);
  const link = page.url();
  const guest = await doorsOf(url, codeOf(page)).join("Guest");
  await page.goto("about:blank");
  await until(() => clock.pass(5000).then(() => playersIn(guest).length === 1));
  expect(guest.session.hostIsStandIn).toBe(true);

  await isInside(await newTab(page, link));
  await until(() => clock.pass(100).then(() => playersIn(guest).length === 2));
  const creator = guest.session.seats.find(({ bot, name }) => !bot && name !== "Guest");
  expect(guest.session).toMatchObject({ host: creator.id, hostIsStandIn: false });
});
