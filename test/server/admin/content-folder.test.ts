import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { ADMIN_TOKEN, admin } from "../../support/admin.ts";
import { scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { CRYPT, contentFolder, mapOf, ownMaps, submit } from "../../support/content.ts";
import { call } from "../../support/http.ts";
import { endMatch, eventually } from "../../support/people.ts";
import { launchServer } from "../../support/process.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const problemsOf = async (url) => (await admin(url, "GET /content")).body[0].problems;
const tilesOf = (socket) => socket.view.rooms[0].tiles;

test("files are offered however they were saved, strays are passed over, and every other file is named", async () => {
  const strays = [".DS_Store", "._a.txt", "Thumbs.db", "desktop.ini", ".a.txt.swp", "a.txt~", "#a.txt#", "a.txt.bak"];
  const { path } = contentFolder({
    ...Object.fromEntries([...strays, "README.txt", "4913", "old/a.txt"].map((name) => [`Maps/${name}`, "\0?"])),
    "Maps/I\u0302le Perdue.TXT": `\uFEFF${mapOf("D").replaceAll("\n", "\r\n")}`,
    "Maps/twin-peaks.txt": Buffer.from(`\uFEFF${mapOf("V")}`, "utf16le"),
    "Maps/Colosseum.txt": mapOf("L"),
    "Maps/broken.txt": "LLL\nLXL\nLLL\n",
    "Maps/huge.txt": "L".repeat(200_000),
    "Maps/letter.rtf": "{\\rtf1}",
    "Maps/twin-peaks.txt.txt": mapOf("L"),
    "dungeons/crypt.YAML.txt": CRYPT,
    "rules/calm.yml": "name: Calm\n",
    "loose.txt": mapOf("L"),
    "README.txt": "Our maps",
  });
  const { url } = await stoppedClockServer({ content: path });
  const { maps, dungeons, rulesets } = (await call(url, "/api/content")).body;
  expect([...maps.slice(-2), ...dungeons, ...rulesets].map(({ name, title }) => [name, title])).toEqual([
    ["île-perdue", "Île Perdue"],
    ["twin-peaks", "Twin peaks"],
    ["crypt", "The Crypt"],
    ["calm", "Calm"],
  ]);
  expect((await problemsOf(url)).map(({ file, line, message }) => [file, line, message])).toEqual([
    ["loose.txt", null, expect.stringContaining("subfolder maps, dungeons or rules")],
    ["Maps/Colosseum.txt", null, expect.stringContaining("belongs to a built-in map")],
    ["Maps/broken.txt", 2, expect.stringContaining('"X" is no tile')],
    ["Maps/huge.txt", null, expect.stringContaining("128 KiB")],
    ["Maps/letter.rtf", null, expect.stringContaining("plain text")],
    ["Maps/twin-peaks.txt.txt", null, expect.stringContaining("belongs to Maps/twin-peaks.txt")],
  ]);

  const { id, hostToken } = await createSession(url, { map: "Île Perdue", ruleset: "calm" });
  const ana = await doorsOf(url, id).join("Ana", { hostToken });
  expect(ana.session).toMatchObject({ map: "île-perdue", mapTitle: "Île Perdue", rulesName: "Calm" });
  const refusal = await call(url, "/api/sessions", { body: { dungeon: "crpyt" } });
  expect(refusal.body).toEqual({ code: "bad-dungeon", message: expect.stringContaining('the nearest is "crypt"') });
});

test("a host changes the game by name, and a change of the folder shows but leaves the session alone", async () => {
  const { path, write } = contentFolder({ "maps/a.txt": mapOf("D"), "dungeons/crypt.yaml": CRYPT });
  const { url, clock, hostToken, join: joinAs } = await table({ map: "a" }, { content: path });
  const ana = await joinAs("Ana", { hostToken });
  const change = async (changes, check) => {
    await ana.say({ type: "configure", ...changes });
    await eventually(clock, () => check(ana.session));
  };
  const shows = (check) =>
    until(async () => {
      clock.advance(250);
      return check(await ownMaps(url));
    });
  write("maps/a.txt", mapOf("V"));
  await shows(({ a }) => a?.[0].startsWith("V"));
  await change({ teams: 2 }, ({ teams }) => teams === 2);
  expect([ana.session.map, tilesOf(ana)[0][0]]).toEqual(["a", "D"]);
  await change({ map: mapOf("L") }, ({ map, mapTitle }) => map === "custom" && !mapTitle);
  await change({ map: "a" }, ({ map }) => map === "a" && tilesOf(ana)[0][0] === "V");
  await change({ dungeon: "crypt" }, ({ dungeonName, map }) => dungeonName === "The Crypt" && map === null);

  rmSync(path, { recursive: true });
  await shows(({ a }) => !a);
  expect(await problemsOf(url)).toMatchObject([{ file: "", message: "it does not exist" }]);
  write("maps/b.txt", mapOf("L"));
  await shows(({ b }) => b);
  expect(await problemsOf(url)).toEqual([]);
});

test("a match, a cup's offer and an accepted map outlast kill -9 and the loss of the files", async () => {
  const { path } = contentFolder({ "maps/dunes.txt": mapOf("D"), "maps/broken.txt": "LLL\nLXL\nLLL\n" });
  const args = ["--port", 0, "--data", scratchFolder(), "--content", path, "--cup-vote-ms", 600_000];
  const serve = async () => {
    const server = await launchServer(TILEFRAY, args, { env: { ...process.env, TILEFRAY_ADMIN_TOKEN: ADMIN_TOKEN } });
    onTestFinished(() => server.stop());
    return server;
  };
  const first = await serve();
  const match = await createSession(first.url, { map: "dunes", autoStart: true });
  const cup = await createSession(first.url, { cup: 3, autoStart: true });
  const ana = await doorsOf(first.url, cup.id).join("Ana", { hostToken: cup.hostToken });
  await endMatch(ana);
  const offer = ana.session.cup.vote.offers.findIndex(({ mapTitle }) => mapTitle === "Dunes");
  expect(Object.keys(ana.session.cup.vote.offers[offer])).not.toContain("tiles");
  await admin(first.url, `POST /submissions/${(await submit(first.url, "Lava", mapOf("V"))).body.id}/accept`);
  await first.stop();
  rmSync(join(path, "maps"), { recursive: true });

  const { url } = await serve();
  expect(Object.keys(await ownMaps(url))).toEqual(["lava"]);
  expect(tilesOf(await doorsOf(url, match.id).watch())[0]).toBe("D".repeat(12));
  const bo = await doorsOf(url, cup.id).join("Bo", { hostToken: cup.hostToken });
  await bo.say({ type: "vote", offer }, { type: "rematch" });
  await until(() => bo.session.map === "dunes" && tilesOf(bo)[0] === "D".repeat(12));
});
