import type { Command } from "../../../shared/rules/commands.ts";
import type { Owning, QueueState } from "../state.ts";

/** The commands that wait for the next tick. Only these change a world. */
export class CommandQueue {
  private readonly state: Owning<QueueState>;

  constructor(state: Owning<QueueState>) {
    this.state = state;
  }

  add(command: Command): void {
    this.state.queued.push(command);
  }

  /**
   * Queues a command in place of any of the same type and unit, so that a paused match's queue cannot grow without end.
   * Outside a match it does nothing: the next one is set up from the seats.
   */
  replace(command: Command): void {
    const { state } = this;
    if (state.phase !== "playing") return;
    state.queued = state.queued.filter((other) => other.type !== command.type || unitOf(other) !== unitOf(command));
    state.queued.push(command);
  }

  /** Takes a hero out of the match, or keeps it from entering if it is still waiting to. */
  removeHero(id: number): void {
    const { state } = this;
    const hasEntered = !state.queued.some((command) => command.type === "join" && command.hero.id === id);
    state.queued = state.queued.filter((command) => unitOf(command) !== id);
    // First in the queue, so that whoever joins in the same tick finds the place empty.
    if (hasEntered && state.phase === "playing") state.queued.unshift({ type: "leave", unit: id });
  }

  /**
   * The commands to play now. Finding a route may mean searching a whole maze, and only a hero's last one is walked. So
   * when there are more commands than heroes, which is rare, the earlier ones are left out.
   */
  forTick(): Command[] {
    const { queued, seats } = this.state;
    if (queued.length <= seats.length) return queued;
    const lastRoutes = new Map(queued.filter(isRoute).map((command) => [command.unit, command]));
    return queued.filter((command) => !isRoute(command) || lastRoutes.get(command.unit) === command);
  }

  clear(): void {
    this.state.queued = [];
  }
}

function isRoute(command: Command): command is Extract<Command, { type: "goto" | "walk" }> {
  return command.type === "goto" || command.type === "walk";
}

function unitOf(command: Command): number | null {
  if (command.type === "join") return command.hero.id;
  return "unit" in command ? command.unit : null;
}
