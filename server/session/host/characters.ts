import type { HostControl } from "../../../shared/protocol/messages.ts";
import { isAddedCharacter, MAX_LIVE_CHARACTERS } from "../../../shared/rules/characters.ts";
import type { Announcer } from "../announcer.ts";
import type { NameFilter } from "../name-filter.ts";
import { Refusal } from "../refusal.ts";
import { requireFreeName } from "../seats/names.ts";
import type { CommandQueue } from "../series/command-queue.ts";
import type { Participants } from "../series/participants.ts";
import type { Series } from "../series/series.ts";
import type { SessionState } from "../state.ts";

interface Deps {
  announcer: Announcer;
  queue: CommandQueue;
  participants: Participants;
  series: Series;
  names: NameFilter;
}

/** The characters that a host adds to a running match, from the roster console. */
export class AddedCharacters {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  add(message: Extract<HostControl, { type: "addCharacter" }>): void {
    const { participants, queue, announcer } = this.deps;
    this.requireAllowed();
    this.deps.names.requireAllowed(message.character.name);
    this.requireRoomFor(message.character.name);
    participants.admitCharacters();
    queue.add(message);
    announcer.changed();
  }

  replaceAll(message: Extract<HostControl, { type: "setCharacters" }>): void {
    const { participants, queue, announcer } = this.deps;
    this.requireAllowed();
    for (const { name } of message.characters) this.deps.names.requireAllowed(name);
    if (message.characters.length > 0) participants.admitCharacters();
    queue.replace(message);
    announcer.changed();
  }

  private requireAllowed(): void {
    const { daily, setup } = this.state.options;
    this.deps.series.requirePhase("playing");
    if (daily !== null) throw new Refusal("not-allowed", "The day's dungeon takes no added characters.");
    if (setup.scenario) throw new Refusal("not-allowed", "A scenario takes no added characters.");
  }

  private requireRoomFor(name: string): void {
    const { queued, seats } = this.state;
    const waiting = queued.flatMap((command) => {
      if (command.type === "setCharacters") return command.characters;
      return command.type === "addCharacter" ? [command.character] : [];
    });
    const added = [...this.deps.series.match.view.units.filter(isAddedCharacter), ...waiting];
    requireFreeName([...added, ...seats], name);
    if (added.length >= MAX_LIVE_CHARACTERS) {
      throw new Refusal("not-allowed", `A match holds at most ${MAX_LIVE_CHARACTERS} added characters.`);
    }
  }
}
