import { randomUUID } from "node:crypto";
import { type Connection, join, type SessionInfo, TilefrayError } from "../../../client/connection/index.ts";
import { UserError } from "../../../shared/errors.ts";
import { nameFault } from "../../../shared/formats/names.ts";
import { nameOf } from "../field.ts";

export interface Seating {
  /** The program's command. */
  bot: string;
  name?: string;
  class: string;
  team?: number;
  password?: string;
  key?: string;
}

/** A class of students may all have called theirs bot.py. */
const MAX_NAMESAKES = 200;

/** Joins a session, and from then on tells what becomes of the seat. */
export async function takeSeat(
  server: string,
  code: string,
  seating: Seating,
  tell: (text: string) => void,
): Promise<Connection> {
  const connection = await joinUnderFreeName(server, code, seating);
  if (connection.you === null && connection.reason !== "next-match") {
    connection.leave();
    throw new UserError("that session has no free seat");
  }
  const welcomed = (): void => {
    if (connection.you !== null && seating.team) connection.setTeam(seating.team);
  };
  welcomed();
  connection.on("welcome", welcomed);
  connection.on("error", ({ message }) => tell(`The server says: ${message}`));
  connection.on("status", (status) => {
    if (status !== "closed") tell(status === "open" ? "Connected again." : "The connection is lost. Trying again.");
  });
  let last = "";
  const narrate = (session: SessionInfo | null): void => {
    const news = session ? newsOf(session, connection.you) : last;
    if (news !== last) tell(news);
    last = news;
  };
  narrate(connection.session);
  connection.on("session", narrate);
  return connection;
}

async function joinUnderFreeName(server: string, code: string, seating: Seating): Promise<Connection> {
  // With a key, a join whose answer was lost cannot take a second seat.
  const { bot, name, password, key = randomUUID() } = seating;
  const plain = nameFault(nameOf(bot)) ? "program" : nameOf(bot);
  for (let copy = 1; ; copy++) {
    const tried = name ?? (copy === 1 ? plain : `${plain} ${copy}`);
    try {
      return await join(server, code, { name: tried, class: seating.class, password, key });
    } catch (error) {
      const isTaken = error instanceof TilefrayError && error.code === "name-taken";
      if (!isTaken || name !== undefined || copy === MAX_NAMESAKES) throw error;
    }
  }
}

function newsOf({ phase, countingDown, seats, matchNumber, result }: SessionInfo, you: number | null): string {
  const seat = seats.find(({ id }) => id === you);
  if (!seat) return "Waiting for a seat in the next match.";
  if (phase === "playing" || countingDown) return `Playing match ${matchNumber} as ${seat.name}.`;
  if (phase === "lobby") return `Seated as ${seat.name}. Waiting for the host to start.`;
  const own = result?.standings.find(({ id }) => id === you);
  const place = own ? `: place ${own.rank} of ${result?.standings.length}, with ${own.points} points` : "";
  return `Match ${matchNumber} is over${place}. Waiting for the next.`;
}
