import { hostMay } from "../../../shared/protocol/host.ts";
import type { HostControl } from "../../../shared/protocol/messages.ts";
import { isAddedCharacter, MAX_LIVE_CHARACTERS } from "../../../shared/rules/characters.ts";
import { Refusal } from "../refusal.ts";
import { requireFreeName } from "../seats/names.ts";
import type { Parts } from "../services.ts";
import { isBot } from "../state.ts";
import { askUnseenAgain, kick, mute, unkick } from "./moderation.ts";

/** Settings, which a crash must not undo once they are announced. `Configuration` and `HostRole` see to their own. */
const LASTING: readonly HostControl["type"][] = [
  "pause",
  "lock",
  "addBot",
  "removeBot",
  "kick",
  "unkick",
  "mute",
  "setSpectatorChat",
  "movePlayer",
];

/** Acts on a message that only the host may send. */
export function control(parts: Parts, message: HostControl): void {
  if (!hostMay(parts.announcer.info, message.type)) {
    throw new Refusal("not-allowed", "This match is open to all, so nobody in it has a say over the others.");
  }
  carryOut(parts, message);
  if (LASTING.includes(message.type)) parts.announcer.holdUntilStored();
}

function carryOut(parts: Parts, message: HostControl): void {
  const { series, seating, queue, announcer, outlet, chat, host, shuffle, turnout } = parts;
  switch (message.type) {
    case "start":
      series.start();
      break;
    case "pause":
      series.setPaused(message.paused);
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
    case "kick":
      kick(parts, message);
      break;
    case "unkick":
      unkick(parts, message.person);
      break;
    case "mute":
      mute(parts, message, message.muted);
      break;
    case "setSpectatorChat":
      chat.allowSpectators(message.allowed);
      break;
    case "makeHost":
      host.handOver(seating.withId(message.seat));
      break;
    case "endMatch":
      outlet.broadcast(series.end());
      break;
    case "upload":
      // The gateway collects the parts.
      break;
    case "configure":
      configure(parts, message);
      break;
    case "movePlayer":
      movePlayer(parts, message.seat, message.team);
      break;
    case "shuffleTeams":
      series.requireNoMatch();
      shuffle.ask();
      break;
    case "addCharacter":
      requireCharactersAllowed(parts);
      requireRoomFor(parts, message.character.name);
      turnout.admitCharacters();
      queue.add(message);
      announcer.changed();
      break;
    case "setCharacters":
      requireCharactersAllowed(parts);
      if (message.characters.length > 0) turnout.admitCharacters();
      queue.replace(message);
      announcer.changed();
      break;
  }
}

function configure(parts: Parts, message: Extract<HostControl, { type: "configure" }>): void {
  const { state, configuration, chat } = parts;
  const { guard, options } = state;
  configuration.change(message);
  if (state.guard && state.guard !== guard) askUnseenAgain(parts);
  const admitsOthers = guard ? state.guard !== guard : state.options.public && !options.public;
  if (admitsOthers) chat.keepFromNewcomers();
}

function movePlayer({ seating }: Parts, id: number, team: number): void {
  const seat = seating.withId(id);
  if (isBot(seat)) throw new Refusal("not-allowed", "Bots go by themselves to the side that needs them.");
  seating.setTeam(seat, team);
}

function requireCharactersAllowed({ state, series }: Parts): void {
  series.requirePhase("playing");
  if (state.options.daily !== null) throw new Refusal("not-allowed", "The day's dungeon takes no added characters.");
  if (state.options.setup.scenario) throw new Refusal("not-allowed", "A scenario takes no added characters.");
}

function requireRoomFor({ state, series }: Parts, name: string): void {
  const waiting = state.queued.flatMap((command) => {
    if (command.type === "setCharacters") return command.characters;
    return command.type === "addCharacter" ? [command.character] : [];
  });
  const added = [...series.match.view.units.filter(isAddedCharacter), ...waiting];
  requireFreeName([...added, ...state.seats], name);
  if (added.length >= MAX_LIVE_CHARACTERS) {
    throw new Refusal("not-allowed", `A match holds at most ${MAX_LIVE_CHARACTERS} added characters.`);
  }
}
