export const TICK_RATE = 10;
export const TICK_MS = 1000 / TICK_RATE;

/** Any sooner, and a window would measure V8's compilers. */
export const WARM_UP_SECONDS = 60;

/** No match ends while it is measured, and a tick's number fits Colyseus's 16 bits. */
const DURATION_TICKS = 60_000;

/** A session's match, as every server sets it up. */
export function setupOf(seed, seats) {
  return { mode: "arena", seed, seats, durationTicks: DURATION_TICKS, map: "random" };
}

/** In the order of a run. The floor comes after Tilefray, whose frame size it copies. */
export const SERVERS = ["tilefray", "colyseus", "floor"];

const AUDIENCE = { sessions: 1, players: 64, spectators: 1000 };

/** A shape counts players and spectators for each session. */
export const SCENARIOS = {
  A: {
    title: "100 sessions of 8 players",
    shape: { sessions: 100, players: 8, spectators: 0 },
    targets: { cpuVsColyseus: 0.55, timesFewerBytes: 2.5 },
  },
  "B-unbatched": {
    title: "64 players and 1,000 spectators",
    shape: { ...AUDIENCE, unbatched: true },
    targets: { cpuVsColyseus: 0.6, timesFewerBytes: 2.5 },
  },
  B: {
    title: "the same, with two ticks in one write for spectators",
    shape: AUDIENCE,
    targets: {},
  },
  C: {
    title: "200 players in one session",
    shape: { sessions: 1, players: 200, spectators: 0 },
    targets: { cpuVsColyseus: 0.5, timesFewerBytes: 2.5 },
  },
};

export function connectionsOf({ sessions, players, spectators }) {
  return sessions * (players + spectators);
}
