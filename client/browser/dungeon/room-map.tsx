import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { TERRAIN_LETTERS, TERRAINS } from "../../../shared/content/terrain.ts";
import { floorPlan } from "../../../shared/modes/dungeon/floor-plan.ts";
import { DIRECTIONS, neighbour, type Tile } from "../../../shared/rules/grid.ts";
import type { RoomView, View } from "../../../shared/rules/view.ts";
import { TERRAIN_COLOURS } from "../art/palette.ts";
import { counted } from "../words.ts";

/** However few rooms are known, the map spans this many each way, so that the first is not drawn huge. */
const REACH = { across: 3.4, down: 2 };

/** The rooms found so far. A room is one unit of the drawing. */
export function RoomMap({ view: { rooms, units }, here }: { view: View; here: number | undefined }): ComponentChildren {
  const plan = useMemo(() => floorPlan(rooms), [rooms]);
  const cells = [...plan.values()];
  const placed = rooms.map((room) => ({ room, cell: plan.get(room.id) as Tile }));
  const across = span(
    cells.map(({ col }) => col),
    REACH.across,
  );
  const down = span(
    cells.map(({ row }) => row),
    REACH.down,
  );
  return (
    <svg
      class="room-map"
      viewBox={`${across.start} ${down.start} ${across.length} ${down.length}`}
      role="img"
      aria-label={`Map of ${counted(rooms.length, "room")} found: ${rooms.map(({ name }) => name).join(", ")}`}
    >
      {placed.map(({ room, cell }) => (
        <Passages key={room.id} room={room} cell={cell} plan={plan} />
      ))}
      {placed.map(({ room, cell }) => (
        <g key={room.id} transform={`translate(${cell.col} ${cell.row})`}>
          <title>{room.name}</title>
          <rect
            class={room.id === here ? "here" : undefined}
            x="-.32"
            y="-.27"
            width=".64"
            height=".54"
            rx=".12"
            fill={colourOf(room)}
          />
          {units.some((unit) => unit.class && unit.room === room.id) && <circle r=".12" />}
        </g>
      ))}
    </svg>
  );
}

/** A passage to a room not yet seen is a stub, and the way out is marked. */
function Passages({ room, cell, plan }: { room: RoomView; cell: Tile; plan: Map<number, Tile> }): ComponentChildren {
  return DIRECTIONS.map((side) => {
    const to = room.exits[side];
    if (to === undefined) return null;
    const beyond = neighbour(cell, side);
    const stub = { row: cell.row + 0.55 * (beyond.row - cell.row), col: cell.col + 0.55 * (beyond.col - cell.col) };
    const end = (typeof to === "number" && plan.get(to)) || stub;
    const path = `M${cell.col} ${cell.row}L${stub.col} ${stub.row}L${end.col} ${end.row}`;
    return <path key={side} class={typeof to === "number" ? undefined : to} d={path} />;
  });
}

/** All the rooms, with a margin, and never less than `reach` each way from the middle. */
function span(positions: readonly number[], reach: number): { start: number; length: number } {
  const low = Math.min(0, ...positions);
  const high = Math.max(0, ...positions);
  const length = Math.max(2 * reach, high - low + 1.5);
  return { start: (low + high - length) / 2, length };
}

function colourOf({ tiles }: RoomView): string {
  const terrain = TERRAINS.find((name) => tiles.some((row) => row.includes(TERRAIN_LETTERS[name])));
  return TERRAIN_COLOURS[terrain ?? "volcanic"].top;
}
