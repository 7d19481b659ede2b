import type { Forecast } from "../../../shared/rules/forecast.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { BLOOD, CREAM, FORECAST_COLOURS, GOLD, INK, LEAF, SKY, TEXT_FONT } from "../art/palette.ts";
import { cached } from "../lib/cached.ts";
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
  ORIGIN,
  oval,
  type Point,
  star,
  stroke,
  toward,
} from "./brush.ts";
import { screenOf } from "./camera.ts";
import { type LabelRequest, layOut } from "./label-layout.ts";
import type { Painters, StageFrame } from "./layers.ts";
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
/** Labels go along with their units in every frame, but look for better places only at a tick, or after this long. */
const LAYOUT_MS = 150;
/** A label that has moved further than this from over its unit's head is tied to the unit by a line. */
const TIED_FROM = 30;
const MOST_LETTERS = 12;
/** Twelve Chinese characters or emoji are twice as wide as twelve Latin letters, and would hide the neighbours. */
const WIDEST_PX = 150;

/** A label as it was laid out. */
interface Label extends LabelRequest {
  pose: Pose;
  text: string;
  halfWidth: number;
  /** Of its stamp. */
  key: string;
  extent: Rect;
}

/** Each unit's health, name and marks. In a crowd they slide apart, so that every one can be read. */
export class Labels {
  /** Whether any label has further to slide, or may have. */
  busy = false;
  /** By their units. Each is at `shift` from over its unit's head, on its way to `goal`. */
  private shown = new Map<number, { label: Label; slot: number; goal: Point; shift: Point }>();
  private laidOut = { at: 0, zoom: 0 };
  /** Only a cache, since cutting a name takes longer than drawing it. */
  private readonly texts = new Map<string, string>();

  draw(painters: Painters, poses: readonly Pose[], { now, elapsedMs, zoom, camera }: StageFrame): void {
    const { brush, stamps } = painters;
    const living = poses.filter(({ unit }) => isAlive(unit));
    const isDue =
      now >= this.laidOut.at + LAYOUT_MS ||
      zoom !== this.laidOut.zoom ||
      living.length !== this.shown.size ||
      living.some((pose) => this.shown.get(pose.unit.id)?.label.pose !== pose);
    if (isDue) {
      this.layOut(stamps, living, zoom, screenOf(camera));
      this.laidOut = { at: now, zoom };
    }
    const shown = [...this.shown.values()];
    for (const one of shown) one.shift = toward(one.shift, one.goal, SLIDE_UNITS_PER_MS * elapsedMs);
    this.busy = !isDue || shown.some(({ shift, goal }) => shift !== goal);

    for (const { label, shift } of shown)
      if (Math.hypot(shift.x, 2 * shift.y) > TIED_FROM) drawLeaderLine(brush, label.pose, shift);
    for (const { label, shift } of shown.reverse()) drawLabel(painters, label, shift, zoom);
  }

  private layOut(stamps: Stamps, poses: Pose[], zoom: number, screen: Rect): void {
    // Yours is placed first, and the others in an order that does not change as they walk.
    const labels = poses
      .sort((a, b) => Number(b.side === "you") - Number(a.side === "you") || a.unit.id - b.unit.id)
      .map((pose) => labelOf(stamps, pose, this.textOf(stamps, pose), zoom, this.shown.get(pose.unit.id)?.slot ?? 0));
    this.shown = new Map(
      layOut(labels, screen).map(({ slot, shift: goal }, index) => {
        const label = labels[index] as Label;
        const { id } = label.pose.unit;
        return [id, { label, slot, goal, shift: this.shown.get(id)?.shift ?? goal }];
      }),
    );
  }

  private textOf(stamps: Stamps, { unit: { name, monster, handicap } }: Pose): string {
    if (monster) return "";
    const text = cached(this.texts, name, () => shortened(name, (part) => stamps.widthOf(part, NAME_FONT)));
    const mark = handicapText(handicap);
    return mark ? `${text} ${mark}` : text;
  }
}

/** The middle of the health bar, when it is at `shift` from over the unit's head. */
function middleOf({ point, height, lift }: Pose, shift: Point): Point {
  return { x: point.x + shift.x, y: point.y + FEET - height - lift + shift.y };
}

function bodyOf({ point: { x, y }, height, lift }: Pose): Rect {
  return { left: x - 24, top: y + FEET - height - lift + 8, right: x + 24, bottom: y + FEET + 6 };
}

function labelOf(stamps: Stamps, pose: Pose, text: string, zoom: number, slot: number): Label {
  const { team, forecast, leads, earns, lean } = pose;
  const halfWidth = stamps.widthOf(text, NAME_FONT) / 2;
  const reach = (marks: number): number => Math.max(BAR.halfWidth, zoom * (halfWidth + PADDING + marks * MARK));
  const [left, right] = [-reach(Number(!!team)), reach(Number(!!forecast) + Number(leads))];
  const [top, bottom, spill] = [-BAR.halfHeight - zoom * LINE, BAR.halfHeight, SPILL * zoom];
  const rect = moved({ left, top, right, bottom }, middleOf(pose, ORIGIN));
  const extent = { left: left - spill, top: top - spill, right: right + spill, bottom: bottom + SPILL };
  const key = `label ${plateColourOf(pose)} ${team?.colour} ${forecast} ${leads} ${earns} ${starsOf(pose)} ${zoom} ${text}`;
  return { pose, text, halfWidth, slot, lean, rect, body: bodyOf(pose), key, extent };
}

function drawLabel({ brush, stamps }: Painters, label: Label, shift: Point, zoom: number): void {
  const { pose, key, extent } = label;
  const { unit, side, earns } = pose;
  const middle = stamps.snapped(middleOf(pose, shift));
  stamps.press(key, middle, extent, (sheet) => {
    at(sheet, middle, () => {
      drawEmptyBar(sheet, earns, starsOf(pose));
      drawName(sheet, label, zoom);
    });
  });
  fill(brush, BAR_COLOURS[side], box(middle.x - 22.5, middle.y - 2.5, Math.max(3, (45 * unit.hp) / unit.maxHp), 6, 3));
}

const starsOf = ({ unit }: Pose): number => Math.min(unit.level, MAX_STARS);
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
function drawLeaderLine(brush: Brush, pose: Pose, shift: Point): void {
  const [from, body] = [middleOf(pose, shift), bodyOf(pose)];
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
