import type { EmoteName, SignalName } from "../../shared/content/signals.ts";
import type { SessionChanges } from "../../shared/protocol/api.ts";
import { type ConfigureOptions, configure, messagesOf } from "./configure.ts";
import type { Connection as PlayingConnection } from "./connection.ts";
import * as enter from "./enter.ts";

// The ways in that programs use. The page uses those of enter.ts, to keep these additions out of its first script.

export interface Connection extends PlayingConnection {
  /** For the host, between matches. It resolves once `session` and `view` show the change, or rejects with the cause. */
  configure(changes: SessionChanges, options?: ConfigureOptions): Promise<void>;
  /** Puts a signal on a tile, for your team. */
  signal(signal: SignalName, row: number, col: number): void;
  emote(emote: EmoteName): void;
  /** Says a line to the team that you are on now. If it has to wait, and you are moved meanwhile, it is refused. */
  sayToTeam(text: string): void;
  /** In a try, between its matches: changes to a hero that a bot plays. The answer is a `welcome` or an `error`. */
  takeHero(hero: number): void;
  /** For the host of a try, at any time: goes back to its moment. */
  tryAgain(options?: { countdown?: boolean }): void;
}

/** Takes a seat. If none is left you watch, and `you` is null. */
export const join = withAdditions(enter.join);
export const watch = withAdditions(enter.watch);
/** Takes back the hero that a token was given for. */
export const resume = withAdditions(enter.resume);

function withAdditions<Given extends unknown[]>(
  wayIn: (...given: Given) => Promise<PlayingConnection>,
): (...given: Given) => Promise<Connection> {
  return async (...given) => {
    const connection = await wayIn(...given);
    /** The server holds one set of parts for a socket, so a change waits for any before it that has large files. */
    let ahead: Promise<void> | null = null;
    return Object.assign(connection, {
      signal: (signal: SignalName, row: number, col: number) => connection.send({ type: "signal", signal, row, col }),
      emote: (emote: EmoteName) => connection.send({ type: "emote", emote }),
      takeHero: (hero: number) => connection.send({ type: "takeHero", hero }),
      tryAgain: ({ countdown }: { countdown?: boolean } = {}) => connection.send({ type: "tryAgain", countdown }),
      sayToTeam(text: string): void {
        const team = connection.session?.seats.find(({ id }) => id === connection.you)?.team;
        connection.send({ type: "chat", text, team: team || true });
      },
      configure(changes: SessionChanges, options?: ConfigureOptions): Promise<void> {
        const send = (): Promise<void> => configure(connection, changes, options);
        const done = ahead ? ahead.then(send) : send();
        const settle = (): void => {
          if (ahead === settled) ahead = null;
        };
        // This also keeps a refusal from ending a program that does not await it, and listens for `error` instead.
        const settled = done.then(settle, settle);
        if (ahead || messagesOf(changes).parts.length > 0) ahead = settled;
        return done;
      },
    });
  };
}
