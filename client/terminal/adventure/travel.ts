import { listed } from "../../../shared/content/words.ts";
import { wayOut, wayToRoom } from "../../../shared/modes/dungeon/bot-travel.ts";
import { exitsLine, roomName, surroundings } from "../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { DIRECTION_WORDS, DIRECTIONS, type Direction } from "../../../shared/rules/grid.ts";
import type { RoomView } from "../../../shared/rules/view.ts";
import type { Adventure, Outcome } from "./adventure.ts";
import { has, the } from "./deeds.ts";
import type { Command } from "./parser.ts";
import { isWordFor, thingsCalled } from "./things.ts";
import { BACKWARD, isDirection, sideNamed } from "./words.ts";

export function arrive(adventure: Adventure): string[] {
  return [...adventure.order(), ...impression(adventure, true)];
}

/** By a direction, a door, or the name of a room already found. */
export function go(adventure: Adventure, command: Command): string[] {
  const { view, room } = adventure;
  const words = [...command.thing, ...command.second];
  const side = words.map(sideNamed).find(Boolean);
  if (side) return walk(adventure, side);
  if (words.includes("out") || words.includes("outside")) return leave(adventure, { ...command, thing: [] });
  if (words.some(isDirection)) return [`Doors here lead only north, south, east or west. ${exitsLine(view, room)}`];
  if (words.join(" ") === "exit" && wayOut(view, room.id)) {
    if (hasWayOut(room)) return leave(adventure, { ...command, thing: [] });
    return journey(adventure, hasWayOut, "the way out");
  }
  const isCamp = words.length > 0 && words.every((word) => isWordFor("camp", word));
  const places = thingsCalled(adventure, words, "place").map((place) => place.room.id);
  // "Gate" in the Gatehouse is a door, and elsewhere the room.
  const isPlace = places.some((id) => id !== room.id) && words.some((word) => word !== "room");
  if (isCamp) return journey(adventure, ({ camp }) => camp?.rested.length === 0, "a camp that you have not used");
  if (isPlace) return journey(adventure, ({ id }) => places.includes(id), "that room");
  const [door, another] = thingsCalled(adventure, words, "door");
  if (door && !another) return walk(adventure, door.side);
  if (places.length === 1 && words.length > 0) return ["You are there already."];
  if (thingsCalled(adventure, words, "foe", "item").length > 0 && words.length > 0) {
    return ["Inside a room you find your own way. Just attack, take or examine what you see."];
  }
  return [`Go where? ${exitsLine(view, room)}`];
}

export function back(adventure: Adventure, command: Command): string[] {
  const isRetracing = command.thing.every((word) => BACKWARD.has(word));
  if (!isRetracing && thingsCalled(adventure, command.thing, "foe").length === 0) return go(adventure, command);
  const { view, room, game } = adventure;
  const previous = game.trail.at(-1);
  if (previous === undefined) return [`This is where you began. ${exitsLine(view, room)}`];
  const side = DIRECTIONS.find((dir) => room.exits[dir] === previous);
  return side ? walk(adventure, side) : [`No door leads back from here. ${exitsLine(view, room)}`];
}

/** Out of the dungeon if this room has the way, and otherwise out of the room if there is only one way. */
export function leave(adventure: Adventure, command: Command): string[] {
  const { view, room } = adventure;
  if (command.thing.some(isDirection)) return go(adventure, command);
  const sides = DIRECTIONS.filter((side) => room.exits[side] !== undefined);
  const side = sides.find((dir) => room.exits[dir] === "exit") ?? (sides.length === 1 ? sides[0] : undefined);
  // A newcomer who types "exit" may want to stop playing, so that word leads through no ordinary door.
  if (side && (command.said !== "exit" || room.exits[side] === "exit")) return walk(adventure, side);
  return [`Which way? ${exitsLine(view, room)} To stop playing, type quit.`];
}

/** A key turns by itself in a door that is walked through. */
export function unlock(adventure: Adventure, command: Command): string[] {
  const { view, room } = adventure;
  const named = [...command.thing, ...command.second].map(sideNamed).find(Boolean);
  const locked = DIRECTIONS.filter((side) => room.locks[side] && (!named || side === named));
  const side = locked.find((dir) => view.match.keys.includes(room.locks[dir] as string)) ?? locked[0];
  if (side) return walk(adventure, side);
  return [`${named ? `Nothing to the ${DIRECTION_WORDS[named]}` : "No door here"} is locked. ${exitsLine(view, room)}`];
}

function walk(adventure: Adventure, exit: Direction): string[] {
  const { view, room } = adventure;
  const key = room.locks[exit];
  if (room.exits[exit] === undefined) {
    return [`There is only wall to the ${DIRECTION_WORDS[exit]}. ${exitsLine(view, room)}`];
  }
  if (key && !view.match.keys.includes(key)) {
    return [`The ${DIRECTION_WORDS[exit]} door is locked. It needs ${the({ name: key })}, which you have yet to find.`];
  }
  const { lines, events } = passDoor(adventure, exit);
  const entry = events.find((event) => event.type === "enter");
  if (adventure.isOver) return lines;
  return [...lines, ...(entry ? impression(adventure, entry.first) : ["Attack, or go back."])];
}

/** Through rooms already found. It stops at a monster, and describes the last room alone. */
function journey(adventure: Adventure, isGoal: (room: RoomView) => boolean, goal: string): string[] {
  if (isGoal(adventure.room)) return ["You are there already."];
  const route: string[] = [];
  const told: string[] = [];
  do {
    const way = wayToRoom(adventure.view, adventure.room.id, isGoal);
    if (!way) return [`You know no way to ${goal}.`];
    const { lines, events } = passDoor(adventure, way.first, ({ type }) => type !== "enter");
    route.push(DIRECTION_WORDS[way.first]);
    told.push(...lines);
    if (!has(events, "enter")) break;
  } while (!adventure.isOver && adventure.foes.length === 0 && !isGoal(adventure.room));
  const arrival = adventure.isOver
    ? []
    : [`You are in ${roomName(adventure.room.name)}.`, ...impression(adventure, false)];
  return [`You go ${listed(route, "and then")}.`, ...told, ...arrival];
}

function passDoor(adventure: Adventure, exit: Direction, isTold?: (event: GameEvent) => boolean): Outcome {
  const { trail } = adventure.game;
  const from = adventure.hero.room;
  const outcome = adventure.carryOut((so) => (has(so, "enter", "barred") ? null : [{ type: "walk", exit }]), isTold);
  if (trail.at(-1) === adventure.hero.room) trail.pop();
  else if (from !== adventure.hero.room) trail.push(from);
  return outcome;
}

function impression({ view, hero, room }: Adventure, isNew: boolean): string[] {
  return [...surroundings(view, hero), ...(isNew && room.dark ? ["A search might turn up more."] : [])];
}

function hasWayOut({ exits }: RoomView): boolean {
  return Object.values(exits).includes("exit");
}
