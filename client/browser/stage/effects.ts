import type { AbilityName } from "../../../shared/content/heroes.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { Place, Tile } from "../../../shared/rules/grid.ts";
import type { Cast } from "../../../shared/rules/world.ts";
import { CREAM, DISPLAY_FONT, GOLD, LEAF } from "../art/palette.ts";
import { type CastLook, landedCasts, lookOfCast } from "../art/skill-looks.ts";
import { known, t } from "../lib/i18n.ts";
import type { Scene } from "../state/feed.ts";
import { at, type Brush, centreOf, lettering, ORIGIN, type Point } from "./brush.ts";
import { ABILITY_FLOURISHES, AIMED_ABILITIES, FLOURISHES, type Flourish } from "./flourishes.ts";
import { IMPACTS, impactsOf, type Landing } from "./impacts.ts";
import type { Painters } from "./layers.ts";
import { tilesOfCast } from "./marks.ts";
import type { Stamps } from "./stamps.ts";
import { type Wound, woundsOf } from "./wounds.ts";

/** Where a unit is shown now, if it is on stage. */
export type Locate = (unit: number) => Point | undefined;

interface Effect {
  startsAt: number;
  lastsMs: number;
  /** Captions are drawn over everything else. */
  isCaption: boolean;
  /** A new caption replaces the one that has the same slot. */
  slot: string;
  draw(brush: Brush, t: number, zoom: number, stamps: Stamps): void;
}

interface Caption {
  text: string;
  colour: string;
  size: number;
  zoom: number;
}

const CAPTION_OUTLINE = 6;
const FLOURISH_MS = 460;
const IMPACT_MS = 560;
const CAPTION_MS = 720;
const REMARK_MS = 1300;
const FLINCH_MS = 110;
/** A hero's second ability lands in the same tick as the first, but is shown after it. */
const FOLLOW_UP_MS = 220;
/** When a skill throws two heroes together, their battle is shown after the flight. */
const ARRIVAL_MS = 280;
const MAX_EFFECTS = 160;
const BYSTANDER_SCALE = 0.6;
const SMALL_BLOW_REACH = 39;
const CHEST = 10;

/** What events look like: flourishes, and the numbers and words that float up from units. */
export class Effects {
  /** Under reduced motion there are only captions, and they stay where they are. */
  calm = false;
  /** From afar a flourish would be a speck, so there are none. */
  isFar = false;
  private readonly locate: Locate;
  private readonly isOnStage: (place: Place) => boolean;
  private effects: Effect[] = [];
  private readonly flinches = new Map<number, number>();

  constructor(locate: Locate, isOnStage: (place: Place) => boolean) {
    this.locate = locate;
    this.isOnStage = isOnStage;
  }

  get busy(): boolean {
    return this.effects.length > 0;
  }

  isFlinching(unit: number, now: number): boolean {
    return !this.calm && now < (this.flinches.get(unit) ?? 0);
  }

  clear(): void {
    this.effects = [];
    this.flinches.clear();
  }

  /** Blows are drawn small, so that they hide nobody, but for those of the hero in `focus`. */
  show({ view, events, before }: Scene, now: number, focus: number | null): void {
    // A crowd is thrown apart after its battle, so only those whom somebody has moved are waited for.
    const flying = events.flatMap((event) => (event.type === "displace" && event.by ? event.unit : []));
    const blowsTaken = new Map<number, number>();
    for (const cast of landedCasts(before, events)) {
      if (this.isOnStage(cast) || this.locate(cast.id)) this.showLanding(cast, lookOfCast(view, cast), events, now);
    }
    for (const [unit, wound] of woundsOf(events, view.match.rules, focus)) this.showWound(unit, wound, now);
    for (const event of events) {
      if (!("damage" in event && "target" in event)) {
        this.showNews(event, now, focus);
        continue;
      }
      const earlier = blowsTaken.get(event.target) ?? 0;
      blowsTaken.set(event.target, earlier + 1);
      const matters = event.attacker === focus || event.target === focus;
      const waits = event.type === "hit" && (flying.includes(event.attacker) || flying.includes(event.target));
      const startsAt = now + (waits ? ARRIVAL_MS : 0) + Math.min(earlier, 3) * FOLLOW_UP_MS;
      const flourish =
        event.type === "hit" ? ABILITY_FLOURISHES[event.ability] : event.type === "strike" && FLOURISHES.strike;
      if (event.type === "hit" && !matters && !AIMED_ABILITIES.includes(event.ability))
        this.showSmallBlow(event.ability, event.target, startsAt);
      else if (flourish) this.flourish(flourish, event.target, startsAt, event.attacker, matters ? 1 : BYSTANDER_SCALE);
      this.flinches.set(event.target, now + FLINCH_MS);
    }
  }

  /** Shows a few words under a unit, moved sideways by `across`. They replace the previous remark. */
  remark(text: string, unit: number, now: number, across: number): void {
    this.caption("remark", text, CREAM, 22, unit, now, () => ({ x: across, y: 74 }), REMARK_MS);
  }

  /** A few words that rise over a unit. They replace any that are there. */
  announce(text: string, colour: string, size: number, unit: number, now: number): void {
    this.caption(`news ${unit}`, text, colour, size, unit, now, () => ({ x: 0, y: -110 }));
  }

  /** Plays a flourish on a unit. `cause` is the unit that it comes from. */
  flourish(flourish: Flourish, unit: number, startsAt: number, cause = unit, scale = 1): void {
    const first = !this.isFar && this.locate(unit);
    if (!first) return;
    this.add(startsAt, FLOURISH_MS, false, (brush, t) => {
      const target = this.locate(unit) ?? first;
      const source = this.locate(cause) ?? target;
      at(brush, { x: target.x, y: target.y - CHEST }, () => {
        brush.scale(scale, scale);
        flourish(brush, t, { x: (source.x - target.x) / scale, y: (source.y - target.y) / scale });
      });
    });
  }

  /** Fire on the tiles that a unit had marked. */
  explode(unit: number, tiles: readonly Tile[], now: number): void {
    const caster = this.locate(unit);
    if (!caster) return;
    const landing = { tiles: tiles.map(centreOf), target: caster, caster, victims: [], colour: GOLD };
    for (const part of [IMPACTS.wave, IMPACTS.fire])
      this.add(now, IMPACT_MS, false, (brush, t, _zoom, stamps) => part(brush, t, landing, stamps));
  }

  markDestination(point: Point, now: number): void {
    this.add(now, FLOURISH_MS, false, (brush, t) => at(brush, point, () => FLOURISHES.destination(brush, t)));
  }

  draw({ brush, stamps }: Painters, now: number, captions: boolean, zoom: number): void {
    this.effects = this.effects.filter(({ startsAt, lastsMs }) => now < startsAt + lastsMs);
    for (const effect of this.effects) {
      if (effect.isCaption !== captions || now < effect.startsAt) continue;
      const t = (now - effect.startsAt) / effect.lastsMs;
      brush.globalAlpha = Math.min(1, 3 * (1 - t));
      effect.draw(brush, this.calm ? 0.5 : t, zoom, stamps);
    }
    brush.globalAlpha = 1;
  }

  private showLanding(cast: Cast, look: CastLook, events: readonly GameEvent[], now: number): void {
    const moved = events.flatMap((event) =>
      event.type === "displace" && event.by === cast.id && event.unit !== cast.id ? event.unit : [],
    );
    const [tiles, target] = [tilesOfCast(cast).map(centreOf), centreOf(cast)];
    const first = this.locate(cast.id) ?? target;
    const landing: Landing = { tiles, target, caster: first, victims: [], colour: look.colour };
    const parts = impactsOf(look);
    this.add(now, IMPACT_MS, false, (brush, t, _zoom, stamps) => {
      landing.caster = this.locate(cast.id) ?? first;
      landing.victims = moved.flatMap((unit) => this.locate(unit) ?? []);
      for (const part of parts) IMPACTS[part](brush, t, landing, stamps);
    });
  }

  /** Most of a crowd's blows are these, so they are stamped. At full size their stills would take too much memory. */
  private showSmallBlow(ability: AbilityName, unit: number, startsAt: number): void {
    const first = !this.isFar && this.locate(unit);
    if (!first) return;
    const paint = (sheet: Brush, t: number): void => {
      sheet.scale(BYSTANDER_SCALE, BYSTANDER_SCALE);
      ABILITY_FLOURISHES[ability](sheet, t, ORIGIN);
    };
    this.add(startsAt, FLOURISH_MS, false, (_brush, t, _zoom, stamps) => {
      const { x, y } = this.locate(unit) ?? first;
      stamps.pressInstant(ability, { x, y: y - CHEST }, SMALL_BLOW_REACH, t, paint);
    });
  }

  /** A unit has one number at a time. It drifts away from the attacker, so that those of a duel part and do not cross. */
  private showWound(unit: number, { damage, attacker, colour, isHeavy }: Wound, now: number): void {
    if (damage === 0) return;
    const text = damage < 0 ? `+${-damage}` : `${damage}`;
    this.caption(`wound ${unit}`, text, colour, isHeavy ? 32 : 24, unit, now, ({ x }) => {
      const away = Math.sign(x - (this.locate(attacker)?.x ?? x)) || 1;
      return { x: away * 66, y: -8 };
    });
  }

  private showNews(event: GameEvent, now: number, focus: number | null): void {
    if (!("unit" in event)) return;
    const { unit } = event;
    if (event.type === "death") this.flourish(FLOURISHES.death, unit, now);
    if (event.type === "respawn" || event.type === "revive") this.flourish(FLOURISHES.arrival, unit, now);
    if (event.type === "levelUp" || event.type === "relic") this.flourish(FLOURISHES.blessing, unit, now);
    if ("healed" in event && event.healed > 0) this.announce(`+${event.healed}`, LEAF, 27, unit, now);
    if (event.type === "pickUp") this.announce(known(event.name), GOLD, 22, unit, now);
    // The rest would only add words to a fight that is somebody else's.
    if (unit !== focus) return;
    if (event.type === "levelUp") this.announce(t("Level {level}", { level: event.level }), GOLD, 26, unit, now);
    if (event.type === "displace" && !event.by)
      this.announce(
        t({ message: "Thrown clear", comment: "Over a hero who is moved off a tile that can no longer be stood on" }),
        CREAM,
        22,
        unit,
        now,
      );
  }

  private caption(
    slot: string,
    text: string,
    colour: string,
    size: number,
    unit: number,
    startsAt: number,
    driftFrom: (point: Point) => Point,
    lastsMs = CAPTION_MS,
  ): void {
    const first = this.locate(unit);
    if (!first) return;
    let stamp: ((point: Point) => void) | undefined;
    const draw: Effect["draw"] = (brush, t, zoom, stamps) => {
      const { x, y } = this.locate(unit) ?? first;
      const drift = driftFrom({ x, y });
      const along = 1 - 0.4 * (1 - t) ** 3;
      const point = { x: x + drift.x * along, y: y + drift.y * along - 14 * t };
      stamp ??= captionStamp(stamps, { text, colour, size, zoom });
      // It is enlarged for its first instant, too briefly for the blur of that to be seen.
      const swell = 1.5 - 4 * t;
      if (swell <= 1) return stamp(point);
      at(brush, point, () => {
        brush.imageSmoothingEnabled = true;
        brush.transform(swell, 0, 0, swell, -swell * point.x, -swell * point.y);
        stamp?.(point);
      });
    };
    this.effects = this.effects.filter((effect) => effect.slot !== slot);
    this.add(startsAt, lastsMs, true, draw, slot);
  }

  private add(startsAt: number, lastsMs: number, isCaption: boolean, draw: Effect["draw"], slot = ""): void {
    if (this.calm && !isCaption) return;
    if (this.effects.length >= MAX_EFFECTS) this.effects.shift();
    this.effects.push({ startsAt, lastsMs, isCaption, slot, draw });
  }
}

/** Returns a function that stamps a caption, centred on a point. */
function captionStamp(stamps: Stamps, { text, colour, size, zoom }: Caption): (point: Point) => void {
  const font = `${size}px ${DISPLAY_FONT}`;
  // A whole line above and below the middle leaves room for the marks of Thai and Devanagari.
  const [across, down] = [zoom * (stamps.widthOf(text, font) / 2 + CAPTION_OUTLINE), zoom * size];
  const extent = { left: -across, top: -down, right: across, bottom: down };
  const key = `caption ${colour} ${size} ${zoom} ${text}`;
  return (point) =>
    stamps.press(key, point, extent, (sheet) => {
      sheet.transform(zoom, 0, 0, zoom, point.x, point.y);
      lettering(sheet, text, font, colour, CAPTION_OUTLINE);
    });
}
