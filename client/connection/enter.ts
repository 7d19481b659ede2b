import type { HeroClass } from "../../shared/content/heroes.ts";
import type { Greeting } from "../../shared/protocol/messages.ts";
import { Connection, type ConnectOptions } from "./connection.ts";

// `join`, `watch` and `resume` resolve once the first snapshot has arrived, or reject with a TilefrayError.

export interface WatchOptions extends ConnectOptions {
  hostToken?: string;
}

export interface JoinOptions extends WatchOptions {
  name: string;
  class: HeroClass;
}

/** Takes a seat. If none is left you watch, and `you` is null. */
export function join(server: string, id: string, options: JoinOptions): Promise<Connection> {
  const { name, class: heroClass, hostToken } = options;
  return enter(server, id, { type: "join", name, class: heroClass, hostToken }, options);
}

export function watch(server: string, id: string, options: WatchOptions = {}): Promise<Connection> {
  return enter(server, id, { type: "watch", hostToken: options.hostToken }, options);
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
