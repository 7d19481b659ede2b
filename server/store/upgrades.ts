/** Stored data before it has been checked. Its shape is whatever its version's was. */
export type Stored = Record<string, unknown>;

interface Step {
  state(state: Stored): Stored;
  /** For every command: those that are queued in the state, and those of the ticks after it. */
  command?(command: Stored): Stored;
}

/**
 * The step at index n - 1 turns version n into version n + 1. A released step is never changed: a change to
 * `SessionState` or `Command` adds the next. The world has steps of its own, in `restoreWorld`.
 */
const STEPS: readonly Step[] = [
  {
    // Version 2 has teams, and bots of several levels.
    state(state) {
      const { options, seats } = state as { options: { setup: Stored }; seats: Stored[] };
      return {
        ...state,
        options: { ...options, setup: { ...options.setup, teams: 0 }, botLevel: "normal" },
        seats: seats.map((seat) => ({ ...seat, team: 0, nextTeam: null })),
      };
    },
  },
  {
    // Version 3 knows people by their keys, keeps chat and a queue, and may have a password.
    state(state) {
      const { seats } = state as { seats: Stored[] };
      return {
        ...state,
        seats: seats.map((seat) => ({ ...seat, keyHash: null, ready: false })),
        closedMatch: null,
        people: [],
        chat: [],
        spectatorChat: true,
        waiting: [],
        guard: null,
      };
    },
  },
  {
    // Version 4 remembers who has played in the match.
    state: (state) => ({ ...state, participants: [], countedTicks: 0 }),
  },
  {
    // Version 5 can keep bots from covering for absent players.
    state: (state) => ({ ...state, options: { ...(state.options as Stored), coverAbsent: true } }),
  },
  {
    // Version 6 may play the day's dungeon.
    state: (state) => ({
      ...state,
      options: { ...(state.options as Stored), daily: null },
      party: { people: 0, bots: 0 },
    }),
  },
  {
    // Version 7 lends the host's role, and knows who pays for its replays, who shares a browser, who may read its chat
    // and when each person played. It also names an arena's objective and map, which used to go without saying.
    state(state) {
      const { options, hostSeat } = state as { options: { setup: Stored }; hostSeat: number | null };
      const game = { map: options.setup.map ?? "open", objective: "shrine" };
      const setup = { ...options.setup, ...(options.setup.mode === "arena" ? game : { objective: null }) };
      const { seats, people, chat, participants } = state as Record<string, Stored[]>;
      const units = (state.world as { units?: Stored[] } | null)?.units;
      return {
        ...state,
        payer: "",
        options: { ...options, setup, matchmade: false },
        owner: { seat: hostSeat, keyHash: seats?.find(({ id }) => id === hostSeat)?.keyHash ?? null },
        standInTokenHash: null,
        seats: seats?.map((seat) => ({ ...seat, browser: null, takenAt: 0 })),
        people: people?.map((person) => ({ ...person, browsers: [] })),
        wasListed: (options as Stored).public,
        linesSaid: chat?.length,
        chatFrom: 0,
        earlyReaders: [],
        participants: participants?.map((one) => ({ ...one, playedFrom: one.joinedAt, playedUntil: one.joinedAt })),
        hadCharacters: units?.some((unit) => !unit.class && !unit.monster) ?? false,
      };
    },
  },
  {
    // Version 8 has modifiers, a countdown, and objectives that bring their own teams, count wins and take turns.
    state(state) {
      const { options, participants } = state as { options: { setup: Stored }; participants?: Stored[] };
      const setup = { ...options.setup, modifiers: [] };
      return {
        ...state,
        options: { ...options, setup, chosenTeams: options.setup.teams, rotate: false, countdown: false },
        countingDown: false,
        participants: participants?.map((one) => ({ ...one, wins: 0 })),
      };
    },
  },
  {
    // Version 9 may have a cup, handicaps, and teams' own chat.
    state: (state) => ({
      ...state,
      cup: null,
      handicaps: [],
      seats: (state.seats as Stored[] | undefined)?.map((seat) => ({ ...seat, teamChatFrom: 0 })),
    }),
  },
];

export const STATE_VERSION = STEPS.length + 1;

export function upgradeState(state: Stored, version: number): Stored {
  return STEPS.slice(version - 1).reduce((older, step) => step.state(older), state);
}

export function upgradeCommand(command: Stored, version: number): Stored {
  return STEPS.slice(version - 1).reduce((older, step) => step.command?.(older) ?? older, command);
}
