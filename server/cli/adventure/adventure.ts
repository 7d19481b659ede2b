import type { HeroClass } from "../../../shared/content/heroes.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import type { Setup } from "../../../shared/modes/mode.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { Order } from "../../../shared/rules/orders.ts";
import type { RoomView, UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive, type World } from "../../../shared/rules/world.ts";
import { type Moment, narrate } from "./narration.ts";

const HERO_ID = 1;
/** No command runs for longer, whatever goes on. */
const MAX_COMMAND_TICKS = 600;

/** The orders for the next tick, given what the command has brought about so far, or null when it is done. */
export type Intent = (events: readonly GameEvent[], ticks: number) => Order[] | null;

/** A dungeon with one hero, whose time passes only inside `carryOut`. Like any client, it knows only the view. */
export class Adventure {
  private readonly world: World;
  view: View;

  constructor(setup: Pick<Setup, "dungeon" | "seed">, name: string, heroClass: HeroClass) {
    this.world = createWorld({ ...setup, mode: "dungeon", heroes: [{ id: HERO_ID, name, class: heroClass }] });
    this.view = viewOf(this.world);
  }

  get hero(): UnitView {
    return findById(this.view.units, HERO_ID) as UnitView;
  }

  /** Undefined once the hero is outside. */
  get room(): RoomView | undefined {
    return findById(this.view.rooms, this.hero.room);
  }

  get foe(): UnitView | undefined {
    return this.view.units.find((unit) => unit.monster && isAlive(unit));
  }

  /** Plays ticks for as long as the intent has orders, and tells what came of them. */
  carryOut(
    intent: Intent,
    isTold: (event: GameEvent) => boolean = () => true,
  ): { lines: string[]; events: GameEvent[] } {
    const moments: Moment[] = [];
    const events: GameEvent[] = [];
    for (let ticks = 0; ticks < MAX_COMMAND_TICKS && !this.world.over; ticks++) {
      const orders = intent(events, ticks);
      if (!orders) break;
      const before = this.view;
      // Halting first drops whatever was left of the last walk.
      const commands = [{ type: "halt" } as const, ...orders].map((order) => ({ ...order, unit: HERO_ID }));
      const happened = step(this.world, commands);
      this.view = viewOf(this.world);
      events.push(...happened);
      moments.push(...happened.filter(isTold).map((event) => ({ event, before, after: this.view })));
    }
    return { lines: narrate(moments, HERO_ID), events };
  }
}
