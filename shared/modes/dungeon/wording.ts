import { listed } from "../../content/words.ts";
import type { GameEvent } from "../../rules/events.ts";
import { DIRECTION_WORDS, DIRECTIONS } from "../../rules/grid.ts";
import { relicsOf } from "../../rules/relics.ts";
import { monsterOf } from "../../rules/ruleset.ts";
import type { RoomView, UnitView, View } from "../../rules/view.ts";
import { findById, type Item, isAlive } from "../../rules/world.ts";
import { TREASURES } from "./finds.ts";

export const GAME_OVER = "Game over";

/** An event, the view after it, and the hero whose player is reading. */
interface Telling<E> {
  event: E;
  view: View;
  /** Null for a spectator. */
  reader: UnitView | null;
  /** The event's unit and a verb that agrees with it: "You drink" or "Ana drinks". */
  does(verb: string, thirdPerson?: string): string;
}

type Wordings = { [E in GameEvent as E["type"]]?: (telling: Telling<E>) => string[] };

const WORDINGS: Wordings = {
  enter({ event, view, reader, does }) {
    const room = findById(view.rooms, event.room);
    if (!room) return [];
    if (!reader) return [`${does("enter")} ${roomName(room.name)}.`];
    if (reader.id !== event.unit) return [];
    if (!event.first) return [`${reader.name}, you are back in ${roomName(room.name)}.`];
    return [`${reader.name}, you enter ${roomName(room.name)}.`, descriptionFor(room, reader.name)];
  },
  look({ event, view, reader, does }) {
    const room = findById(view.rooms, event.room);
    const found = event.trapsFound === 0 ? [] : [`${does("spot")} ${counted("trap", event.trapsFound)} nearby.`];
    if (!room || reader?.id !== event.unit) return found;
    const heading = `${reader.name}, you are in ${roomName(room.name)}.`;
    return [heading, descriptionFor(room, reader.name), ...found, ...surroundings(view, reader)];
  },
  appear({ event, view }) {
    const unit = findById(view.units, event.unit);
    const monster = unit && monsterOf(view.match.rules, unit);
    return monster ? [monster.entrance] : [];
  },
  snare: ({ does }) => [`${does("are", "is")} caught in a web.`],
  trap: ({ event, does }) => [`${does("spring")} ${counted(event.name)}, at a cost of ${event.damage} HP.`],
  pickUp({ event, does }) {
    const points = TREASURES[event.name];
    return [`${does("take")} the ${event.name.toLowerCase()}${points ? `, worth ${points} points` : ""}.`];
  },
  drop: ({ event, does }) => [
    `${does("put")} down ${event.kind === "potion" ? "a" : "the"} ${event.name.toLowerCase()}.`,
  ],
  drink: ({ event, does }) => [`${does("gulp")} down a potion, and ${event.healed} HP come back.`],
  rest: ({ event, does }) => [`${does("rest")} by the fire, and ${event.healed} HP come back.`],
  levelUp: ({ event, view, does }) => [
    `${does("rise")} to level ${event.level}${view.match.rules.settings.partyXp ? "" : ", whole again"}.`,
  ],
  offer({ event, view, reader }) {
    const titles = relicsOf(view.match.rules, { relics: reader?.offer }).map(({ title }) => `the ${title}`);
    return reader?.id === event.unit && titles.length > 0 ? [`You may take one relic: ${listed(titles, "or")}.`] : [];
  },
  relic: ({ event, view, reader, does }) =>
    relicsOf(view.match.rules, { relics: [event.relic] }).map(
      ({ title, summary }) => `${does("take")} the ${title}.${reader?.id === event.unit ? ` ${summary}` : ""}`,
    ),
  rage({ event, view }) {
    const unit = findById(view.units, event.unit);
    const rage = unit && monsterOf(view.match.rules, unit)?.rage;
    return rage ? [rage.cry] : [];
  },
  unlock: ({ event, does }) => [`${does("turn")} the ${event.key.toLowerCase()} in the lock.`],
  guarded: ({ event, reader }) =>
    reader?.id === event.unit ? [`You cannot take the ${event.key.toLowerCase()} while it is guarded.`] : [],
  death: ({ does }) => [`${does("fall")}.`],
  revive: ({ event, view, reader, does }) => [`${does("stand")} again, thanks to ${nameFor(view, reader, event.by)}.`],
  barred({ event, reader }) {
    if (reader?.id !== event.unit) return [];
    return [
      event.key ? `The door is locked. It needs the ${event.key.toLowerCase()}.` : "The guardian bars the way out.",
    ];
  },
  escape: ({ event, reader, does }) => [
    reader?.id === event.unit ? `${reader.name}, you step out into the open air.` : `${does("get")} out.`,
  ],
  gameOver: ({ event }) => [...(event.escaped > 0 ? [] : ["The dungeon keeps its own."]), GAME_OVER],
};

/**
 * What a dungeon's event says to the player of hero `you`, or to a spectator, given the view after it.
 * Single blows say nothing, and neither do the room texts of another hero.
 */
export function wordsFor(event: GameEvent, view: View, you: number | null): string[] {
  const reader = (you !== null && findById(view.units, you)) || null;
  const subject = "unit" in event ? event.unit : "target" in event ? event.target : 0;
  const does = (verb: string, thirdPerson = `${verb}s`): string =>
    subject === reader?.id ? `You ${verb}` : `${subjectName(view, subject)} ${thirdPerson}`;
  const wording = WORDINGS[event.type] as ((telling: Telling<GameEvent>) => string[]) | undefined;
  return wording?.({ event, view, reader, does }) ?? [];
}

export function descriptionFor(room: RoomView, name: string): string {
  return room.description.replace(/\{name\}/gi, () => name);
}

/** The darkness, what is in sight and the exits, as a hero finds them. */
export function surroundings(view: View, hero: UnitView): string[] {
  const room = findById(view.rooms, hero.room);
  if (!room) return [];
  const others = view.units.filter((unit) => unit.room === room.id && unit !== hero && (isAlive(unit) || unit.class));
  const sights = [...others.map(unitInSight), ...itemsInSight(view.items.filter((item) => item.room === room.id))];
  return [
    ...(room.dark ? [hero.torch ? "It is dark beyond your torch." : "It is too dark to see far."] : []),
    ...(sights.length > 0 ? [`You see ${listed(sights)}.`] : []),
    ...(room.camp ? [campLine(room.camp.rested.includes(hero.id))] : []),
    exitsLine(view, room),
  ];
}

function campLine(hasRested: boolean): string {
  return hasRested ? "The campfire has no more rest for you." : "A campfire burns here. It is good for one rest.";
}

export function exitsLine(view: View, room: RoomView): string {
  const exits = DIRECTIONS.flatMap((side) => {
    const to = room.exits[side];
    const known = to === "exit" ? "the way out" : typeof to === "number" && findById(view.rooms, to)?.name;
    const notes = [known, room.locks[side] && "locked"].filter(Boolean).join(", ");
    return to === undefined ? [] : `${DIRECTION_WORDS[side]}${notes && ` (${notes})`}`;
  });
  return `${exits.length === 1 ? "Exit" : "Exits"}: ${exits.join(", ")}.`;
}

function unitInSight(unit: UnitView): string {
  return `${unit.monster ? counted(unit.name) : unit.name} (${isAlive(unit) ? `${unit.hp} HP` : "fallen"})`;
}

export function itemsInSight(items: readonly Item[]): string[] {
  const names = items.map(({ name }) => name);
  return [...new Set(names)].map((name) => counted(name, names.filter((other) => other === name).length));
}

/** "an axe", "2 torches", "3 purses of coins". */
export function counted(name: string, count = 1): string {
  const noun = name.toLowerCase();
  if (count === 1) return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
  return `${count} ${noun
    .replace(/( of .*)?$/, "s$1")
    .replace(/chs$/, "ches")
    .replace(/(?<!e)ys$/, "ies")}`;
}

/** A room's name inside a sentence. Some bring their own article, or need none: "The Well", "Ana's Den", "Cell 4". */
export function roomName(name: string): string {
  return /^(the|an?) |['’]s | \d+$/i.test(name) ? name : `the ${name}`;
}

function nameFor(view: View, reader: UnitView | null, id: number): string {
  return id === reader?.id ? "you" : subjectName(view, id);
}

function subjectName(view: View, id: number): string {
  const unit = findById(view.units, id);
  return unit?.monster ? `The ${unit.name.toLowerCase()}` : (unit?.name ?? "Somebody");
}
