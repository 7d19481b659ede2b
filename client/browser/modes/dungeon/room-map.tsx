import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { floorPlan } from "../../../../shared/modes/dungeon/floor-plan.ts";
import { titleOfRoom } from "../../../../shared/modes/dungeon/wording.ts";
import { DIRECTIONS, neighbour, type Tile } from "../../../../shared/rules/grid.ts";
import type { RoomView, UnitView, View } from "../../../../shared/rules/view.ts";
import type { IconName } from "../../art/icon-sources.ts";
import { IconShape } from "../../components/icon.tsx";
import { wording } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { floorColourOf } from "./floors.ts";

/** However few rooms are known, the map spans this many each way, so that the first is not drawn huge. */
const REACH = { across: 3.4, down: 2 };

/** The rooms found so far. A room is one unit of the drawing. */
export function RoomMap({
  view: { rooms, units, match },
  hero,
}: {
  view: View;
  hero: UnitView | undefined;
}): ComponentChildren {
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
      direction="ltr"
      aria-label={t("Map of {count, plural, one {# room} other {# rooms}} found: {rooms}", {
        count: rooms.length,
        rooms: rooms.map((room) => labelOf(room, hero)).join(", "),
      })}
    >
      {placed.map(({ room, cell }) => (
        <Passages key={room.id} room={room} cell={cell} plan={plan} />
      ))}
      {placed.map(({ room, cell }) => (
        <g key={room.id} transform={`translate(${cell.col} ${cell.row})`}>
          <title>{labelOf(room, hero)}</title>
          <rect
            class={room.id === hero?.room ? "here" : undefined}
            x="-.32"
            y="-.27"
            width=".64"
            height=".54"
            rx=".12"
            fill={floorColourOf(room)}
          />
          {units.some((unit) => unit.class && unit.room === room.id) && <circle r=".12" />}
          {hasRestFor(room, hero) && <Token icon="ignite" x={-0.24} y={-0.2} />}
          {room.key && <Token icon="key" x={0.24} y={-0.2} keyName={room.key} />}
        </g>
      ))}
      {placed.flatMap(({ room, cell }) =>
        DIRECTIONS.map((side) => {
          const key = room.locks[side];
          const beyond = neighbour(cell, side);
          const [x, y] = [0.45 * cell.col + 0.55 * beyond.col, 0.45 * cell.row + 0.55 * beyond.row];
          return (
            key && (
              <Token
                key={`${room.id}${side}`}
                icon="lock"
                {...{ x, y }}
                keyName={key}
                held={match.keys.includes(key)}
              />
            )
          );
        }),
      )}
    </svg>
  );
}

function hasRestFor({ camp }: RoomView, hero: UnitView | undefined): boolean {
  return camp !== null && !camp.rested.includes(hero?.id ?? 0);
}

function labelOf(room: RoomView, hero: UnitView | undefined): string {
  const notes = [
    hasRestFor(room, hero) && t({ message: "camp", comment: "A campfire to rest at" }),
    room.key && t("{key} lies here", { key: known(room.key) }),
    ...Object.values(room.locks).map((key) => t("a door needs the {key}", { key: known(key) })),
  ].filter(Boolean);
  const title = titleOfRoom(room, wording());
  return notes.length > 0 ? `${title} (${notes.join("; ")})` : title;
}

interface TokenProps {
  icon: IconName;
  x: number;
  y: number;
  /** A key and its lock both show the first word of it. */
  keyName?: string;
  held?: boolean;
}

function Token({ icon, x, y, keyName, held }: TokenProps): ComponentChildren {
  return (
    <g class={`token ${icon} ${held ? "held" : ""}`} transform={`translate(${x - 0.2} ${y - 0.2}) scale(0.0008)`}>
      <IconShape name={icon} />
      <text x="540" y="380">
        {keyName && known(keyName.split(" ")[0] ?? "")}
      </text>
    </g>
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
