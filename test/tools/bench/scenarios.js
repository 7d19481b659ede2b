export const TICK_RATE = 10;
export const TICK_MS = 1000 / TICK_RATE;

/** Any sooner, and a window would measure V8's compilers. */
export const WARM_UP_SECONDS = 60;

/** The usual length of a match, which also times its offers of relics. */
export const MATCH_SECONDS = 300;

/** No match may end while it is measured, so those that are played for a few wins are played for a hundred. */
const GAMES = [
  { objective: "shrine" },
  { objective: "banner", ruleset: "settings: { banner: { captures: 100 } }" },
  { objective: "last-stand", ruleset: "settings: { last-stand: { rounds: 100 } }" },
  { objective: "turf" },
];

/** How many different matches the sessions of a scenario play. */
export const MATCHES = 3 * GAMES.length;

/** One of those, as every server sets it up. It is longer than usual only if it must last for more `seconds`. */
export function setupOf(index, seats, seconds) {
  const durationTicks = Math.max(MATCH_SECONDS, seconds) * TICK_RATE;
  return { mode: "arena", ...GAMES[index % GAMES.length], seed: index + 1, seats, durationTicks, map: "random" };
}

/** In the order of a run. The floor comes after Tilefray, whose frame size it copies. */
export const SERVERS = ["tilefray", "colyseus", "floor"];

const AUDIENCE = { sessions: 1, players: 64, spectators: 1000 };

/** A shape counts players and spectators for each session. */
export const SCENARIOS = {
  A: {
    title: "100 sessions of 8 players",
    shape: { sessions: 100, players: 8, spectators: 0 },
    targets: { cpuVsColyseus: 0.5, timesFewerBytes: 2.7, orderToDiffVsColyseus: 1 },
  },
  "B-unbatched": {
    title: "64 players and 1,000 spectators",
    shape: { ...AUDIENCE, unbatched: true },
    targets: { cpuVsFloor: 1.15, timesFewerBytes: 2.7 },
  },
  B: {
    title: "the same, with two ticks in one write for spectators",
    shape: AUDIENCE,
    targets: {},
  },
  C: {
    title: "200 players in one session",
    shape: { sessions: 1, players: 200, spectators: 0 },
    targets: { cpuVsColyseus: 0.5, timesFewerBytes: 2.7 },
  },
};

export function connectionsOf({ sessions, players, spectators }) {
  return sessions * (players + spectators);
}
