import type { Forecast } from "../../../shared/rules/forecast.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { BLOOD, CREAM, FORECAST_COLOURS, GOLD, INK, LEAF, SKY, TEXT_FONT } from "../art/palette.ts";
import { handicapText, stemAndNumber } from "../lib/words.ts";
import {
  at,
  type Brush,
  box,
  clamp,
  fill,
  inked,
  lettering,
  lineOf,
  oval,
  type Point,
  star,
  stroke,
  toward,
} from "./brush.ts";
import { type LabelRequest, layOut, type Placement } from "./label-layout.ts";
import type { Painters } from "./layers.ts";
import { moved, type Rect } from "./rect.ts";
import type { Stamps } from "./stamps.ts";
import { CROWN, FEET, type Pose } from "./units.ts";

const NAME_FONT = `800 16px ${TEXT_FONT}`;
const BAR_COLOURS = { you: LEAF, friend: SKY, enemy: BLOOD, nobody: LEAF } as const;
/** Shapes as well as colours: up, level and down. */
const FORECAST_SHAPES: Readonly<Record<Forecast, string>> = {
  win: "M0-9l9 16H-9z",
  trade: "M-8-7H8v5H-8zM-8 2H8v5H-8z",
  lose: "M0 9l9-16H-9z",
};
/** The room for a mark beside a name, and for the line of the name, before any zoom. */
const MARK = 23;
const LINE = 20;
const PADDING = 5;
const BAR = { halfWidth: 28, halfHeight: 8 };
const MAX_STARS = 5;
/** How far outlines, stars and tall letters may reach past the room that a label asks for. */
const SPILL = 9;
const SLIDE_UNITS_PER_MS = 1.6;
/** A label that has moved further than this from over its unit's head is tied to the unit by a line. */
const TIED_FROM = 30;
const MOST_LETTERS = 12;
/** Twelve Chinese characters or emoji are twice as wide as twelve Latin letters, and would hide the neighbours. */
const WIDEST_PX = 150;

interface Label extends LabelRequest {
  pose: Pose;
  /** The middle of the health bar, when it is over the unit's head. */
  anchor: Point;
  text: string;
  halfWidth: number;
}

/** Each unit's health, name and marks. In a crowd they slide apart, so that every one can be read. */
export class Labels {
  /** Whether any label has further to slide. */
  busy = false;
  private placements = new Map<number, Placement>();
  /** Only a cache, since cutting a name takes longer than drawing it. */
  private readonly texts = new Map<string, string>();

  /** `zoom` keeps them legible on small tiles. */
  draw(painters: Painters, poses: readonly Pose[], zoom: number, elapsedMs: number, screen: Rect): void {
    const { brush, stamps } = painters;
    // Yours is placed first, and the others in an order that does not change as they walk.
    const labels = poses
      .filter(({ unit }) => isAlive(unit))
      .sort((a, b) => Number(b.side === "you") - Number(a.side === "you") || a.unit.id - b.unit.id)
      .map((pose) =>
        labelOf(stamps, pose, this.textOf(stamps, pose), zoom, this.placements.get(pose.unit.id)?.slot ?? 0),
      );
    const goals = layOut(labels, screen);
    const shown = labels.map((label, index) => {
      const { slot, shift: goal } = goals[index] as Placement;
      const shift = toward(
        this.placements.get(label.pose.unit.id)?.shift ?? goal,
        goal,
        SLIDE_UNITS_PER_MS * elapsedMs,
      );
      return { label, slot, shift, arrived: shift === goal };
    });
    this.placements = new Map(shown.map((placement) => [placement.label.pose.unit.id, placement]));
    this.busy = shown.some(({ arrived }) => !arrived);

    for (const { label, shift } of shown)
      if (Math.hypot(shift.x, 2 * shift.y) > TIED_FROM) drawLeaderLine(brush, label, shift);
    for (const { label, shift } of shown.toReversed()) drawLabel(painters, label, shift, zoom);
  }

  private textOf(stamps: Stamps, { unit: { name, monster, handicap } }: Pose): string {
    if (monster) return "";
    const text = this.texts.get(name) ?? shortened(name, (part) => stamps.widthOf(part, NAME_FONT));
    this.texts.set(name, text);
    return `${text} ${handicapText(handicap)}`.trim();
  }
}

function labelOf(stamps: Stamps, pose: Pose, text: string, zoom: number, slot: number): Label {
  const { point, team, forecast, leads } = pose;
  const halfWidth = stamps.widthOf(text, NAME_FONT) / 2;
  const anchor = { x: point.x, y: point.y + FEET - pose.height - pose.lift };
  const reach = (marks: number): number => Math.max(BAR.halfWidth, zoom * (halfWidth + PADDING + marks * MARK));
  const rect = {
    left: -reach(Number(!!team)),
    right: reach(Number(!!forecast) + Number(leads)),
    top: -BAR.halfHeight - zoom * LINE,
    bottom: BAR.halfHeight,
  };
  const body = { left: point.x - 24, right: point.x + 24, top: anchor.y + 8, bottom: point.y + FEET + 6 };
  return { pose, anchor, text, halfWidth, slot, lean: pose.lean, rect: moved(rect, anchor), body };
}

function drawLabel({ brush, stamps }: Painters, label: Label, shift: Point, zoom: number): void {
  const { pose, text, anchor, rect } = label;
  const { unit, side, team, forecast, leads, earns } = pose;
  const middle = stamps.snapped({ x: anchor.x + shift.x, y: anchor.y + shift.y });
  const stars = Math.min(unit.level, MAX_STARS);
  const key = `label ${plateColourOf(pose)} ${team?.name} ${forecast} ${leads} ${earns} ${stars} ${zoom} ${text}`;
  const extent = {
    left: rect.left - anchor.x - SPILL * zoom,
    top: rect.top - anchor.y - SPILL * zoom,
    right: rect.right - anchor.x + SPILL * zoom,
    bottom: BAR.halfHeight + SPILL,
  };
  stamps.press(key, middle, extent, (sheet) => {
    at(sheet, middle, () => {
      drawEmptyBar(sheet, earns, stars);
      drawName(sheet, label, zoom);
    });
  });
  fill(brush, BAR_COLOURS[side], box(middle.x - 22.5, middle.y - 2.5, Math.max(3, (45 * unit.hp) / unit.maxHp), 6, 3));
}

const plateColourOf = ({ side, nameColour }: Pose): string | undefined => (side === "you" ? GOLD : nameColour);

function drawName(brush: Brush, { pose, text, halfWidth }: Label, zoom: number): void {
  const { team, forecast, leads } = pose;
  const plate = plateColourOf(pose);
  brush.translate(0, -BAR.halfHeight);
  brush.scale(zoom, zoom);
  brush.translate(0, 1 - LINE / 2);
  if (plate) {
    inked(brush, plate, box(-halfWidth - PADDING, -10, 2 * (halfWidth + PADDING), 18, 7), 4);
    lettering(brush, text, NAME_FONT, INK, 0.1);
  } else if (text) {
    lettering(brush, text, NAME_FONT, CREAM);
  }
  if (team) {
    at(brush, { x: -halfWidth - PADDING - MARK / 2, y: -1 }, () => {
      brush.scale(0.75, 0.75);
      inked(brush, team.colour, team.shape, 7);
    });
  }
  brush.translate(text ? halfWidth + PADDING + MARK / 2 : 0, -1);
  if (forecast) inked(brush, FORECAST_COLOURS[forecast], FORECAST_SHAPES[forecast], 5);
  if (leads) at(brush, { x: forecast ? MARK : 0, y: 0 }, () => inked(brush, GOLD, CROWN, 5));
}

/** The bar has a gold rim while its hero earns points. */
function drawEmptyBar(brush: Brush, earns: boolean, stars: number): void {
  if (earns) inked(brush, GOLD, box(-28, -8, 56, 17, 8), 3);
  fill(brush, INK, box(-25, -5, 50, 11, 5));
  for (let level = 0; level < stars; level++) {
    at(brush, { x: -20 + 10 * level, y: 9 }, () => inked(brush, GOLD, star(4, 5, 3), 3));
  }
}

/** From the health bar to the nearest part of the figure. */
function drawLeaderLine(brush: Brush, { pose, anchor, body }: Label, shift: Point): void {
  const from = { x: anchor.x + shift.x, y: anchor.y + shift.y };
  const to = { x: clamp(from.x, body.left + 14, body.right - 14), y: clamp(from.y, body.top + 10, body.bottom - 14) };
  const colour = pose.side === "you" ? GOLD : CREAM;
  stroke(brush, INK, 5.5, lineOf(from, to));
  inked(brush, colour, oval(to.x, to.y, 3), 3);
  stroke(brush, colour, 2, lineOf(from, to));
}

/** A name as it is shown over a hero. It is cut between whole letters or emoji, and keeps its number. */
export function shortened(name: string, widthOf: (text: string) => number): string {
  const [stem, number] = stemAndNumber(name);
  const letters = Array.from(new Intl.Segmenter().segment(stem), ({ segment }) => segment);
  if (letters.length <= MOST_LETTERS && widthOf(stem) <= WIDEST_PX) return name;
  const kept = letters.slice(0, MOST_LETTERS - 1);
  while (kept.length > 1 && widthOf(`${kept.join("")}…`) > WIDEST_PX) kept.pop();
  return `${kept.join("").trimEnd()}…${number}`;
}
