import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Direction, neighbour, type Tile, type Tiles } from "../../../../shared/rules/grid.ts";
import { isShortcut } from "../../input/actions.ts";
import { t } from "../../lib/i18n.ts";
import { clamp } from "../../stage/brush.ts";
import { drawn, imagesOf, letterAt, PAINTS, type Pen, sizeOf } from "./drawing.ts";
import { MapCanvas } from "./map-canvas.tsx";

const ARROWS: Readonly<Record<string, Direction>> = { ArrowUp: "N", ArrowDown: "S", ArrowLeft: "W", ArrowRight: "E" };

interface Props {
  tiles: Tiles;
  pen: Pen;
  /** The tiles to mark as wrong. */
  faults: readonly Tile[];
  /** Gets the map once for each stroke, when it ends. */
  onDraw(tiles: Tiles): void;
}

type BoardEvent = TargetedPointerEvent<HTMLDivElement>;

/** The map, to be painted by mouse, finger or keys. */
export function Board({ tiles, pen, faults, onDraw }: Props): ComponentChildren {
  // A ref, since several moves can come before the next render.
  const stroke = useRef<{ begunOn: Tiles; tiles: Tiles; at: Tile } | null>(null);
  // A stroke must not bring back a map that has since been resized or undone.
  if (stroke.current?.begunOn !== tiles) stroke.current = null;
  const cursorMark = useRef<SVGPathElement>(null);
  const [pointed, setPointed] = useState<Tile>({ row: 0, col: 0 });
  const { rows, cols } = sizeOf(tiles);
  const onMap = ({ row, col }: Tile): Tile => ({ row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1) });
  const cursor = onMap(pointed);

  const tileUnder = ({ currentTarget, clientX, clientY }: BoardEvent): Tile => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { row: Math.floor(((clientY - top) / height) * rows), col: Math.floor(((clientX - left) / width) * cols) };
  };
  const moveTo = (tile: Tile): void => {
    const { current } = stroke;
    if (current) stroke.current = { ...current, tiles: drawn(current.tiles, pen, current.at, tile), at: tile };
    setPointed(tile);
  };
  const begin = (tile: Tile): void => {
    stroke.current ??= { begunOn: tiles, tiles, at: tile };
    moveTo(tile);
  };
  const end = (): void => {
    if (stroke.current) onDraw(stroke.current.tiles);
    stroke.current = null;
  };
  /** A second finger means that the first was the start of a pinch. */
  const abandon = (): void => {
    stroke.current = null;
    setPointed({ ...cursor });
  };

  const press = (event: BoardEvent): void => {
    if (!event.isPrimary) abandon();
    else if (event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      begin(tileUnder(event));
    }
  };
  const drag = (event: BoardEvent): void => {
    const isFilling = stroke.current && pen.tool === "fill";
    if (event.isPrimary && !isFilling) moveTo(tileUnder(event));
  };
  const keyDown = (event: KeyboardEvent): void => {
    // macOS would not say when the paint key is let go.
    if (event.metaKey) end();
    if (isShortcut(event)) return;
    const dir = ARROWS[event.key];
    if (dir) {
      moveTo(onMap(neighbour(cursor, dir)));
      requestAnimationFrame(() => cursorMark.current?.scrollIntoView({ block: "nearest", inline: "nearest" }));
    } else if (isPaintKey(event)) begin(cursor);
    else return;
    event.preventDefault();
  };

  const shown = stroke.current?.tiles ?? tiles;
  return (
    <div class="easel">
      <div
        class="board"
        style={{ "--rows": rows, "--cols": cols }}
        role="application"
        aria-label={t({ message: "Drawing", comment: "The map being drawn" })}
        aria-describedby="editor-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted with the keys.
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={end}
        onPointerCancel={abandon}
        onKeyDown={keyDown}
        onKeyUp={(event) => isPaintKey(event) && end()}
        onBlur={end}
      >
        <MapCanvas tiles={shown} />
        <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
          <path
            class="faults"
            d={faults.map(({ row, col }) => `M${col} ${row}h1v1h-1zm.3.3l.4.4m0-.4l-.4.4`).join("")}
          />
          <path class="cursor twins" d={outlineOf(imagesOf(tiles, cursor, pen.symmetry).slice(1))} />
          <path ref={cursorMark} class="cursor" d={outlineOf([cursor])} />
        </svg>
        <span class="unseen" aria-live="polite">
          {t("Row {row}, column {column}: {ground}", {
            row: cursor.row + 1,
            column: cursor.col + 1,
            ground: PAINTS[letterAt(shown, cursor) ?? ""]?.() ?? "",
          })}
        </span>
      </div>
    </div>
  );
}

function isPaintKey({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

function outlineOf(tiles: readonly Tile[]): string {
  return tiles.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join("");
}
