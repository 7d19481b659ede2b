// What a mode or an objective can add to the page. All of it is optional: a match with no looks can still be played.

import type { GameEvent } from "../../../shared/rules/events.ts";
import type { Place } from "../../../shared/rules/grid.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import type { FigureName } from "../art/figures.ts";
import type { AnyIcon } from "../art/icon-sources.ts";
import type { Look } from "../art/looks.ts";
import type { TeamStyle } from "../art/teams.ts";
import type { Aimer } from "../input/aimers.ts";
import type { KeyNames } from "../input/layouts.ts";
import type { Sound } from "../sound/cues.ts";
import type { Brush } from "../stage/brush.ts";
import type { Layer } from "../stage/layers.ts";
import type { Sprites } from "../stage/sprites.ts";
import type { Scene } from "../state/feed.ts";

export interface MatchLooks {
  /** Makes its part of the picture, once for each stage. */
  layer?(): Layer;
  /** By the names under which the browser remembers that it has given them. */
  hints?: Readonly<Record<string, Hint>>;
  /** Whether one of the hints that every match has should wait for a better moment. */
  delaysHint?(name: string, view: View, me: UnitView): boolean;
  /** What the event feed says of an event. Null leaves that to the usual words. */
  newsOfEvent?(event: GameEvent, view: View, you: number | null): NewsItem[] | null;
  /** What the event feed says beside that, as of a change that has no event. */
  news?(before: View, view: View, you: number | null): NewsItem[];
  /** Where a tapped skill goes while no enemy is in range. Without this, it is not cast. */
  aimWithoutEnemy?: Aimer;
  /** `listener` is the hero in focus. Without one, the whole map is heard. */
  sounds?(scene: Scene, listener: UnitView | undefined): Sound[];
}

export interface ObjectiveLooks extends MatchLooks {
  /** As in the rules: an arena that names no objective has this one, and the front page shows it. */
  isDefault?: true;
  /** The game in one sentence. */
  blurb?: string;
  /** What its `wins` are called, if it counts any. */
  win?: WinWords;
  /** Fetches the rest, which then does not come with the page. It cannot bring `blurb`, `win` or `isInPlay`. */
  fetchRest?(): Promise<ObjectiveLooks>;
  /** False if house rules have switched it off, so that the page must not teach it. */
  isInPlay?(settings: Settings): boolean;
  /** The first point of How to play. */
  lesson?(rules: Ruleset, tickRate: number): Lesson;
  /** The chip beside the clock. `me` is the viewer's own hero. */
  status?(view: View, tickRate: number, me?: UnitView): Status | null;
  /** What the scoreboard shows beside a side's name. `isMarked` is for the hero in focus, if it plays alone. */
  tag?(view: View, team: number, isMarked?: boolean): Tag;
  /** The camera that goes to the action prefers a fight near these places. */
  interest?(view: View): readonly Place[];
  /** What it adds to the table of the match's report. */
  reportColumns?: readonly ReportColumn[];
  /** The words for an event that gave a side one of its `wins`, and the hero to watch it from. */
  highlight?(event: GameEvent, view: View): { text: string; hero: UnitView | undefined } | null;
  /** For the card before a match, and for the Create form. */
  picture?: Picture;
  /** The front page has this line, and the picture, of the default objective. */
  frontPage?: { tagline: string };
}

/** How the page speaks of captures, or of rounds. */
export interface WinWords {
  /** Over a column of them. */
  heading: string;
  /** Under the title of the report's chart. */
  stars: string;
  /** Such as "2 rounds". */
  count(count: number): string;
  /** Such as "1 of 3 rounds". */
  outOf(wins: number, needed: number): string;
}

/** A phone shows it without its label. */
export interface Status {
  icon: AnyIcon;
  label: string;
  value: number | string;
  isAlarming?: boolean;
}

/** A few letters, and the mark by which the map shows the side. */
export interface Tag {
  text: string;
  style: TeamStyle;
}

export interface ReportColumn {
  heading: string;
  /** Whether it counts ticks, and is shown as a time. */
  isTime?: true;
  /** What a tick adds for each hero. */
  gains(scene: Scene): (readonly [hero: number, amount: number])[];
}

/** A scene on an island of 4 rows and 9 columns. */
export interface Picture {
  description: string;
  /** Draws under the heroes. */
  draw(brush: Brush, sprites: Sprites): void;
  heroes: readonly (readonly [FigureName, row: number, col: number, facing: number])[];
}

/** One point of How to play. */
export interface Lesson {
  icon: AnyIcon;
  title: string;
  text: string;
}

/** `touch` takes the place of `text` on a touch screen. */
export interface Advice {
  icon: AnyIcon;
  text: string;
  touch?: string;
}

export interface Hint {
  /** Null while there is no occasion for it. */
  advise(view: View, me: UnitView, keys: KeyNames): Advice | null;
  /** Whether the player is doing as it says. */
  isFollowed(view: View, me: UnitView): boolean;
  /** How long it stays even if it is followed at once. Without this, that is long enough to read it. */
  shortestSeconds?: number;
  longestSeconds: number;
  /** It cannot wait for another hint to end. That one is given again afterwards. */
  urgent?: boolean;
}

export interface NewsItem {
  text: string;
  tone: "plain" | "good" | "bad" | "notable";
  /** Whether a screen reader should be told at once. */
  urgent: boolean;
  /** Whether it is also shown over the map for a moment, in large letters. */
  isCallout?: boolean;
  /** For a kill, who made it and who fell. */
  duel?: [winner: Face, loser: Face];
}

export interface Face {
  name: string;
  look: Look;
}
