/** Each limit is also a flag and an environment variable of `tilefray serve`. */
export const LIMITS = {
  maxMessageBytes: { default: 16_384, about: "size of one socket message" },
  messagesPerSecond: { default: 100, about: "messages a socket; twice as many may come in a burst" },
  chatsPerMinute: { default: 60, about: "chat lines a person, in bursts of at most 5" },
  greetingSeconds: { default: 10, about: "time for a new socket to join, watch or resume" },
  maxBacklogBytes: { default: 262_144, about: "unsent bytes a socket, before it misses frames" },
  maxUploadBytes: { default: 1_048_576, about: "size of a request that creates a session, with its file" },
  workSeconds: { default: 10, about: "time to read one upload, or to pack one replay" },
  connectionsPerAddress: { default: 2000, about: "open sockets an address" },
  reconnectsPerMinute: { default: 3000, about: "sockets that an address may close, and still open more" },
  sessionsPerMinute: { default: 120, about: "new sessions an address" },
  guessesPerMinute: { default: 200, about: "unknown join codes an address" },
  passwordsPerMinute: { default: 10, about: "wrong passwords an address" },
  adminGuessesPerMinute: { default: 30, about: "wrong tokens for the console an address" },
  submissionsPerMinute: { default: 10, about: "tries to submit a map an address" },
  requestsPerMinute: { default: 6000, about: "API requests an address" },
  maxSessions: { default: 2000, about: "sessions a server" },
  maxHeapPercent: { default: 50, about: "share of the heap from which new sessions are refused" },
  maxTickPercent: { default: 60, about: "share of the time that ticks take, from which new sessions are refused" },
  maxSpectators: { default: 10_000, about: "spectators a server" },
  maxTickRate: { default: 200, about: "ticks a second that a session may ask for" },
  batchSpectatorsFrom: { default: 100, about: "spectators of one session from which they get two ticks in one write" },
  countdownMs: { default: 3000, about: "the countdown before a match that a page starts, in whole ticks" },
  cupVoteMs: { default: 15_000, about: "the vote between two matches of a cup" },
  abandonedSeconds: { default: 600, about: "time that a session lasts with no player or host connected" },
  maxUnsavedBytes: { default: 67_108_864, about: "replay data kept in memory while the store fails" },
  maxReplayMegabytes: { default: 1024, about: "disk for replays, past which the heaviest address loses its oldest" },
  keepDays: { default: 30, about: "time that finished matches and their replays are kept" },
} as const;

export type LimitName = keyof typeof LIMITS;
export type Limits = Record<LimitName, number>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

/** `ws` takes a size of 0 as no limit at all, and wraps one past 31 bits. */
export const HIGHEST_LIMIT = 2 ** 31 - 1;

export function limitsWith(chosen: Partial<Limits> = {}): Limits {
  const entries = LIMIT_NAMES.map((name) => {
    const value = chosen[name] ?? LIMITS[name].default;
    if (Number.isInteger(value) && value >= 1 && value <= HIGHEST_LIMIT) return [name, value];
    throw new RangeError(`The limit ${name} must be a whole number from 1 to ${HIGHEST_LIMIT}.`);
  });
  return Object.fromEntries(entries) as Limits;
}

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The last sentence of a refusal. Players read these, so it names no flag. */
export function limitNote(limits: Limits, name: LimitName): string {
  const most = limits[name];
  return `The limit is ${most}.`;
}
