import { hostMay } from "../../../shared/protocol/host.ts";
import type { HostControl } from "../../../shared/protocol/messages.ts";
import type { Announcer } from "../announcer.ts";
import type { Chat } from "../chat.ts";
import type { Cups } from "../cup/cups.ts";
import type { Handicaps } from "../cup/handicaps.ts";
import { requireNoTry } from "../options/moment.ts";
import type { Outlet } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { Seating } from "../seats/seating.ts";
import type { Shuffle } from "../seats/shuffle.ts";
import type { Series } from "../series/series.ts";
import type { SessionState } from "../state.ts";
import type { AddedCharacters } from "./characters.ts";
import type { Configuration } from "./configuration.ts";
import type { Moderation } from "./moderation.ts";
import type { HostRole } from "./role.ts";

/** These are announced only once they are stored, so that a crash cannot undo what viewers have been told. */
const STORED_FIRST: readonly HostControl["type"][] = [
  "pause",
  "lock",
  "addBot",
  "removeBot",
  "kick",
  "unkick",
  "mute",
  "setSpectatorChat",
  "movePlayer",
  "changeCup",
  "endCup",
  "setHandicap",
];

/** A try keeps the heroes and the game of its moment. */
const NOT_IN_A_TRY: readonly HostControl["type"][] = ["addBot", "shuffleTeams", "startCup", "setHandicap"];

interface Deps {
  outlet: Outlet;
  announcer: Announcer;
  seating: Seating;
  shuffle: Shuffle;
  series: Series;
  cups: Cups;
  handicaps: Handicaps;
  chat: Chat;
  host: HostRole;
  moderation: Moderation;
  configuration: Configuration;
  characters: AddedCharacters;
}

/** Passes each of the host's messages to the service that acts on it. */
export class HostControls {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  obey(message: HostControl): void {
    const { announcer } = this.deps;
    if (!hostMay(announcer.info, message.type)) {
      throw new Refusal("not-allowed", "This match is open to all, so nobody in it has a say over the others.");
    }
    if (NOT_IN_A_TRY.includes(message.type)) requireNoTry(this.state);
    this.passOn(message);
    if (STORED_FIRST.includes(message.type)) announcer.holdUntilStored();
  }

  private passOn(message: HostControl): void {
    const { outlet, seating, shuffle, series, chat, host, moderation, configuration, characters } = this.deps;
    const { cups, handicaps } = this.deps;
    switch (message.type) {
      case "start":
        series.start(message.countdown);
        break;
      case "pause":
        series.setPaused(message.paused);
        break;
      case "endMatch":
        outlet.broadcast(series.end());
        break;
      case "tryAgain":
        series.tryAgain(message.countdown, (lastDiff) => outlet.broadcast(lastDiff));
        break;
      case "lock":
        seating.setLocked(message.locked);
        break;
      case "addBot":
        seating.addBot();
        break;
      case "removeBot":
        seating.removeBot();
        break;
      case "movePlayer":
        seating.movePlayer(seating.withId(message.seat), message.team);
        break;
      case "shuffleTeams":
        series.requireNoMatch();
        shuffle.ask();
        break;
      case "startCup":
        cups.start(message);
        break;
      case "changeCup":
        cups.change(message);
        break;
      case "endCup":
        cups.end();
        break;
      case "setHandicap":
        handicaps.set(seating.withId(message.seat), message.handicap);
        break;
      case "kick":
        moderation.kick(message);
        break;
      case "unkick":
        moderation.unkick(message.person);
        break;
      case "mute":
        moderation.mute(message, message.muted);
        break;
      case "setSpectatorChat":
        chat.allowSpectators(message.allowed);
        break;
      case "makeHost":
        host.handOver(seating.withId(message.seat));
        break;
      case "upload":
        // The gateway collects a file's pieces, and hands the whole over with the next `configure`.
        break;
      case "configure":
        configuration.change(message);
        break;
      case "addCharacter":
        characters.add(message);
        break;
      case "setCharacters":
        characters.replaceAll(message);
        break;
    }
  }
}
