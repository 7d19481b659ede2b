import { plainLinesOf } from "../../content/monsters.ts";
import { ENGLISH, type Wording } from "../../content/words.ts";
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
  /** Whether the event's unit is the reader. */
  isYou: boolean;
  /** The event's unit, as the subject of a sentence. */
  name: string;
  wording: Wording;
  say: Wording["say"];
}

type Tellers = { [E in GameEvent as E["type"]]?: (telling: Telling<E>) => string[] };

const TELLERS: Tellers = {
  enter({ event, view, reader, isYou, name, wording, say }) {
    const entered = findById(view.rooms, event.room);
    if (!entered) return [];
    const room = placeOf(entered, wording);
    if (!reader) return [say("{name} enters {room}.", { name, room })];
    if (!isYou) return [];
    if (!event.first) return [say("{name}, you are back in {room}.", { name, room })];
    return [say("{name}, you enter {room}.", { name, room }), descriptionFor(entered, name, wording)];
  },
  look({ event, view, reader, isYou, name, wording, say }) {
    const room = findById(view.rooms, event.room);
    const count = event.trapsFound;
    const spotted = isYou
      ? say("You spot {count, plural, one {a trap} other {# traps}} nearby.", { count })
      : say("{name} spots {count, plural, one {a trap} other {# traps}} nearby.", { name, count });
    const found = count === 0 ? [] : [spotted];
    if (!room || !reader || !isYou) return found;
    const heading = say("{name}, you are in {room}.", { name, room: placeOf(room, wording) });
    return [heading, descriptionFor(room, name, wording), ...found, ...surroundings(view, reader, wording)];
  },
  appear: ({ event, view, wording }) => monsterLine(view, event.unit, "entrance", wording),
  snare: ({ isYou, name, say }) => [
    isYou ? say("You are caught in a web.") : say("{name} is caught in a web.", { name }),
  ],
  trap({ event, isYou, name, wording, say }) {
    const values = { name, trap: counted(event.name, 1, wording), damage: event.damage };
    return [
      isYou
        ? say("You spring {trap}, at a cost of {damage} HP.", values)
        : say("{name} springs {trap}, at a cost of {damage} HP.", values),
    ];
  },
  pickUp({ event, isYou, name, wording, say }) {
    const values = { name, item: theItem(event.name, wording), points: TREASURES[event.name] ?? 0 };
    if (!values.points) return [isYou ? say("You take {item}.", values) : say("{name} takes {item}.", values)];
    return [
      isYou
        ? say("You take {item}, worth {points, plural, one {# point} other {# points}}.", values)
        : say("{name} takes {item}, worth {points, plural, one {# point} other {# points}}.", values),
    ];
  },
  drop({ event, isYou, name, wording, say }) {
    const item = event.kind === "potion" ? counted(event.name, 1, wording) : theItem(event.name, wording);
    return [isYou ? say("You put down {item}.", { item }) : say("{name} puts down {item}.", { name, item })];
  },
  drink: ({ event: { healed }, isYou, name, say }) => [
    isYou
      ? say("You gulp down a potion, and {healed} HP come back.", { healed })
      : say("{name} gulps down a potion, and {healed} HP come back.", { name, healed }),
  ],
  rest: ({ event: { healed }, isYou, name, say }) => [
    isYou
      ? say("You rest by the fire, and {healed} HP come back.", { healed })
      : say("{name} rests by the fire, and {healed} HP come back.", { name, healed }),
  ],
  levelUp({ event: { level }, view, isYou, name, say }) {
    const values = { name, level };
    if (view.match.rules.settings.partyXp) {
      return [isYou ? say("You rise to level {level}.", values) : say("{name} rises to level {level}.", values)];
    }
    return [
      isYou
        ? say("You rise to level {level}, whole again.", values)
        : say("{name} rises to level {level}, whole again.", values),
    ];
  },
  offer({ view, reader, isYou, wording, say }) {
    const titles = relicsOf(view.match.rules, { relics: reader?.offer }).map(({ title }) => theRelic(title, wording));
    const relics = wording.list(titles, "or");
    return isYou && relics ? [say("You may take one relic: {relics}.", { relics })] : [];
  },
  relic: ({ event, view, isYou, name, wording, say }) =>
    relicsOf(view.match.rules, { relics: [event.relic] }).map(({ title, summary }) => {
      const item = theRelic(title, wording);
      if (!isYou) return say("{name} takes {item}.", { name, item });
      return `${say("You take {item}.", { item })} ${wording.known(summary)}`;
    }),
  rage: ({ event, view, wording }) => monsterLine(view, event.unit, "cry", wording),
  unlock({ event, isYou, name, wording, say }) {
    const values = { name, key: theItem(event.key, wording) };
    return [isYou ? say("You turn {key} in the lock.", values) : say("{name} turns {key} in the lock.", values)];
  },
  guarded: ({ event, isYou, wording, say }) =>
    isYou ? [say("You cannot take {key} while it is guarded.", { key: theItem(event.key, wording) })] : [],
  death: ({ isYou, name, say }) => [isYou ? say("You fall.") : say("{name} falls.", { name })],
  revive({ event, view, reader, isYou, name, wording, say }) {
    const values = { name, friend: subjectName(view, event.by, wording) };
    if (isYou) return [say("You stand again, thanks to {friend}.", values)];
    if (event.by === reader?.id) return [say("{name} stands again, thanks to you.", values)];
    return [say("{name} stands again, thanks to {friend}.", values)];
  },
  barred({ event, isYou, wording, say }) {
    if (!isYou) return [];
    if (!event.key) return [say("The guardian bars the way out.")];
    return [say("The door is locked. It needs {key}.", { key: theItem(event.key, wording) })];
  },
  escape: ({ isYou, name, say }) => [
    isYou ? say("{name}, you step out into the open air.", { name }) : say("{name} gets out.", { name }),
  ],
  gameOver: ({ event, wording, say }) => [
    ...(event.escaped > 0 ? [] : [say("The dungeon keeps its own.")]),
    wording.known(GAME_OVER),
  ],
};

/**
 * What a dungeon's event says to the player of hero `you`, or to a spectator, given the view after it.
 * Single blows say nothing, and neither do the room texts of another hero.
 */
export function wordsFor(event: GameEvent, view: View, you: number | null, wording = ENGLISH): string[] {
  const tell = TELLERS[event.type] as ((telling: Telling<GameEvent>) => string[]) | undefined;
  if (!tell) return [];
  const reader = (you !== null && findById(view.units, you)) || null;
  const subject = "unit" in event ? event.unit : "target" in event ? event.target : 0;
  const name = subjectName(view, subject, wording);
  return tell({ event, view, reader, isYou: subject === reader?.id, name, wording, say: wording.say });
}

function monsterLine(view: View, id: number, which: "entrance" | "cry", wording: Wording): string[] {
  const unit = findById(view.units, id);
  const monster = unit && monsterOf(view.match.rules, unit);
  const line = which === "cry" ? monster?.rage?.cry : monster?.entrance;
  if (!monster || line === undefined) return [];
  const isPlain = line === plainLinesOf(monster.title, ENGLISH)[which];
  return [isPlain ? plainLinesOf(monster.title, wording)[which] : wording.known(line)];
}

type RoomText = Pick<RoomView, "name" | "description">;

/** A room is built in if all of its description is. Any other is its author's, even if it has a built-in name. */
function translated(room: RoomText, { known }: Wording): RoomText {
  const kept = { name: "{name}" };
  const description = known(room.description, kept);
  if (description !== room.description) return { name: known(room.name), description };
  // A generated room's name is a mood and a place, and each of its sentences comes from a list.
  const [mood, place = ""] = room.name.split(" ");
  const sentences = room.description.split(/(?<=\.) /);
  if (sentences.some((sentence) => known(sentence, kept) === sentence)) return room;
  const name = known(`${mood} {place}`, { place: known(place) });
  return { name, description: sentences.map((sentence) => known(sentence, kept)).join(" ") };
}

export function titleOfRoom(room: RoomText, wording = ENGLISH): string {
  return translated(room, wording).name;
}

export function descriptionFor(room: RoomView, name: string, wording = ENGLISH): string {
  return translated(room, wording).description.replace(/\{name\}/gi, () => name);
}

/** The darkness, what is in sight and the exits, as a hero finds them. */
export function surroundings(view: View, hero: UnitView, wording = ENGLISH): string[] {
  const { say } = wording;
  const room = findById(view.rooms, hero.room);
  if (!room) return [];
  const others = view.units.filter((unit) => unit.room === room.id && unit !== hero && (isAlive(unit) || unit.class));
  const items = view.items.filter((item) => item.room === room.id);
  const sights = wording.list([...others.map((unit) => unitInSight(unit, wording)), ...itemsInSight(items, wording)]);
  return [
    ...(room.dark ? [hero.torch ? say("It is dark beyond your torch.") : say("It is too dark to see far.")] : []),
    ...(sights ? [say("You see {sights}.", { sights })] : []),
    ...(room.camp ? [campLine(room.camp.rested.includes(hero.id), wording)] : []),
    exitsLine(view, room, wording),
  ];
}

function campLine(hasRested: boolean, { say }: Wording): string {
  return hasRested
    ? say("The campfire has no more rest for you.")
    : say("A campfire burns here. It is good for one rest.");
}

export function exitsLine(view: View, room: RoomView, wording = ENGLISH): string {
  const { say, known } = wording;
  const all = DIRECTIONS.flatMap((side) => {
    const to = room.exits[side];
    const beyond = typeof to === "number" && findById(view.rooms, to);
    const leadsTo = to === "exit" ? say("the way out") : beyond && titleOfRoom(beyond, wording);
    const notes = [leadsTo, room.locks[side] && say("locked")].filter(Boolean).join(", ");
    return to === undefined ? [] : `${known(DIRECTION_WORDS[side])}${notes && ` (${notes})`}`;
  });
  const exits = all.join(", ");
  return all.length === 1 ? say("Exit: {exits}.", { exits }) : say("Exits: {exits}.", { exits });
}

function unitInSight(unit: UnitView, wording: Wording): string {
  const values = { name: unit.monster ? counted(unit.name, 1, wording) : unit.name, hp: unit.hp };
  return isAlive(unit) ? wording.say("{name} ({hp} HP)", values) : wording.say("{name} (fallen)", values);
}

export function itemsInSight(items: readonly Item[], wording = ENGLISH): string[] {
  const names = items.map(({ name }) => name);
  return [...new Set(names)].map((name) => counted(name, names.filter((other) => other === name).length, wording));
}

// English gives a name its article and its plural here. Another language gets the bare name, since a user may have
// written it, and its sentences are worded to take one.

/** "an axe", "2 torches", "3 purses of coins". */
export function counted(name: string, count = 1, { isEnglish, known } = ENGLISH): string {
  if (!isEnglish) return count === 1 ? known(name) : `${known(name)} ×${count}`;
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

function placeOf(room: RoomView, wording: Wording): string {
  return wording.isEnglish ? roomName(room.name) : titleOfRoom(room, wording);
}

function theItem(name: string, { isEnglish, known }: Wording): string {
  return isEnglish ? `the ${name.toLowerCase()}` : known(name);
}

function theRelic(title: string, { isEnglish, known }: Wording): string {
  return isEnglish ? `the ${title}` : known(title);
}

function subjectName(view: View, id: number, { isEnglish, known, say }: Wording): string {
  const unit = findById(view.units, id);
  if (!unit?.monster) return unit?.name ?? say("Somebody");
  return isEnglish ? `The ${unit.name.toLowerCase()}` : known(unit.name);
}
