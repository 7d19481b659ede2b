import { listed } from "../../../shared/content/words.ts";
import { floorPlan } from "../../../shared/modes/dungeon/floor-plan.ts";
import { DIRECTION_WORDS, DIRECTIONS, type Tile } from "../../../shared/rules/grid.ts";
import type { RoomView } from "../../../shared/rules/view.ts";
import type { Adventure } from "./adventure.ts";
import { CHART_KEY, chartLines } from "./chart.ts";
import { the } from "./deeds.ts";

/** How many rooms are drawn each way from the hero's. That fits 80 columns. */
const REACH = { rows: 4, cols: 4 };

/** The rooms found so far, numbered from 1, with what is worth going back for. */
export function map({ view, room: here }: Adventure): string[] {
  const plan = floorPlan(view.rooms);
  const middle = plan.get(here.id) as Tile;
  const near = view.rooms.filter(({ id }) => {
    const { row, col } = plan.get(id) as Tile;
    return Math.abs(row - middle.row) <= REACH.rows && Math.abs(col - middle.col) <= REACH.cols;
  });
  const chart = chartLines(view.rooms, (room) =>
    room === here ? "YOU" : near.includes(room) ? `${room.id + 1}` : undefined,
  );
  const legend = view.rooms.flatMap((room) => {
    const notes = [...(room === here ? ["you are here"] : []), ...notesOn(room)];
    if (!near.includes(room) && notes.length === 0) return [];
    return `${room.id + 1}. ${room.name}${notes.length > 0 ? `: ${notes.join("; ")}` : ""}`;
  });
  return [...chart, "", CHART_KEY, ...legend];
}

function notesOn({ exits, locks, key, camp }: RoomView): string[] {
  const sidesTo = (to: "exit" | "unknown"): string[] =>
    DIRECTIONS.filter((side) => exits[side] === to && !locks[side]).map((side) => DIRECTION_WORDS[side]);
  const [out, unknown] = [sidesTo("exit"), sidesTo("unknown")];
  return [
    ...(key ? [`${the({ name: key })} lies here`] : []),
    ...(camp ? [camp.rested.length > 0 ? "a camp, used" : "a camp"] : []),
    ...DIRECTIONS.flatMap((side) =>
      locks[side] ? `${DIRECTION_WORDS[side]} needs ${the({ name: locks[side] })}` : [],
    ),
    ...(out.length > 0 ? [`the way out is ${listed(out, "or")}`] : []),
    ...(unknown.length > 0 ? [`${listed(unknown)} not yet seen`] : []),
  ];
}
