import type { GameEvent } from "../rules/events.ts";
import { placeKey } from "../rules/grid.ts";
import { findById, type Unit, type World } from "../rules/world.ts";

type Death = Extract<GameEvent, { type: "death" }>;
type LevelUp = Extract<GameEvent, { type: "levelUp" }>;

/** The log of a scenario with angels, in the course's words. Give it the events of each round as that ends. */
export class Chronicle {
  private readonly world: World;
  private readonly lines: string[] = [];
  /** The level that each hero was last said to have. One event can stand for several. */
  private readonly levels = new Map<number, number>();

  constructor(world: World) {
    this.world = world;
  }

  /** All that comes before the standings. */
  get text(): string {
    return [...this.lines, "~~ Results ~~", ""].join("\n");
  }

  addRound(events: readonly GameEvent[]): void {
    const firstAngel = events.findIndex(({ type }) => type === "angel");
    const battlesEnd = firstAngel < 0 ? events.length : firstAngel;
    this.lines.push(`~~ Round ${this.world.tick} ~~`);
    for (const battle of this.battlesIn(events.slice(0, battlesEnd))) this.tellBattle(battle);
    for (const event of events.slice(battlesEnd)) this.tellOfAngel(event);
    this.lines.push("");
  }

  /** What came of the battle on each tile. Hits are in the order of their heroes, and so the tiles are too. */
  private battlesIn(events: readonly GameEvent[]): Iterable<(Death | LevelUp)[]> {
    const battles = new Map<number, (Death | LevelUp)[]>();
    const fighters = new Set<number>();
    for (const event of events) {
      if (event.type === "hit") {
        fighters.add(event.attacker).add(event.target);
        battles.set(this.tileOf(event.attacker), []);
      }
      // A death by lasting damage has no line.
      if ((event.type === "death" || event.type === "levelUp") && fighters.has(event.unit)) {
        battles.get(this.tileOf(event.unit))?.push(event);
      }
    }
    return battles.values();
  }

  private tellBattle(outcome: readonly (Death | LevelUp)[]): void {
    const deaths = outcome.filter((event) => event.type === "death").sort((a, b) => a.killer - b.killer);
    const rises = outcome.filter((event) => event.type === "levelUp").sort((a, b) => a.unit - b.unit);
    for (const { unit, killer } of deaths)
      this.lines.push(`Player ${this.nameOf(unit)} was killed by ${this.nameOf(killer)}`);
    for (const rise of rises) this.tellLevels(rise);
  }

  private tellOfAngel(event: GameEvent): void {
    const { lines } = this;
    if (event.type === "angel") lines.push(`Angel ${event.angel} was spawned at ${event.row} ${event.col}`);
    if (event.type === "touch") {
      lines.push(`${event.angel} ${this.world.rules.angels?.kinds[event.angel].verb} ${this.nameOf(event.unit)}`);
    }
    if (event.type === "death") lines.push(`Player ${this.nameOf(event.unit)} was killed by an angel`);
    if (event.type === "respawn") lines.push(`Player ${this.nameOf(event.unit)} was brought to life by an angel`);
    if (event.type === "levelUp") this.tellLevels(event);
  }

  private tellLevels({ unit, level }: LevelUp): void {
    for (let next = (this.levels.get(unit) ?? 0) + 1; next <= level; next++) {
      this.lines.push(`${this.nameOf(unit)} reached level ${next}`);
    }
    this.levels.set(unit, level);
  }

  private nameOf(id: number): string {
    return this.heroOf(id).name;
  }

  private tileOf(id: number): number {
    const { room, row, col } = this.heroOf(id);
    return placeKey(room, row, col);
  }

  /** Nobody leaves a scenario. */
  private heroOf(id: number): Unit {
    return findById(this.world.units, id) as Unit;
  }
}
