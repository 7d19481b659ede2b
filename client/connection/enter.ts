import type { HeroClass } from "../../shared/content/heroes.ts";
import type { Credentials, Greeting } from "../../shared/protocol/messages.ts";
import { Connection, type ConnectOptions } from "./connection.ts";

// `join`, `watch` and `resume` resolve once the first snapshot has arrived, or reject with a TilefrayError.

export interface WatchOptions extends ConnectOptions, Credentials {
  /** A spectator needs one to chat. */
  name?: string;
}

export interface JoinOptions extends WatchOptions {
  name: string;
  class: HeroClass;
  /** Rejects with `seat-in-use`, and does not take over, if the key's seat is being played elsewhere. */
  ask?: boolean;
  /** Only in a try: the id of the hero to take over. */
  hero?: number;
}

/** Takes a seat. If none is left you watch, and `you` is null. */
export function join(server: string, id: string, options: JoinOptions): Promise<Connection> {
  return enter(server, id, { ...options, type: "join" }, options);
}

export function watch(server: string, id: string, options: WatchOptions = {}): Promise<Connection> {
  return enter(server, id, { ...options, type: "watch" }, options);
}

/** Takes back the hero that a token was given for. */
export function resume(server: string, id: string, token: string, options: ConnectOptions = {}): Promise<Connection> {
  return enter(server, id, { type: "resume", token }, options);
}

function enter(server: string, id: string, greeting: Greeting, options: ConnectOptions): Promise<Connection> {
  return new Promise((resolve, reject) => {
    const connection = new Connection(server, id, greeting, options);
    const stop = connection.on("status", (status, reason) => {
      stop();
      if (status === "open") resolve(connection);
      else reject(reason);
    });
  });
}
