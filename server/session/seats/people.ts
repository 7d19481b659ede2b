import { type Standing, winnersOf } from "../../../shared/modes/standings.ts";
import type { Announcer } from "../announcer.ts";
import type { Owning, PeopleState, Person, Seat } from "../state.ts";
import { hashToken } from "../tokens.ts";

const MAX_PEOPLE = 500;
const MAX_BROWSERS = 8;

/** Remembers people by their keys for as long as the session lasts: their totals, and whether they are muted or kicked. */
export class People {
  private readonly state: Owning<PeopleState>;
  private readonly announcer: Announcer;
  /** Each recent visitor's browser, so that a kick reaches it even if they have just left. */
  private readonly lastBrowsers = new Map<string, string>();

  constructor(state: Owning<PeopleState>, announcer: Announcer) {
    this.state = state;
    this.announcer = announcer;
  }

  /** The id of a key's hash, of a socket that gave no key, or of a browser. It differs in every session. */
  idOf(secret: string): string {
    return hashToken(`${this.state.id}:${secret}`).slice(0, 16);
  }

  idOfSeat({ keyHash }: Seat): string | null {
    return keyHash === null ? null : this.idOf(keyHash);
  }

  /** A player without a key is known by their seat. */
  personOf({ id, keyHash }: Pick<Seat, "id" | "keyHash">): string {
    return this.idOf(keyHash ?? `seat ${id}`);
  }

  find(id: string): Person | undefined {
    return this.state.people.find(({ person }) => person === id);
  }

  /** A new key is no way round a kick or a mute, as long as it comes from the same browser. */
  is(bar: "muted" | "kicked", id: string, browser: string | null): boolean {
    const isMeant = ({ person, browsers }: Person): boolean =>
      person === id || (browser !== null && browsers.includes(browser));
    return this.state.people.some((other) => other[bar] && isMeant(other));
  }

  seenAt(id: string, browser: string | null): void {
    if (browser === null) return;
    this.lastBrowsers.delete(id);
    this.lastBrowsers.set(id, browser);
    const [oldest] = this.lastBrowsers.keys();
    if (oldest && this.lastBrowsers.size > MAX_PEOPLE) this.lastBrowsers.delete(oldest);
  }

  /** Where somebody has been seen, with the places where they are now. */
  browsersOf(id: string, places: readonly { browser: string | null }[]): string[] {
    const seen = [
      ...places.map(({ browser }) => browser),
      this.lastBrowsers.get(id),
      ...(this.find(id)?.browsers ?? []),
    ];
    return [...new Set(seen.filter((browser) => typeof browser === "string"))].slice(0, MAX_BROWSERS);
  }

  /** Adds a match's result to the totals of those who left it, and so have no seat to hold them. */
  scoreLeavers(standings: readonly Standing[]): void {
    const { options, participants } = this.state;
    const winners = winnersOf(options.setup.mode, standings);
    for (const hero of standings.filter(({ left }) => left)) {
      const keyHash = participants.find((one) => one.hero === hero.id)?.keyHash;
      if (!keyHash) continue;
      const id = this.idOf(keyHash);
      const { wins = 0, points = 0 } = this.find(id) ?? {};
      this.note(id, { name: hero.name, wins: wins + Number(winners.includes(hero)), points: points + hero.points });
    }
  }

  clearTotals(): void {
    this.state.people = this.state.people.filter(isBarred).map((person) => ({ ...person, wins: 0, points: 0 }));
  }

  note(id: string, changes: Pick<Person, "name"> & Partial<Person>): void {
    const noted = {
      person: id,
      wins: 0,
      points: 0,
      muted: false,
      kicked: false,
      browsers: [],
      ...this.find(id),
      ...changes,
    };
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
