import { expect, test } from "vitest";
import { createSession, getSession, listSessions } from "../../client/connection/index.ts";
import { drawnAt, recordDrawing } from "./canvas.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  joinAs,
  mapOf,
  observe,
  serve,
  talkOf,
  useChromium,
} from "./support.ts";

// A name other than localhost makes the page an insecure context, as it is on a LAN.
const open = useChromium(["--host-resolver-rules=MAP lan.test 127.0.0.1"]);

async function hostAndGuest(url, options = {}) {
  const host = await open(url);
  await host.getByLabel("Your name").fill("Ana");
  await host.getByRole("link", { name: "Create a match" }).click();
  await host.getByText("More options").click();
  await host.getByLabel("Bots fill up to").fill("0");
  await host.getByLabel("Private").check();
  await button(host, "Create").click();
  await button(host, "Start").waitFor();
  const code = codeOf(host);
  const guest = await open(url, options);
  await guest.getByLabel("Join code").fill(` ${code.toLowerCase()} `);
  await guest.keyboard.press("Enter");
  await guest.getByRole("heading", { name: "Join the arena" }).waitFor();
  await joinAs(guest, "Ben");
  await guest.getByText("Waiting for Ana to start").waitFor();
  return { host, guest, code };
}

async function say(page, text) {
  await page.getByLabel("Chat message").fill(text);
  await page.keyboard.press("Enter");
}

test("the host adds and removes bots, mutes, locks, starts, pauses and kicks", async () => {
  const { url } = await serve();
  const { host, guest, code } = await hostAndGuest(url);
  expect(await listSessions(url)).toEqual([]);
  const seats = () => guest.getByRole("list", { name: "Seats" }).getByRole("listitem").count();
  await button(host, "Add a bot").click();
  await eventually(seats).toBe(3);
  await button(host, "Remove a bot").click();
  await eventually(seats).toBe(2);

  await button(host, "Mute Ben").click();
  await guest.getByText("you · muted").waitFor();
  await say(guest, "unheard");
  await talkOf(guest).getByText(/muted/).waitFor();
  await button(host, "Unmute Ben").click();
  await guest.getByText("you · muted").waitFor({ state: "detached" });
  await say(guest, "heard");
  await eventually(() => talkOf(host).textContent()).toBe("Ben: heard");

  await button(host, "Lock").click();
  await button(host, "Unlock").waitFor();
  const late = await open(`${url}/#/${code}`);
  await joinAs(late, "Cy");
  await late.getByRole("link", { name: "Watch instead" }).click();
  await late.getByText("The host has locked this match").waitFor();

  await button(host, "Start").click();
  await mapOf(guest).waitFor();
  await host.getByRole("button", { name: /^Menu/ }).click();
  await button(host, "Pause").click();
  await guest.getByText("The host has paused the match").waitFor();
  await expectAccessible(host);
  await button(host.getByRole("dialog"), "Resume").click();
  await guest.getByText("The host has paused the match").waitFor({ state: "detached" });
  await button(host, "Kick Ben").click();
  await guest.getByText("The host removed you").waitFor();
  expect(await getSession(url, code)).toMatchObject({ players: 1, locked: true });
});

test("a guest has no host's controls and is refused them on the wire, until the role passes on", async () => {
  const { url } = await serve();
  let sendAsGuest;
  const before = (page) =>
    page.routeWebSocket(/\/ws\//, (socket) => {
      const server = socket.connectToServer();
      sendAsGuest = (message) => server.send(JSON.stringify(message));
    });
  const { host, guest, code } = await hostAndGuest(url, { before });
  const observer = await observe(url, code);
  expect(await guest.getByRole("button", { name: /Start|bot|Lock|Kick|Mute/ }).count()).toBe(0);

  const seat = observer.session.host;
  const controls = [
    { type: "start" },
    { type: "pause", paused: true },
    { type: "addBot" },
    { type: "removeBot" },
    { type: "lock", locked: true },
    { type: "mute", seat, muted: true },
    { type: "kick", seat },
  ];
  for (const control of controls) sendAsGuest(control);
  await eventually(() => talkOf(guest).getByText("Only the host can do that.").count()).toBe(controls.length);
  expect(observer.session).toMatchObject({ phase: "lobby", locked: false, seats: [{ muted: false }, {}] });

  await button(host, "Leave").click();
  await button(guest, "Start").waitFor();
  await guest.reload();
  await button(guest, "Start").click();
  await eventually(() => observer.session.phase).toBe("playing");
});

test("on plain HTTP the link can be copied, and nothing is fetched from elsewhere", async () => {
  const url = (await serve()).url.replace("127.0.0.1", "lan.test");
  const origins = new Set();
  const before = (page) => page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const page = await open(`${url}/#/create`, { before });
  await button(page, "Create").click();
  await button(page, "Copy Link to play").click();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel("Chat message").press("ControlOrMeta+v");
  expect(await page.getByLabel("Chat message").inputValue()).toBe(`${url}/#/${codeOf(page)}`);
  await button(page, "Start").click();
  await mapOf(page).waitFor();
  expect([...origins]).toEqual([url]);
});

test("a scenario's angels are drawn, and what they do is told", async () => {
  const { url } = await serve();
  const angels = "3 Dracula,0,0 LifeGiver,0,0 Spawner,0,1\n";
  const scenario = `1 2\nLL\n1\nK 0 0\n200\n${"_\n".repeat(200)}${angels.repeat(200)}`;
  const { id } = await createSession(url, { scenario, autoStart: true });
  const page = await open(`${url}/#/${id}/watch`, { before: recordDrawing });
  const events = page.getByRole("log", { name: "Events", exact: true });
  await events.getByText("Dracula hit Knight 0: −60 HP, −20% damage.").first().waitFor();
  await eventually(() => drawnAt(page, "Spawner")).toBeDefined();
});

test("a scenario file is played out for its host, and a wrong one is refused with its line", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/create`, { expects: /status of 400/ });
  const upload = async (text) => {
    const buffer = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
    await page.getByLabel("scenario file").setInputFiles({ name: "duel.in", mimeType: "text/plain", buffer });
    await button(page, "Create").click();
  };
  await page.getByRole("radio", { name: /^Classic/ }).check();
  await upload("1 2\nVX\n2\nP 0 0\nW 0 1\n1\nR_\n");
  await page
    .getByRole("alert")
    .getByText(/line 2/)
    .waitFor();
  await upload("1 2\nVV\n2\nP 0 0\nW 0 1\n2\n_L\n__\n");
  await button(page, "Start").click();
  await page.getByRole("log", { name: "Events", exact: true }).getByText("Pyromancer 1").first().waitFor();
  await page.getByText("Final result").waitFor();
});
