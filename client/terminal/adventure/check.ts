import { lookOfName } from "../../../shared/content/looks.ts";
import { listed } from "../../../shared/content/words.ts";
import { type Dungeon, depthsOf, type RoomPlan } from "../../../shared/modes/dungeon/plan.ts";
import { provision } from "../../../shared/modes/dungeon/provision.ts";
import { DUNGEON_RULES } from "../../../shared/modes/dungeon/rules.ts";
import { counted } from "../../../shared/modes/dungeon/wording.ts";
import { DIRECTIONS } from "../../../shared/rules/grid.ts";
import { chartLines } from "./chart.ts";

/** What `--check` says of a dungeon that opens: its map, and each room as it will be played. Rooms count from 1. */
export function reportOn(dungeon: Dungeon): string[] {
  const rooms = provision(dungeon, DUNGEON_RULES.dungeon);
  const depths = depthsOf(dungeon);
  // The chart puts a room beside an earlier one, so the nearest to the start go first.
  const charted = [...depths.keys()].map((id) => ({ locks: {}, ...(rooms[id] as RoomPlan), id }));
  const lost = rooms.flatMap(({ name }, index) => (depths.has(index) ? [] : `${index + 1} (${name})`));
  return [
    `${dungeon.name} is a valid dungeon of ${rooms.length} ${rooms.length === 1 ? "room" : "rooms"}, and can be won.`,
    ...(lost.length > 0 ? [`No door leads to room ${listed(lost, "or")}.`] : []),
    "",
    ...chartLines(charted, ({ id }) => String(id + 1)),
    "",
    "# a locked door   * the way out   ~ a winding way",
    "",
    ...rooms.flatMap((room, index) => linesOn(room, index, index === dungeon.start)),
  ];
}

function linesOn(room: RoomPlan, index: number, isStart: boolean): string[] {
  const { name, terrain, look = lookOfName(name), exits, locks = {} } = room;
  const doors = DIRECTIONS.flatMap((side) => {
    const [to, key] = [exits[side], locks[side]];
    return to === undefined
      ? []
      : `${side} ${to === "exit" ? "out" : `to ${to + 1}`}${key ? ` (needs the ${key.toLowerCase()})` : ""}`;
  });
  const traits = [isStart && "the start", look, terrain, room.dark && "dark"].filter(Boolean).join(", ");
  const contents = contentsOf(room);
  return [
    `${String(index + 1).padStart(3)}  ${name} (${traits}): ${doors.join(", ") || "no exits"}`,
    ...(contents.length > 0 ? [`     ${contents.join("; ")}`] : []),
  ];
}

function contentsOf(room: RoomPlan): string[] {
  const { monster, monsters = monster ? [monster] : ["monsters by chance"] } = room;
  const counts = { trap: room.traps, treasure: room.treasure, potion: room.potions, torch: room.torches };
  return [
    room.occupied && `${listed(monsters)}, at danger ${room.danger}`,
    room.key && `the ${room.key.toLowerCase()}`,
    room.camp && "a camp",
    room.relics && "relics",
    room.weapon && counted(room.weapon),
    ...Object.entries(counts).map(([thing, count]) => count > 0 && counted(thing, count)),
  ].filter((part) => typeof part === "string");
}
