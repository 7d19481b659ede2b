import type { SessionChanges } from "../../shared/protocol/api.ts";
import { type ConfigureOptions, configure, messagesOf } from "./configure.ts";
import type { Connection as PlayingConnection } from "./connection.ts";
import * as enter from "./enter.ts";

// The ways in that programs use. The page uses those of enter.ts, to keep `configure` out of its first script.

export interface Connection extends PlayingConnection {
  /** For the host, between matches. It resolves once `session` and `view` show the change, or rejects with the cause. */
  configure(changes: SessionChanges, options?: ConfigureOptions): Promise<void>;
}

/** Takes a seat. If none is left you watch, and `you` is null. */
export const join = withConfigure(enter.join);
export const watch = withConfigure(enter.watch);
/** Takes back the hero that a token was given for. */
export const resume = withConfigure(enter.resume);

function withConfigure<Given extends unknown[]>(
  wayIn: (...given: Given) => Promise<PlayingConnection>,
): (...given: Given) => Promise<Connection> {
  return async (...given) => {
    const connection = await wayIn(...given);
    /** The server holds one set of parts for a socket, so a change waits for any before it that has large files. */
    let ahead: Promise<void> | null = null;
    return Object.assign(connection, {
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
