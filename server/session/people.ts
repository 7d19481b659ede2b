import type { Announcer } from "./announcer.ts";
import type { Owning, PeopleState, Person, Seat } from "./state.ts";
import { hashToken } from "./tokens.ts";

const MAX_PEOPLE = 500;

/** Remembers people by their keys for as long as the session lasts: their totals, and whether they are muted or kicked. */
export class People {
  private readonly state: Owning<PeopleState>;
  private readonly announcer: Announcer;

  constructor(state: Owning<PeopleState>, announcer: Announcer) {
    this.state = state;
    this.announcer = announcer;
  }

  /** The id by which others know a key, or a socket that gave none. It differs in every session. */
  idOf(keyHashOrViewer: string): string {
    return hashToken(`${this.state.id}:${keyHashOrViewer}`).slice(0, 16);
  }

  idOfSeat({ keyHash }: Seat): string | null {
    return keyHash === null ? null : this.idOf(keyHash);
  }

  find(id: string): Person | undefined {
    return this.state.people.find(({ person }) => person === id);
  }

  note(id: string, changes: Pick<Person, "name"> & Partial<Person>): void {
    const noted = { person: id, wins: 0, points: 0, muted: false, kicked: false, ...this.find(id), ...changes };
    const people = this.state.people.filter(({ person }) => person !== id);
    if (isBarred(noted) || noted.wins > 0 || noted.points > 0) people.push(noted);
    // Totals are forgotten first, or a crowd that came and went could lift a kick.
    if (people.length > MAX_PEOPLE)
      people.splice(
        Math.max(
          0,
          people.findIndex((other) => !isBarred(other)),
        ),
        1,
      );
    this.state.people = people;
    this.announcer.changed();
  }
}

export function isBarred({ muted, kicked }: Person): boolean {
  return muted || kicked;
}
