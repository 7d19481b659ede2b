// A dungeon on the stage: its rooms, what is on their floors and in their doors, and the signs that explain those.

import ICONS from "virtual:dungeon-icons";
import { DOOR } from "../../../../shared/content/terrain.ts";
import { doorway } from "../../../../shared/modes/dungeon/doors.ts";
import { isLit } from "../../../../shared/modes/dungeon/sight.ts";
import { rageOf } from "../../../../shared/modes/dungeon/tactics.ts";
import type { GameEvent } from "../../../../shared/rules/events.ts";
import { DIRECTIONS, distance, type Tile } from "../../../../shared/rules/grid.ts";
import { relicsOf } from "../../../../shared/rules/relics.ts";
import type { RoomView, UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import type { DungeonIconName, StageIcon } from "../../art/icon-sources.ts";
import { BLOOD, CREAM, DISPLAY_FONT, GOLD, LEAF, SKY } from "../../art/palette.ts";
import { known, t } from "../../lib/i18n.ts";
import {
  at,
  type Brush,
  box,
  centreOf,
  clamp,
  easeOut,
  fill,
  inked,
  lettering,
  oval,
  star,
  stroke,
  TILE,
} from "../../stage/brush.ts";
import type { Effects } from "../../stage/effects.ts";
import { ABILITY_FLOURISHES, FLOURISHES } from "../../stage/flourishes.ts";
import { drawItem } from "../../stage/items.ts";
import { isBetweenTicks, type Layer, type Painters, type StageFrame } from "../../stage/layers.ts";
import { DANGER, drawHazard, tilesOfCast } from "../../stage/marks.ts";
import type { Sprites } from "../../stage/sprites.ts";
import { FEET } from "../../stage/units.ts";
import { monstersIn } from "../../state/threats.ts";
import { terrainOf } from "./floors.ts";
import { paintRoom } from "./room-picture.ts";

interface Sign {
  tile: Tile;
  text: string;
  colour: string;
}

const ITEM_COLOURS = { potion: "#ff7d94", torch: "#ffb347", treasure: GOLD, trap: "#c9c2dc", key: GOLD };

const iconNamed = (name: DungeonIconName): StageIcon => ({ name, path: ICONS[name] });

export const DUNGEON_LAYER: Layer = {
  backdrop(room, { match }, focus, home) {
    // A relic can make every room its hero's home ground.
    const homeFollows = relicsOf(match.rules, focus ?? {}).some((relic) => relic.homeFollows);
    const lit = homeFollows ? (terrainOf(room) ?? null) : home;
    return { lit, paint: (brush, area) => paintRoom(brush, room, area, terrainOf(room) === lit) };
  },
  ground: {
    dependsOn: ({ view, room, focus }) => [room, room.dark && view, view.match.keys, room.camp && isSpent(room, focus)],
    draw: drawFixtures,
  },
  drawUnder: drawDangersAndItems,
  drawOver: drawSigns,
  show({ events, before }, now, effects) {
    if (effects && before) for (const event of events) showEvent(effects, event, before, now);
  },
  differs: (_before, { marks }) => marks.length > 0,
  isMoving: (frame) => frame.view.marks.length > 0 && isBetweenTicks(frame),
};

function showEvent(effects: Effects, event: GameEvent, before: View, now: number): void {
  const mark = event.type === "blast" && findById(before.marks, event.unit);
  if (mark) effects.explode(mark.id, tilesOfCast(mark), now);
  if (event.type === "trap") effects.announce(`${known(event.name)} ${event.damage}`, BLOOD, 26, event.unit, now);
  if (event.type === "mark")
    effects.announce(
      t({ message: "{blast}!", comment: "A monster's attack, called out" }, { blast: known(event.name) }),
      BLOOD,
      26,
      event.unit,
      now,
    );
  if (event.type === "barred")
    effects.announce(
      event.key ? t({ message: "Locked", context: "door" }) : t({ message: "Guarded", context: "door" }),
      CREAM,
      24,
      event.unit,
      now,
    );
  if (event.type === "rest") effects.flourish(FLOURISHES.blessing, event.unit, now);
  if (event.type === "heal") effects.flourish(ABILITY_FLOURISHES.drain, event.by, now, event.unit);
  if (event.type === "rage") effects.flourish(ABILITY_FLOURISHES.fireblast, event.unit, now, event.unit, 4);
  if (event.type === "look") effects.flourish(drawSearch, event.unit, now);
}

function drawSearch(brush: Brush, t: number): void {
  stroke(brush, CREAM, 4, oval(0, 20, 150 * easeOut(t)));
}

function drawFixtures({ brush, sprites }: Painters, { view, focus, room }: StageFrame): void {
  drawGloom(brush, view, room);
  drawDoorLight(brush, room);
  for (const { tile, key } of locksOf(room)) drawLock(brush, sprites, tile, view.match.keys.includes(key));
  if (room.camp) drawCamp(brush, room.camp, !isSpent(room, focus));
}

function drawDangersAndItems(painters: Painters, { view, tick, poses, room }: StageFrame): void {
  const { brush } = painters;
  for (const mark of view.marks) {
    if (mark.room !== room.id) continue;
    const progress = clamp((tick - mark.markedAt) / (mark.landsAt - mark.markedAt), 0, 1);
    drawHazard(painters, tilesOfCast(mark), progress, DANGER);
  }
  for (const { unit, point } of poses) {
    if (!rageOf(view.match.rules, unit)) continue;
    at(brush, { x: point.x, y: point.y + FEET - 46 }, () => {
      fill(brush, "#f0562eb0", star(11, 68, 48));
      fill(brush, "#ffd45cb0", star(11, 52, 38));
    });
  }
  for (const item of view.items) {
    if (item.room !== room.id || item.kind === "weapon") continue;
    drawItem(painters, item, iconNamed(item.kind), ITEM_COLOURS[item.kind], item.kind !== "trap");
  }
}

/** They are kept inside the room's walls. */
function drawSigns({ brush }: Painters, { view, focus, room, zoom }: StageFrame): void {
  const font = `${Math.round(19 * zoom)}px ${DISPLAY_FONT}`;
  const width = (room.tiles[0]?.length ?? 0) * TILE;
  for (const { tile, text, colour } of signsOf(view, room, focus)) {
    brush.font = font;
    const margin = Math.min(width, brush.measureText(text).width) / 2;
    const { x, y } = centreOf(tile);
    at(brush, { x: clamp(x, margin, width - margin), y: y + 40 }, () => lettering(brush, text, font, colour, 5 * zoom));
  }
}

function signsOf(view: View, room: RoomView, hero: UnitView | undefined): Sign[] {
  const isFight = monstersIn(view, room.id).length > 0;
  const signs = locksOf(room).map(({ tile, key }): Sign => {
    const opens = view.match.keys.includes(key);
    return {
      tile,
      text: opens
        ? t({ message: "{key} opens it", comment: "A sign on a door" }, { key: known(key) })
        : t({ message: "Needs the {key}", comment: "A sign on a door" }, { key: known(key) }),
      colour: opens ? LEAF : CREAM,
    };
  });
  for (const item of view.items) {
    if (item.kind !== "key" || item.room !== room.id) continue;
    const key = known(item.name);
    signs.push({ tile: item, text: isFight ? t("{key}: guarded", { key }) : key, colour: isFight ? BLOOD : GOLD });
  }
  const { camp } = room;
  if (camp && !isFight && !signs.some(({ tile }) => distance(tile, camp) === 0)) {
    const text = isSpent(room, hero)
      ? t({ message: "Rested", comment: "A sign on a camp that you have used" })
      : hero && hero.hp < hero.maxHp
        ? t("Stand here to rest")
        : t("Camp");
    signs.push({ tile: camp, text, colour: CREAM });
  }
  for (const unit of view.units) {
    if (!unit.class || unit.room !== room.id || isAlive(unit)) continue;
    const text =
      unit.respawnAt > 0
        ? t({ message: "Rising…", comment: "A fallen hero is being revived" })
        : unit.id === hero?.id
          ? ""
          : t("Stand here to revive {name}", { name: unit.name });
    if (text) signs.push({ tile: unit, text, colour: SKY });
  }
  return signs;
}

/** Those whose doors have been seen. */
function locksOf({ tiles, locks }: RoomView): { tile: Tile; key: string }[] {
  return DIRECTIONS.flatMap((side) => {
    const [tile, key] = [doorway(tiles, side), locks[side]];
    return key && tiles[tile.row]?.[tile.col] === DOOR ? { tile, key } : [];
  });
}

function isSpent({ camp }: RoomView, hero: UnitView | undefined): boolean {
  return camp?.rested.includes(hero?.id ?? 0) ?? false;
}

function drawLock(brush: Brush, sprites: Sprites, tile: Tile, opens: boolean): void {
  at(brush, centreOf(tile), () => {
    inked(brush, "#6b4630", "M-20 31V-4a20 20 0 0 1 40 0v35z");
    stroke(brush, "#3c2a26", 2, "M-7-22v53M7-22v53");
    for (const y of [-8, 18]) inked(brush, "#716b94", box(-20, y, 40, 6), 2);
    at(brush, { x: 0, y: 5 }, () => sprites.icon(brush, iconNamed(opens ? "key" : "lock"), 40, opens ? LEAF : GOLD));
  });
}

function drawCamp(brush: Brush, tile: Tile, burns: boolean): void {
  at(brush, centreOf(tile), () => {
    if (burns) drawGlow(brush, "#ffb347", 2 * TILE);
    inked(brush, "#3b2435", oval(0, 12, 25, 14));
    for (let stone = 0; stone < 9; stone++) {
      inked(brush, "#a9a3ba", oval(26 * Math.cos(0.7 * stone), 13 + 14 * Math.sin(0.7 * stone), 6, 4.5), 3);
    }
    inked(brush, burns ? "#9a6238" : "#4a3a35", "M-18 16l33-12 3 7-33 12zM18 16L-15 4l-3 7 33 12z", 3);
    if (!burns) return;
    inked(brush, "#ff7a2e", "M0 14c-18 0-20-18-10-28 2 4 4 5 4 5 0-10 2-16 10-22 0 12 12 16 12 30 0 9-6 15-16 15z");
    fill(brush, "#ffe9a0", "M0 12c-9 0-9-10 1-20 8 9 8 20-1 20z");
  });
}

/** Lamplight spills from every unlocked door that has been seen, and daylight from the one that leads out. */
function drawDoorLight(brush: Brush, { tiles, exits, locks }: RoomView): void {
  for (const side of DIRECTIONS) {
    const door = doorway(tiles, side);
    if (tiles[door.row]?.[door.col] !== DOOR || locks[side]) continue;
    const leadsOut = exits[side] === "exit";
    const light = leadsOut ? SKY : "#ffb347";
    at(brush, centreOf(door), () => {
      drawGlow(brush, light, 1.7 * TILE);
      fill(brush, light, "M-17 32V-3a17 17 0 0 1 34 0v35z");
      fill(brush, CREAM, "M-10 32V2a10 10 0 0 1 20 0v30z");
      if (leadsOut) at(brush, { x: 0, y: -38 }, () => lettering(brush, t("Way out"), `22px ${DISPLAY_FONT}`, SKY, 6));
    });
  }
}

/** Light that spreads from just below the origin. */
function drawGlow(brush: Brush, light: string, radius: number): void {
  const glow = brush.createRadialGradient(0, 10, 0, 0, 10, radius);
  glow.addColorStop(0, `${light}70`);
  glow.addColorStop(1, `${light}00`);
  fill(brush, glow, oval(0, 10, radius));
}

/** Shadows gather toward a room's walls, and over what is remembered of a dark room but is not lit now. */
function drawGloom(brush: Brush, view: View, { id: room, tiles, dark }: RoomView): void {
  const size = { width: (tiles[0]?.length ?? 0) * TILE, height: tiles.length * TILE };
  const middle = [size.width / 2, size.height / 2] as const;
  const shadows = brush.createRadialGradient(...middle, TILE, ...middle, Math.hypot(...middle));
  shadows.addColorStop(0, "#3a1f5a10");
  shadows.addColorStop(0.55, "#2a164a38");
  shadows.addColorStop(1, "#150c2890");
  brush.fillStyle = shadows;
  brush.fillRect(0, 0, size.width, size.height);
  if (!dark) return;
  const gloom = new Path2D();
  tiles.forEach((letters, row) => {
    for (let col = 0; col < letters.length; col++) {
      if (!isLit(view, { room, row, col })) gloom.rect(col * TILE, row * TILE, TILE, TILE);
    }
  });
  fill(brush, "#120c1da6", gloom);
}
