import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cleanRuns } from "../../../server/pool/replay-names.ts";
import { NameFilter } from "../../../server/session/name-filter.ts";
import { BOT_NAMES } from "../../../shared/content/bot-names.ts";
import { writeReplay } from "../../../shared/formats/replay.ts";
import { parseReplay } from "../../../shared/index.ts";
import { SUNKEN_KEEP } from "../../../shared/modes/dungeon/sunken-keep.ts";
import { admin } from "../../support/admin.ts";
import { call } from "../../support/http.ts";
import { table } from "../../support/table.ts";

test("a blocked name and its look-alikes are refused at every door, until it is unblocked", async () => {
  const { url, join, watch, open, hostToken } = await table();
  const [host, spectator] = [await join("Ana", { hostToken }), await watch()];
  const { body: blocked } = await admin(url, "POST /blocked-names", { name: "Rude" });
  expect((await admin(url, "POST /blocked-names", { name: " Rude" })).body).toEqual(blocked);
  expect((await admin(url, "GET /blocked-names")).body).toEqual([blocked]);
  for (const name of ["rude", "Rud\u0435", "Ru\u200bde", "R.ü.d.e"]) {
    for (const type of ["join", "queue"]) {
      expect(await spectator.refusalOf({ type, name, class: "knight" })).toBe("name-taken");
    }
    expect(await (await open()).refusalOf({ type: "watch", name })).toBe("name-taken");
  }
  for (const [kind, text] of Object.entries({
    ruleset: "name: RUDE",
    dungeon: SUNKEN_KEEP.replace("The Sunken Keep", "rude"),
  })) {
    expect((await call(url, "/api/sessions", { body: { [kind]: text } })).body.code).toBe(`bad-${kind}`);
    expect(await host.refusalOf({ type: "configure", [kind]: text })).toBe(`bad-${kind}`);
  }
  await host.say({ type: "start" });
  const character = { name: "Rude", hp: 1, xp: 0, weapon: "Stick", damage: 1 };
  expect(await host.refusalOf({ type: "addCharacter", character })).toBe("name-taken");
  expect(await host.refusalOf({ type: "setCharacters", characters: [character] })).toBe("name-taken");
  expect((await join("Prudence")).welcome.you).not.toBeNull();

  expect((await admin(url, `DELETE /blocked-names/${blocked.id}`)).status).toBe(204);
  expect((await admin(url, `DELETE /blocked-names/${blocked.id}`)).status).toBe(404);
  expect((await join("Rude")).welcome.you).not.toBeNull();
  for (const name of ["", "\u2800", "a\0b", "x".repeat(201), 7, `Bot ${BOT_NAMES[0]} 2`, `Bot_${BOT_NAMES[0]}2`]) {
    expect((await admin(url, "POST /blocked-names", { name })).status).toBe(400);
  }
});

test("a block ignores accents and punctuation, but not the marks that make letters, nor a name of only symbols", () => {
  const names = new NameFilter(["Rudeword", "💩", "!!!", "かき", "कम", "мои", "Νίκος"]);
  const same = ["Rudewörd", "Rudewørd", "Rudew\u04e7rd", "Rude word", "Rude_word", "R.u.d.e.w.o.r.d", "RUDEWORD!"];
  expect([...same, "💩", "か・き", "Νικος"].filter((name) => !names.blocks(name))).toEqual([]);
  expect(["Rudewords", "🙂", "???", "かぎ", "काम", "мой"].filter((name) => names.blocks(name))).toEqual([]);
});

test.each(["v1", "v2"])("a replay of release %s loses a name, and nothing else", (release) => {
  const file = readFileSync(new URL(`../../fixtures/${release}/match.tilefray`, import.meta.url));
  const { match, moments } = parseReplay(file).value;
  const frames = file.subarray(file.indexOf("\n", file.indexOf("{")) + 1);
  const names = new NameFilter(match.standings.map(({ name }) => name));
  const [cleaned] = cleanRuns([frames], names);
  const after = parseReplay(writeReplay(match, cleaned)).value;
  expect(JSON.stringify([...after.moments()])).toBe(JSON.stringify(names.clean([...moments()])));
  expect(cleanRuns([cleaned], names)).toEqual([null]);
});
