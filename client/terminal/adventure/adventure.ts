import type { HeroClass } from "../../../shared/content/heroes.ts";
import type { Relic, RelicName } from "../../../shared/content/relics.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import type { DungeonRules } from "../../../shared/modes/dungeon/ruleset.ts";
import type { Setup } from "../../../shared/modes/mode.ts";
import { SLOTS, type Slot, type Stance, stanceOf } from "../../../shared/rules/aim.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { Tiles } from "../../../shared/rules/grid.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import { relicNamed } from "../../../shared/rules/relics.ts";
import { type ClassRules, classOf } from "../../../shared/rules/ruleset.ts";
import type { RoomView, UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive, tilesOf, type World } from "../../../shared/rules/world.ts";
import { type Moment, narrate } from "./narration.ts";

const HERO_ID = 1;
/** No command runs for longer, whatever goes on. */
const MAX_COMMAND_TICKS = 600;

/** All that a saved game holds. */
export interface Game {
  world: World;
  /** The rooms that the hero has come through, the latest last. `back` retraces them. */
  trail: number[];
  /** The id of the monster that was last attacked, or 0. A fight that was broken off goes on with that one. */
  quarry: number;
}

/** The orders for the next tick, given what the command has brought about so far, or null when it is done. */
export type Intent = (events: readonly GameEvent[], ticks: number) => Order[] | null;

export interface Outcome {
  lines: string[];
  events: GameEvent[];
}

export function newGame(
  setup: Pick<Setup, "dungeon" | "seed" | "difficulty">,
  name: string,
  heroClass: HeroClass,
): Game {
  return {
    world: createWorld({ ...setup, mode: "dungeon", heroes: [{ id: HERO_ID, name, class: heroClass }] }),
    trail: [],
    quarry: 0,
  };
}

/** A dungeon with one hero, whose time passes only inside `carryOut`. Like any client, it knows only the view. */
export class Adventure {
  game: Game;
  view: View;
  /** Where the game was last saved, or restored from. */
  file: string | undefined;

  constructor(game: Game, file?: string) {
    this.game = game;
    this.view = viewOf(game.world);
    this.file = file;
  }

  get hero(): UnitView {
    return findById(this.view.units, HERO_ID) as UnitView;
  }

  get heroClass(): ClassRules {
    return classOf(this.view.match.rules, this.hero.class as HeroClass);
  }

  /** Ask only while the game goes on: a hero who has got out is in no room. */
  get room(): RoomView {
    return findById(this.view.rooms, this.hero.room) as RoomView;
  }

  get foes(): UnitView[] {
    return this.view.units.filter((unit) => unit.monster && isAlive(unit));
  }

  /** The room's, with the rock that a skill has raised. */
  get tiles(): Tiles {
    return tilesOf(this.view, this.hero);
  }

  /** The hero's skills. In a game that an earlier release saved, it has only one. */
  get stances(): Stance[] {
    return SLOTS.flatMap((slot) => this.stance(slot) ?? []);
  }

  get rules(): DungeonRules {
    return this.view.match.rules.dungeon as DungeonRules;
  }

  get isOver(): boolean {
    return this.view.match.over;
  }

  relicNamed(name: RelicName): Relic {
    return relicNamed(this.view.match.rules, name) as Relic;
  }

  stance(slot: Slot): Stance | null {
    return stanceOf(this.view, this.view.match.rules, this.hero, slot);
  }

  /** Plays ticks for as long as the intent has orders, and tells what came of them. */
  carryOut(intent: Intent, isTold: (event: GameEvent) => boolean = () => true): Outcome {
    const moments: Moment[] = [];
    const events: GameEvent[] = [];
    for (let ticks = 0; ticks < MAX_COMMAND_TICKS && !this.isOver; ticks++) {
      const orders = intent(events, ticks);
      if (!orders) break;
      const before = this.view;
      // Halting first drops whatever was left of the last walk.
      const commands = [{ type: "halt" } as const, ...orders].map((order) => ({ ...order, unit: HERO_ID }));
      const happened = step(this.game.world, commands);
      this.view = viewOf(this.game.world);
      events.push(...happened);
      moments.push(...happened.filter(isTold).map((event) => ({ event, before, after: this.view })));
    }
    return { lines: narrate(moments, HERO_ID), events };
  }

  /** Gives orders for one tick. */
  order(...orders: Order[]): string[] {
    return this.carryOut((_events, ticks) => (ticks === 0 ? orders : null)).lines;
  }
}
