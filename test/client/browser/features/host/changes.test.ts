import { expect, onTestFinished, test } from "vitest";
import { inMode } from "../../../../../client/browser/features/create/match-request.ts";
import { changesOf, choicesIn, earlierChoicesIn } from "../../../../../client/browser/features/host/changes.ts";
import { noteGame } from "../../../../../client/browser/state/earlier-games.ts";
import { createSession, watch } from "../../../../../client/connection/index.ts";
import { MAPS } from "../../../../../shared/content/maps.ts";
import { MODIFIER_NAMES } from "../../../../../shared/content/modifiers.ts";
import { startTestServer } from "../../../../support/server.ts";

const SCENARIO = "1 2\nVV\n2\nP 0 0\nW 0 1\n2\n_L\n__\n";
const RULES = "name: Ours\n";
const [{ text: MAP }] = Object.values(MAPS);

/** Sends the form of a session made from `request`, after `edit`. Returns the session and its view, before and after. */
async function sendForm(request, edit = (choices) => choices) {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const { id, hostToken } = await createSession(server.url, request);
  const host = await watch(server.url, id, { hostToken });
  onTestFinished(() => host.close());
  const before = { session: host.session, rooms: host.view.rooms };
  const answer = new Promise((resolve, reject) => {
    host.on("view", resolve);
    host.on("error", reject);
  });
  await host.configure(changesOf(edit(choicesIn(host.session)), host.session));
  await answer;
  return { before, after: { session: host.session, rooms: host.view.rooms } };
}

test.each([
  ["a map file, house rules and a password", { map: MAP, ruleset: RULES, password: "x", teams: 3, public: false }],
  ["an odd speed and length", { tickRate: 7, durationTicks: 100 }],
  ["no stand-ins", { coverAbsent: false }],
  ["a generated dungeon", { rooms: 5 }],
  ["a scenario", { scenario: SCENARIO }],
])("a form that is left alone changes nothing in a session with %s", async (_, request) => {
  const { before, after } = await sendForm(request);
  expect(after).toEqual(before);
});

test("a trip through the dungeon keeps the arena's objective, its modifiers and the teams that were chosen", async () => {
  const chosen = { objective: "banner", modifiers: MODIFIER_NAMES.slice(0, 1), teams: 0 };
  const { before, after } = await sendForm({ ...chosen, map: "open" }, (choices) =>
    inMode("dungeon", choices, choices, 1),
  );
  expect([before.session.teams, after.session.mode]).toEqual([2, "dungeon"]);
  noteGame(before.session, before);
  expect(earlierChoicesIn(after.session)).toMatchObject([{ mode: "arena", ...chosen }]);
});

test("what is no longer kept is removed", async () => {
  const request = { map: MAP, ruleset: RULES, password: "x" };
  const { after } = await sendForm(request, (choices) => ({ ...choices, kept: [] }));
  expect(after.session).toMatchObject({ map: "random", rulesName: null, invitation: null });
});

test("another mode keeps the house rules and the password, and seats all the players", async () => {
  const request = { map: MAP, ruleset: RULES, password: "x", teams: 2 };
  const { before, after } = await sendForm(request, (choices) => inMode("classic", choices, choices, 11));
  const { invitation } = before.session;
  expect(after.session).toMatchObject({ mode: "classic", rulesName: "Ours", invitation, capacity: 11, teams: 0 });
});

test("minutes are counted at the session's own speed", async () => {
  const { after } = await sendForm({ tickRate: 7 }, (choices) => ({ ...choices, minutes: 2 }));
  expect(after.session.durationTicks).toBe(2 * 60 * 7);
});

test("an arena's easy bots do not become a dungeon's companions", async () => {
  const { after } = await sendForm({ botLevel: "easy" }, (choices) => inMode("dungeon", choices, choices, 1));
  expect(after.session).toMatchObject({ mode: "dungeon", botLevel: "normal" });
});
