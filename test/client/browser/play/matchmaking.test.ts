import { expect, test } from "vitest";
import { sessionToPlay, sessionToShow } from "../../../../client/browser/play/matchmaking.ts";

const session = (id, facts) => ({
  id,
  mode: "arena",
  phase: "playing",
  players: 1,
  spectators: 0,
  seats: 8,
  locked: false,
  ...facts,
});

test("Play picks the running arena with the most people", () => {
  expect(sessionToPlay([session("A"), session("B", { players: 5 }), session("C", { players: 2 })]).id).toBe("B");
});

test.each([
  { mode: "dungeon" },
  { phase: "lobby" },
  { phase: "finished" },
  { locked: true },
  { players: 8 },
  { players: 0 },
])("Play passes over a session with %o", (facts) => expect(sessionToPlay([session("A", facts)])).toBeUndefined());

test("the TV prefers a running match to a fuller lobby, and stays put among equals", () => {
  const sessions = [session("A", { phase: "lobby", players: 6 }), session("B"), session("C")];
  expect(sessionToShow(sessions, "A").id).toBe("B");
  expect(sessionToShow(sessions, "C").id).toBe("C");
});
