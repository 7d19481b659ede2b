import { expect, test } from "vitest";
import { codeIn, hashOf, parseRoute } from "../../../../client/browser/lib/routes.ts";

test.each([
  ["#/", { page: "front" }],
  ["#/create", { page: "create" }],
  ["#/create/drawn", { page: "create", drawn: true }],
  ["#/editor", { page: "editor" }],
  ["#/K7QM2X", { page: "play", code: "K7QM2X" }],
  ["#/K7QM2X/watch", { page: "watch", code: "K7QM2X" }],
  ["#/K7QM2X/tv", { page: "tv", code: "K7QM2X" }],
  ["#/tv", { page: "tv" }],
  ["#/replay", { page: "replay" }],
  ["#/replay/aB3_x/120", { page: "replay", matchId: "aB3_x", tick: 120 }],
  ["#/replay/aB3_x/120/7", { page: "replay", matchId: "aB3_x", tick: 120, hero: 7 }],
  ["#/replay/aB3_x/0/7", { page: "replay", matchId: "aB3_x", hero: 7 }],
  ["#/replay/aB3_x/120/7/try", { page: "replay", matchId: "aB3_x", tick: 120, hero: 7, offer: "try" }],
  ["#/replay/aB3_x/0/7/turn?pass=p", { page: "replay", matchId: "aB3_x", hero: 7, offer: "turn", pass: "p" }],
  ["#/replay/aB3_x?pass=p-Q_9", { page: "replay", matchId: "aB3_x", pass: "p-Q_9" }],
  ["#/replay/aB3_x/120/7?pass=a%2Fb%2B", { page: "replay", matchId: "aB3_x", tick: 120, hero: 7, pass: "a/b+" }],
])("%s and its route give each other", (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
  expect(hashOf(route)).toBe(hash);
});

test.each(["#/K7QM2X/dance", "#/%3Cb%3E"])("%s leads nowhere", (hash) => {
  expect(parseRoute(hash)).toBeNull();
});

test.each([" k7qm2x ", "K7Q-M2X", "https://example.org/game/#/K7QM2X/watch"])("the code is found in %j", (typed) => {
  expect(codeIn(typed)).toBe("K7QM2X");
});
