import { expect, test } from "vitest";
import {
  gathering,
  quickMatch,
  sessionToPlay,
  whyNoSeat,
} from "../../../../../client/browser/features/matchmaking/matchmaking.ts";
import { sessionToShow } from "../../../../../client/browser/features/tv/session-to-show.ts";

const session = (id, facts) => ({
  id,
  mode: "arena",
  phase: "playing",
  players: 1,
  present: 1,
  paused: false,
  spectators: 0,
  seats: 8,
  locked: false,
  modifiers: [],
  rulesName: null,
  map: "random",
  teams: 0,
  botLevel: "easy",
  tickRate: 10,
  ...facts,
});

const NEWCOMER = { seasoned: false };
const WINNER = { seasoned: true };

test("Play picks the running arena with the most people", () => {
  expect(
    sessionToPlay([session("A"), session("B", { present: 5, map: "canyon" }), session("C", { players: 7 })], WINNER).id,
  ).toBe("B");
});

test.each([
  { mode: "dungeon" },
  { phase: "lobby" },
  { phase: "finished" },
  { locked: true },
  { players: 8 },
  { present: 0 },
  { paused: true },
  { hasPassword: true },
  { map: "open" },
  { map: "custom" },
  { rulesName: "Bog night" },
  { teams: 2 },
  { modifiers: ["giants"] },
  { botLevel: "hard" },
  { tickRate: 60 },
])("Play passes over a session with %o", (facts) =>
  expect(sessionToPlay([session("A", facts)], WINNER)).toBeUndefined(),
);

test("Play goes back to the player's own seat, though that match is full, locked and empty", () => {
  const sessions = [session("A", { present: 5 }), session("B", { players: 8, present: 0, locked: true })];
  expect(sessionToPlay(sessions, WINNER, (code) => code === "B").id).toBe("B");
});

test("Play gives easy bots to one who has never won, and normal ones after that", () => {
  const sessions = [session("A"), session("B", { botLevel: "normal", present: 3 })];
  expect([sessionToPlay(sessions, NEWCOMER).id, quickMatch(NEWCOMER).botLevel]).toEqual(["A", "easy"]);
  expect([sessionToPlay(sessions, WINNER).id, quickMatch(WINNER).botLevel]).toEqual(["B", "normal"]);
});

test("the TV prefers a running match to a fuller lobby, and stays put among equals", () => {
  const sessions = [session("A", { phase: "lobby", present: 6 }), session("B"), session("C")];
  expect(sessionToShow(sessions, "A").id).toBe("B");
  expect(sessionToShow(sessions, "C").id).toBe("C");
});

const BOTS_ONLY = { players: 0, present: 0 };

test.each([{}, { phase: "lobby" }, { phase: "finished" }])("the TV prefers people in %o to bots", (facts) => {
  expect(sessionToShow([session("A", BOTS_ONLY), session("B", facts)], "A").id).toBe("B");
});

test.each([{ present: 0 }, { ...BOTS_ONLY, paused: true }, { ...BOTS_ONLY, phase: "finished" }, { hasPassword: true }])(
  "the TV would sooner show nothing than %o",
  (facts) => expect(sessionToShow([session("A", facts)], "A")).toBeUndefined(),
);

test("a newcomer's lobby has easy foes, but not easy companions", () => {
  expect(gathering({ mode: "arena" }, NEWCOMER)).toEqual({ mode: "arena", botLevel: "easy", public: false });
  expect(gathering({ mode: "dungeon" }, NEWCOMER)).toEqual({ mode: "dungeon", public: false });
});

test.each([
  ["a bot would give its seat up", {}, null],
  ["the queue would take the last seat", { queue: [{ name: "Ben" }] }, "This match is full."],
  ["a match with one life has closed", { closed: true }, "This match is closed until its end."],
])("a newcomer is told rightly whether there is a seat, when %s", (_case, changes, why) => {
  expect(whyNoSeat({ capacity: 2, seats: [{ bot: false }, { bot: true }], queue: [], ...changes })).toBe(why);
});

test("Play puts a newcomer only into the first objective, and others into any that is going round", () => {
  const banner = { objective: "banner", teams: 2, rotate: true, present: 5 };
  const sessions = [session("A", banner), session("B", { objective: "shrine", phase: "lobby", countingDown: true })];
  expect(sessionToPlay(sessions, { ...NEWCOMER, onlyObjective: "shrine" }).id).toBe("B");
  expect(sessionToPlay(sessions, NEWCOMER).id).toBe("A");
});
