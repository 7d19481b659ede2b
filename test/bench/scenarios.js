export const TICK_RATE = 10;
export const TICK_MS = 1000 / TICK_RATE;

/** In the order of a run. The floor comes after Tilefray, whose frame size it copies. */
export const SERVERS = ["tilefray", "colyseus", "floor"];

const AUDIENCE = { sessions: 1, players: 64, spectators: 1000 };

/** A shape counts players and spectators for each session. */
export const SCENARIOS = {
  A: {
    title: "100 sessions of 8 players",
    shape: { sessions: 100, players: 8, spectators: 0 },
    targets: { cpuVsColyseus: 0.7, cpuVsFloor: 1.4, timesFewerBytes: 2.5, memoryKb: 25 },
  },
  B: {
    title: "64 players and 1,000 spectators",
    shape: AUDIENCE,
    targets: { cpuVsColyseus: 0.5, cpuVsFloor: 1.15, timesFewerBytes: 5 },
  },
  "B-unbatched": {
    title: "the same, with one write a tick for spectators too",
    shape: { ...AUDIENCE, unbatched: true },
    targets: {},
  },
  C: {
    title: "200 players in one session",
    shape: { sessions: 1, players: 200, spectators: 0 },
    targets: { cpuVsColyseus: 0.65, cpuVsFloor: 1.4, timesFewerBytes: 5 },
  },
};

export function connectionsOf({ sessions, players, spectators }) {
  return sessions * (players + spectators);
}
