import { listed } from "../../../shared/content/words.ts";
import { wayOut, wayToRoom } from "../../../shared/modes/dungeon/bot-travel.ts";
import { exitsLine, surroundings } from "../../../shared/modes/dungeon/wording.ts";
import { DIRECTION_WORDS, DIRECTIONS, type Direction } from "../../../shared/rules/grid.ts";
import type { RoomView } from "../../../shared/rules/view.ts";
import type { Adventure } from "./adventure.ts";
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
  const doors = thingsCalled(adventure, words, "door");
  if (doors.length === 1 && doors[0]) return walk(adventure, doors[0].side);
  const isCamp = words.length > 0 && words.every((word) => isWordFor("camp", word));
  if (isCamp) return journey(adventure, ({ camp }) => camp?.rested.length === 0, "a camp that you have not used");
  const places = doors.length > 0 ? [] : thingsCalled(adventure, words, "place").map((place) => place.room.id);
  if (places.length > 0) return journey(adventure, ({ id }) => places.includes(id), "that room");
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
  const { view, room, game } = adventure;
  const key = room.locks[exit];
  if (room.exits[exit] === undefined) {
    return [`There is only wall to the ${DIRECTION_WORDS[exit]}. ${exitsLine(view, room)}`];
  }
  if (key && !view.match.keys.includes(key)) {
    return [`The ${DIRECTION_WORDS[exit]} door is locked. It needs ${the({ name: key })}, which you have yet to find.`];
  }
  const { lines, events } = adventure.carryOut((so) => (has(so, "enter", "barred") ? null : [{ type: "walk", exit }]));
  if (adventure.isOver) return lines;
  if (!has(events, "enter")) return [...lines, "Attack, or go back."];
  if (game.trail.at(-1) === adventure.room.id) game.trail.pop();
  else game.trail.push(room.id);
  return [
    ...lines,
    ...impression(
      adventure,
      events.some((event) => event.type === "enter" && event.first),
    ),
  ];
}

/** Through rooms already found. It stops at a monster, and tells of the last room alone. */
function journey(adventure: Adventure, isGoal: (room: RoomView) => boolean, goal: string): string[] {
  if (isGoal(adventure.room)) return ["You are there already."];
  const route: string[] = [];
  const told: string[] = [];
  let last: string[] = [];
  while (route.length === 0 || (!adventure.isOver && adventure.foes.length === 0 && !isGoal(adventure.room))) {
    const from = adventure.room.id;
    const way = wayToRoom(adventure.view, from, isGoal);
    if (!way) return [`You know no way to ${goal}.`];
    // Of a room that is only passed through, tell what happened on the way into it, such as a trap.
    told.push(
      ...last.slice(
        0,
        Math.max(
          0,
          last.findIndex((line) => line.includes("you are back in")),
        ),
      ),
    );
    last = walk(adventure, way.first);
    route.push(DIRECTION_WORDS[way.first]);
    if (adventure.hero.room === from) break;
  }
  return [`You go ${listed(route, "and then")}.`, ...told, ...last];
}

function impression({ view, hero, room }: Adventure, isNew: boolean): string[] {
  return [...surroundings(view, hero), ...(isNew && room.dark ? ["A search might turn up more."] : [])];
}

function hasWayOut({ exits }: RoomView): boolean {
  return Object.values(exits).includes("exit");
}
