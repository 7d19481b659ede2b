import { expect, test } from "vitest";
import { createSession, listSessions } from "../../client/connection/index.ts";
import { ARENA_RULES } from "../../shared/modes/arena/rules.ts";
import { clickTile, drawingsOf, longerWay, recordDrawing } from "./canvas.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  region,
  seat,
  serve,
  shownHp,
  useChromium,
} from "./support.ts";

const open = useChromium();

test("two players meet and battle, and they and a spectator see the same HP", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, { map: "open", seats: 4, bots: 0, seed: 1, autoStart: true });
  const host = await seat(url, id, "Host", "wizard", hostToken);
  const ana = await open(`${url}/#/${id}`, { before: recordDrawing });
  await expectAccessible(ana);
  await joinAs(ana, "Ana", "Knight");
  const ben = await open(`${url}/#/${id}`);
  await joinAs(ben, "Ben", "Rogue");
  const spectator = await open(`${url}/#/${id}/watch`);
  await Promise.all([ana, ben, spectator].map((page) => mapOf(page).waitFor()));

  // The host pauses at the first blow between the two, so that all three pages can be read at one tick.
  const firstBlow = new Promise((resolve) => {
    const stop = host.on("view", (_, events) => {
      const blow = events.find(
        ({ type, attacker, target }) => type === "hit" && ![attacker, target].includes(host.you),
      );
      if (!blow) return;
      stop();
      host.send({ type: "pause", paused: true });
      // A hero shows one number, for all that it has lost in a tick.
      const blows = events.filter(({ target, damage }) => target === blow.target && damage !== undefined);
      resolve(blows.reduce((sum, { damage }) => sum + damage, 0));
    });
  });
  await eventually(() => host.view.units.filter((unit) => unit.shieldedUntil < host.view.tick).length).toBe(3);
  await clickTile(ana, host.view, heroNamed(host, "Ben"));
  const damage = await firstBlow;
  await Promise.all([ana, ben, spectator].map((page) => page.getByText("The host has paused").waitFor()));

  for (const name of ["Ana", "Ben"]) expect(heroNamed(host, name).hp).toBeLessThan(heroNamed(host, name).maxHp);
  const hp = Object.fromEntries(host.view.units.map((unit) => [`${unit.name}'s HP`, unit.hp]));
  for (const page of [ana, ben, spectator]) await eventually(() => shownHp(page)).toEqual(hp);
  const texts = (await drawingsOf(ana)).flatMap((drawing) => Object.keys(drawing.texts));
  expect(texts.map(Number.parseFloat)).toContain(damage);
});

test("Play starts a match with bots when nobody is there, and the next visitor joins it", async () => {
  const { url } = await serve();
  const first = await open(url);
  await first.getByLabel("Your name").fill("Ana");
  await button(first, "Play").click();
  await mapOf(first).waitFor();
  const second = await open(url);
  await button(second, "Play").click();
  await mapOf(second).waitFor();

  expect(await listSessions(url)).toMatchObject([
    { id: codeOf(first), phase: "playing", players: 2, botLevel: "easy" },
  ]);
  const { view } = await observe(url, codeOf(second));
  expect(view.units.filter(({ bot }) => bot).length).toBeGreaterThan(2);
  expect(view.rooms[0].tiles.join("")).toContain("#");
  await first.goto(url);
  expect(await first.getByLabel("Your name").inputValue()).toBe("Ana");
});

test("a visitor goes from the front page through a lobby and a match to a rematch", async () => {
  const { url } = await serve();
  const page = await open(url);
  for (const { title, skill, secondSkill } of Object.values(ARENA_RULES.classes)) {
    const [first, second] = [skill, secondSkill].map((name) => ARENA_RULES.skills[name].title);
    const card = page.getByRole("radio", { name: new RegExp(`^${title}.*Strongest on.*${first}.*${second}`) });
    await card.waitFor({ state: "attached" });
  }
  await page.getByLabel("Your name").fill("Ana");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Create a match" }).click();
  await page.getByText("More options").click();
  await page.getByLabel("Seats").fill("6");
  await page.getByLabel("Bots fill up to").fill("3");
  await page.getByLabel("Minutes").fill("1");
  await expectAccessible(page);
  // The shortest match that the form offers is played at six times the pace.
  await page.route("**/api/sessions", (route) => {
    route.continue({ postData: { ...route.request().postDataJSON(), tickRate: 60 } });
  });
  await button(page, "Create").click();

  await page.getByRole("radio", { name: /^Wizard/ }).check();
  const link = `${url}/#/${codeOf(page)}`;
  expect(await page.getByLabel("Link to play").inputValue()).toBe(link);
  await page.getByRole("img", { name: `QR code for ${link}` }).waitFor();
  await page.getByText("3 of 6").waitFor();
  await page.getByText("Wizard · you · host").waitFor();
  await expectAccessible(page);
  const observer = await observe(url, codeOf(page));
  await button(page, "Start").click();

  await page.getByText("Match 1 · Final result").waitFor();
  expect(observer.view.tick).toBe(600);
  const { standings } = observer.session.result;
  expect(await page.getByRole("list", { name: "Podium" }).locator("b").allTextContents()).toEqual(
    standings.map(({ name }) => name),
  );
  await expectAccessible(page);
  await button(page, "Rematch").click();

  await page.getByText("Match 2 · Final result").waitFor();
  expect(page.url()).toBe(link);
  for (const { name, wins, points } of observer.session.seats) {
    const cells = await page.getByRole("row", { name }).getByRole("cell").allTextContents();
    expect(cells.slice(-2)).toEqual([`${wins}`, `${points}`]);
  }
});

test("a reload in mid-match gives the same hero back, and it still obeys", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", seats: 4, bots: 0, autoStart: true });
  const observer = await observe(url, id);
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana");
  await eventually(() => heroNamed(observer, "Ana")).toBeDefined();
  const hero = heroNamed(observer, "Ana");
  const { arrow, sign } = longerWay(observer.view, hero);
  await mapOf(page).waitFor();
  await page.keyboard.press(arrow);
  await eventually(() => heroNamed(observer, "Ana").col).toBe(hero.col + sign);

  await page.reload();
  await region(page, "Hero").getByText("Ana").waitFor();
  // The page listens for keys from the frame after it is drawn.
  await page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
  await page.keyboard.press(arrow);
  await eventually(() => observer.view.units).toMatchObject([{ id: hero.id, col: hero.col + 2 * sign }]);
});

test("a fallen hero is told why in the server's numbers, and returns as the class chosen", async () => {
  const { url } = await serve();
  const { id, hostToken } = await createSession(url, {
    map: "open",
    seats: 4,
    bots: 0,
    seed: 1,
    autoStart: true,
    tickRate: 40,
  });
  const hunter = await seat(url, id, "Hunter", "knight", hostToken);
  const page = await open(`${url}/#/${id}`);
  await joinAs(page, "Ana", "Pyromancer");
  await mapOf(page).waitFor();

  const hits = [];
  hunter.on("view", (_, events) => {
    hits.push(...events.filter(({ type, attacker }) => type === "hit" && attacker === hunter.you));
    if (events.some(({ type }) => type === "death")) hunter.send({ type: "pause", paused: true });
  });
  // Ana walks on to the Knight's home ground, where the Knight wins.
  const { tiles } = hunter.view.rooms[0];
  const row = tiles.findIndex((letters, index) => index > 1 && letters.includes("L"));
  const home = { row, col: tiles[row].indexOf("L") };
  hunter.goto(home.row, home.col);
  await eventually(() => hunter.me).toMatchObject(home);
  await clickTile(page, hunter.view, home);

  const card = region(page, "Why you fell");
  await card.getByRole("heading", { name: "Hunter defeated you" }).waitFor();
  const [{ base, terrainFactor, homeBonus, victimFactor }] = hits;
  const terrain = Number((terrainFactor * homeBonus).toFixed(4));
  expect(await card.textContent()).toContain(`${base} × ${terrain} on Land × ${victimFactor} against Pyromancers`);
  await page.getByRole("log", { name: "Key events" }).getByText("Hunter defeated Ana.").waitFor({ state: "attached" });
  await expectAccessible(page);

  await card.getByRole("radio", { name: "Wizard" }).check();
  await eventually(() => hunter.session.seats.at(-1).class).toBe("wizard");
  hunter.send({ type: "pause", paused: false });
  await eventually(() => heroNamed(hunter, "Ana").class).toBe("wizard");
  await card.waitFor({ state: "detached" });
});
