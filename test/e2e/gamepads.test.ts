import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { drawnAt, recordDrawing } from "./canvas.ts";
import { plug, withGamepads } from "./gamepads.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  fetchedScripts,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  PHONE,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";

const open = useChromium();
const TV = { viewport: { width: 1280, height: 720 } };

const people = ({ session }) => session.seats.filter(({ bot }) => !bot);
const plateOf = (tv, number) => region(tv, `Player ${number}`);
/** Presses until it has an effect, since a card that has just come up ignores presses. */
const pressUntil = (pad, name, read) => eventually(async () => (await read()) || pad.press(name)).toBeTruthy();

/** Every order that a page sends. */
function ordersOf(page) {
  const orders = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => orders.push(JSON.parse(payload))));
  return orders;
}

test("one gamepad writes a name, joins, plays, signals and works the menu and the result", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { bots: 0, map: "open", teams: 2, durationTicks: 600, seed: 1 });
  const host = await seat(url, id, "Ana", "knight", hostToken);
  let orders;
  const page = await open(`${url}/#/${id}`, {
    before(opened) {
      orders = ordersOf(opened);
      return withGamepads(opened);
    },
  });
  await button(page, "Join").waitFor();
  expect(await fetchedScripts(page, /gamepad|sofa/)).toEqual([]);
  const pad = await plug(page);
  await pad.choose(page.getByLabel("Your name"));
  await button(page, "a").waitFor();
  await pad.press("View", "LB", "Right", "A", "LB", "Left", "A", "A", "X");
  await pad.press("Start");
  await pad.choose(page.getByRole("radio", { name: /^Wizard/ }));
  await pad.choose(button(page, "Join"));
  await pad.choose(button(page, "Ready"));
  await eventually(() => people(host)[1]).toMatchObject({ name: "Ba", class: "wizard", ready: true });

  host.send({ type: "start" });
  await page.getByText("Left stick walks").waitFor({ state: "attached" });
  const sent = (type) => orders.filter((order) => order.type === type);
  await pressUntil(pad, "Up", () => sent("move").length);
  await pad.tilt(0.2, 0.9);
  await eventually(() => sent("move").map(({ dir }) => dir)).toContain("S");
  await pad.tilt(0, 0, -1, 0);
  await eventually(() => host.view.tick).toBeGreaterThan(heroNamed(host, "Ba").shieldedUntil + 8);
  const { row, col } = heroNamed(host, "Ba");
  await pad.hold("RT");
  await pad.press("B");
  await pad.lift("RT");
  expect(sent("skill")).toEqual([]);
  await pad.press("RT", "LT");
  await eventually(() => sent("skill").map(({ slot }) => slot ?? 1)).toEqual([1, 2]);
  expect(sent("skill")[0].row).toBe(row);
  expect(sent("skill")[0].col).toBeLessThan(Math.max(col, 1));
  await pad.tilt();
  await pad.hold("LB");
  await pad.press("Right");
  await pad.lift("LB");
  await pad.hold("RB");
  await pad.press("Up");
  await pad.lift("RB");
  expect([...sent("signal"), ...sent("emote")]).toMatchObject([{ signal: "danger", row, col }, { emote: "cheer" }]);

  await pad.press("Start");
  await page.getByRole("dialog", { name: "This match" }).waitFor();
  await pad.press("B");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  host.send({ type: "endMatch" });
  await pad.choose(button(page, "Rematch"));
  await eventually(() => people(host)[1].ready).toBe(true);
});

test("four gamepads and one screen start a cup, keep their seats and vote", async () => {
  const { url } = await serve({ limits: { cupVoteMs: 170_000 } });
  const tv = await open(url, { device: TV, before: withGamepads });
  const first = await plug(tv);
  await first.choose(button(tv, "Share one screen with gamepads"));
  await mapOf(tv).waitFor();
  await pressUntil(first, "X", () => plateOf(tv, 1).count());
  const observer = await observe(url, codeOf(tv));
  const second = await plug(tv, 1, "DualSense (054c)");
  await second.press("A");
  await button(plateOf(tv, 2), "✕ Press when ready").waitFor();
  await second.press("Start");
  await second.choose(tv.getByLabel("Your name"));
  await button(tv, "a").waitFor();
  await second.press("View", "A", "Right", "A", "Start");
  await second.choose(button(tv, "Rename"));
  await eventually(() => people(observer)[1]?.name).toBe("ab");
  await plateOf(tv, 2).getByText("ab", { exact: true }).waitFor();
  const before = people(observer)[1].class;
  await second.press("Right", "A");
  await eventually(() => people(observer)[1].ready).toBe(true);
  expect(people(observer)[1].class).not.toBe(before);
  const third = await plug(tv, 2);
  await third.press("Y");
  await eventually(() => people(observer).length).toBe(3);
  await expectAccessible(tv);
  await first.press("Start");
  await first.choose(button(tv, "Start"));
  await eventually(() => observer.session.phase).toBe("playing");

  // The third is unplugged, and comes back under another index. A newcomer who was here all along does not get its seat.
  const fourth = await plug(tv, 3);
  await third.unplug();
  await plateOf(tv, 3).getByText("This seat waits for its gamepad").waitFor();
  await fourth.press("A");
  await eventually(() => people(observer).length).toBe(4);
  const ids = people(observer).map(({ id }) => id);
  const back = await plug(tv, 4);
  await back.press("A");
  await plateOf(tv, 3).getByText("right stick aims").waitFor();
  const placeOf = (id) =>
    observer.view.units
      .filter((unit) => unit.id === id)
      .map(({ row, col }) => [row, col])
      .join();
  const walks = async (pad, id) => {
    const from = placeOf(id);
    const ways = ["Up", "Left", "Down", "Right"];
    await eventually(async () => {
      ways.push(ways.shift());
      await pad.press(ways[0]);
      return placeOf(id);
    }).not.toBe(from);
  };
  await walks(back, ids[2]);

  await tv.reload();
  const pads = [await plug(tv), await plug(tv, 1, "DualSense (054c)"), await plug(tv, 4), await plug(tv, 3)];
  await plateOf(tv, 2).getByText("right stick aims").waitFor();
  await walks(pads[1], ids[1]);
  expect(people(observer).map(({ id }) => id)).toEqual(ids);

  await pads[0].press("Start");
  await pads[0].choose(button(tv, "End the match"));
  await pads[0].choose(button(tv, "End it now"));
  await region(tv, "Vote").waitFor();
  const votes = () => observer.session.cup.vote.offers.map((offer) => offer.votes);
  await pressUntil(pads[0], "B", () => votes()[2].length);
  await pressUntil(pads[1], "X", () => votes()[0].length);
  expect(votes()).toEqual([[ids[1]], [], [ids[0]]]);
  await pads[3].press("Start");
  await pads[3].choose(button(tv, "Leave"));
  await eventually(() => people(observer).map(({ id }) => id)).toEqual(ids.slice(0, 3));
});

test("a gamepad types a TV's password, sits down in the running match and takes a relic", async () => {
  const { url } = await serve();
  const request = { bots: 0, map: "open", password: "ab", tickRate: 40, durationTicks: 900, seed: 1 };
  const { id, hostToken } = await createSession(url, request);
  const host = await seat(url, id, "Ana", "knight", hostToken);
  const tv = await open(`${url}/#/${id}/tv`, { device: TV, before: withGamepads });
  const pad = await plug(tv);
  await pad.choose(tv.getByLabel("Password"));
  await button(tv, "a").waitFor();
  await pad.press("A", "Right", "A", "Start");
  host.send({ type: "start" });
  await pad.choose(button(tv, "Watch"));
  await pressUntil(pad, "A", () => plateOf(tv, 1).count());
  await plateOf(tv, 1).getByRole("list", { name: "Take one relic" }).waitFor();
  const hero = () => host.view.units.find((unit) => unit.id !== host.you);
  const { offer } = hero();
  await pad.press("Y");
  await eventually(() => hero().relics).toContain(offer[1]);
});

test("a key that is moved swaps with its holder, works after a reload, and is named by the page", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { bots: 0, map: "open", autoStart: true });
  let orders;
  const page = await open(url, {
    before(opened) {
      orders = ordersOf(opened);
      return opened.addInitScript(() => delete Navigator.prototype.getGamepads);
    },
  });
  await button(page, "Controls").click();
  await page.getByText("This browser does not let the page use gamepads").waitFor();
  await button(page, "Walk up W").click();
  await page.keyboard.press("Enter");
  await page.getByText("That key has a fixed use").waitFor();
  await page.keyboard.press("e");
  await page.getByText("“First skill” has moved to W").waitFor();
  await button(page, "Hooray 6").click();
  await page.keyboard.press("Space");
  await button(page, "Strike 6").waitFor();
  await expectAccessible(page);
  await page.goto(`${url}/#/${id}`);
  await page.reload();
  await joinAs(page, "Ana");
  await region(page, "Hero").getByText("W", { exact: true }).waitFor();
  expect(await page.locator(".keys").textContent()).toMatch(/EASD.*6 strike/);
  await page.keyboard.press("e");
  await page.keyboard.press("Space");
  await eventually(() => orders).toContainEqual({ type: "emote", emote: "cheer" });
  expect(orders.find(({ type }) => type === "move").dir).toBe("N");
  await page.getByRole("button", { name: /^Menu/ }).click();
  await button(page, "Controls").click();
  await button(page, "Reset the keys").click();
  await button(page, "Walk up W").waitFor();
});

test("a left-handed player has the thumb pad on the right, and the skills on the left", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { bots: 0, autoStart: true });
  const page = await open(url, { device: PHONE });
  await button(page, "Controls").click();
  await page.getByRole("radio", { name: "The left hand" }).check();
  await page.goto(`${url}/#/${id}`);
  await page.reload();
  await joinAs(page, "Ana");
  const { x, width } = await page.getByRole("application", { name: "Thumb pad" }).boundingBox();
  expect(x + width).toBeGreaterThan(0.9 * page.viewportSize().width);
  expect((await button(page, "Strike").boundingBox()).x).toBeLessThan(0.1 * page.viewportSize().width);
});

test("a shared screen draws its own player in a thicket, and an enemy in one only while that player sees in", async () => {
  const { url } = await serve();
  const map = ["LLTTTTTTTTTTT", "LLTTTTTTTTTTT", "LLTTTTTTTTTTT"].join("\n");
  const ruleset = "settings: { shrine: none, contact: false }";
  const { id, hostToken } = await createSession(url, { map, ruleset, bots: 0, tickRate: 40, seed: 1, autoStart: true });
  const bo = await seat(url, id, "Bo", "rogue", hostToken);
  const before = (opened) => Promise.all([withGamepads(opened), recordDrawing(opened)]);
  const tv = await open(`${url}/#/${id}/tv`, { device: TV, before });
  await mapOf(tv).waitFor();
  const pad = await plug(tv);
  await pad.press("A");
  await plateOf(tv, 1).getByText("right stick aims").waitFor();
  const { name } = people(bo)[1];
  const drawn = async () => [Boolean(await drawnAt(tv, name)), Boolean(await drawnAt(tv, "Bo"))];
  // Meeting an enemy stops a hero, so both are told again and again.
  const walking = (boCol) => async () => {
    bo.goto(1, boCol);
    await pad.press("Right");
    return { col: bo.me.col, hidden: [heroNamed(bo, name).hidden, bo.me.hidden], drawn: await drawn() };
  };
  await eventually(walking(4)).toEqual({ col: 4, hidden: [true, true], drawn: [true, false] });
  await eventually(walking(11)).toMatchObject({ col: 11, drawn: [true, true] });
  await pad.press("Start");
  await pad.choose(button(tv, "Leave"));
  await eventually(drawn).toEqual([false, false]);
});
