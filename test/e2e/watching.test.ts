import { expect, test } from "vitest";
import { createSession, getSession } from "../../client/connection/index.ts";
import { drawnAt, recordDrawing } from "./canvas.ts";
import {
  button,
  eventually,
  expectAccessible,
  joinAs,
  mapOf,
  region,
  seat,
  serve,
  tileBeside,
  useChromium,
} from "./support.ts";

const open = useChromium();

test("a spectator needs no name, takes no seat, is counted, and can follow a hero", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", seats: 30, bots: 0, seed: 1, autoStart: true });
  await seat(url, id, "Ana");
  const page = await open(url, { before: recordDrawing });
  await page.getByRole("link", { name: `Watch ${id}` }).click();
  await region(page, "Scoreboard").getByText("1 watching").waitFor();
  expect(await getSession(url, id)).toMatchObject({ players: 1, spectators: 1 });
  await expectAccessible(page);

  await eventually(() => drawnAt(page, "Ana")).toBeDefined();
  const near = await drawnAt(page, "Ana");
  await button(page, "Whole map").click();
  await eventually(async () => (await drawnAt(page, "Ana")).scale).toBeLessThan(near.scale);
  const whole = await drawnAt(page, "Ana");
  await button(page, "Follow Ana").click();
  await region(page, "Hero").getByText("Ana").waitFor();
  await eventually(async () => (await drawnAt(page, "Ana")).scale).toBeGreaterThan(whole.scale);
  await button(page, "Whole map").click();
  await eventually(() => drawnAt(page, "Ana")).toEqual(whole);
});

test("someone who finds a match full is told so, watches, and takes the seat that frees", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", seats: 1, bots: 0, autoStart: true });
  const ana = await seat(url, id, "Ana");
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ben");
  await page.getByText("This match is full").waitFor();
  expect(await button(page, "Take a seat").count()).toBe(0);

  ana.leave();
  await button(page, "Take a seat").click();
  await expectAccessible(page);
  await joinAs(page, "Ben", "Rogue");
  await region(page, "Hero").getByText("Ben").waitFor();
  await page.reload();
  await region(page, "Hero").getByText("Ben").waitFor();
  expect(await getSession(url, id)).toMatchObject({ players: 1, spectators: 0 });
});

test("the TV leaves bots for people, stays while they play, and lets go of a match that they abandon", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/tv`, { before: (opened) => opened.clock.install() });
  const poster = (hash) => page.getByRole("img", { name: `QR code for ${url}/#/${hash}`, exact: true });
  const nextPoll = () => Promise.all([page.waitForResponse("**/api/sessions"), page.clock.fastForward(4000)]);
  const comesToShow = (hash) =>
    eventually(async () => {
      await nextPoll();
      return poster(hash).count();
    }).toBe(1);
  await poster("").waitFor();
  await expectAccessible(page);
  await comesToShow((await createSession(url, { map: "open", bots: 2, autoStart: true, durationTicks: 6000 })).id);

  const quiet = await createSession(url, { map: "open", bots: 0, autoStart: true });
  const host = await seat(url, quiet.id, "Ana", "knight", quiet.hostToken);
  await comesToShow(quiet.id);
  await mapOf(page).waitFor();
  await expectAccessible(page);

  const busy = await createSession(url, { map: "open", bots: 0, autoStart: true });
  for (const name of ["Ben", "Cy"]) await seat(url, busy.id, name);
  for (let polls = 0; polls < 2; polls++) await nextPoll();
  expect(await poster(quiet.id).count()).toBe(1);

  host.send({ type: "pause", paused: true });
  await eventually(() => host.session.paused).toBe(true);
  host.close();
  await comesToShow(busy.id);
  await eventually(async () => (await getSession(url, quiet.id)).spectators).toBe(0);
});

test.each(["watch", "tv"])("at /%s the camera goes to two who meet, and leaves a loner out", async (screen) => {
  const { url } = await serve();
  const { id } = await createSession(url, {
    map: "open",
    seats: 60,
    bots: 0,
    seed: 1,
    autoStart: true,
    tickRate: 50,
    durationTicks: 9000,
  });
  const players = [await seat(url, id, "Ana"), await seat(url, id, "Ben"), await seat(url, id, "Cy")];
  const page = await open(`${url}/#/${id}/${screen}`, { before: recordDrawing });
  const isInShot = async (name) => {
    const [at, { width, height }] = [await drawnAt(page, name), await mapOf(page).boundingBox()];
    return at !== undefined && at.x > 0 && at.x < width && at.y > 0 && at.y < height;
  };
  const shown = () => Promise.all(players.map(({ me }) => isInShot(me.name)));
  await eventually(async () => (await shown()).toSorted()).toEqual([false, false, true]);
  const atFirst = await shown();
  const [walker, other] = players.filter((_, index) => !atFirst[index]);
  const beside = tileBeside(other.me, walker.me);
  walker.goto(beside.row, beside.col);
  await eventually(shown).toEqual(atFirst.map((was) => !was));
});
