import { linesByXp, type RosterFile } from "../../shared/formats/roster.ts";
import { nameKey, type RosterEntry } from "../../shared/rules/characters.ts";

/** The characters of `tilefray roster`, numbered in the order in which they came: a file's, and then those added. */
export class Characters {
  private file: RosterFile | undefined;
  private readonly added = new Map<string, number>();
  /** Those who were added, and those of the file who have been asked for. The rest are still only text. */
  private readonly met = new Map<number, RosterEntry>();

  replaceWith(file: RosterFile): void {
    this.file = file;
    this.added.clear();
    this.met.clear();
  }

  add(entry: RosterEntry): void {
    this.met.set(this.count, entry);
    this.added.set(nameKey(entry.name), this.count);
  }

  /** A change to the entry changes the roster. */
  named(name: string): RosterEntry | undefined {
    const index = this.added.get(nameKey(name)) ?? this.file?.indexOf(name);
    if (index === undefined) return undefined;
    const entry = this.entryAt(index);
    this.met.set(index, entry);
    return entry;
  }

  lines(): Iterable<string> {
    return linesByXp(this.count, (index) => this.entryAt(index));
  }

  private get count(): number {
    return (this.file?.count ?? 0) + this.added.size;
  }

  private entryAt(index: number): RosterEntry {
    return (this.met.get(index) ?? this.file?.entryAt(index)) as RosterEntry;
  }
}
