import {
  type BotLevel,
  botCommands,
  createWorld,
  type Entrant,
  HERO_CLASSES,
  type Setup,
  step,
  viewOf,
  type World,
  worldFrom,
} from "../../../shared/index.ts";

const TICKS_AHEAD = 10;

export function botsOf(count: number, botLevel: BotLevel = "normal"): Entrant[] {
  return Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    name: `Bot ${index + 1}`,
    class: HERO_CLASSES[index % HERO_CLASSES.length] as Entrant["class"],
    bot: true,
    botLevel,
  }));
}

const placesAndHp = ({ units }: World): string => units.map(({ row, col, hp }) => `${row},${col},${hp}`).join(" ");

/** Plays a match of bots, and every so often a world from its view beside it, with the same commands. */
export function sameAfterTenTicks(setup: Setup, everyTicks = 13): { same: number; tries: number } {
  const real = createWorld({ heroes: botsOf(8), ...setup });
  const count = { same: 0, tries: 0 };
  let copies: { world: World; endsAt: number; isSame: boolean }[] = [];
  while (!real.over) {
    const view = viewOf(real);
    if (real.tick % everyTicks === 0) {
      copies.push({ world: worldFrom(view, real.tick), endsAt: real.tick + TICKS_AHEAD, isSame: true });
    }
    const commands = botCommands(view);
    step(real, commands);
    for (const copy of copies) {
      step(copy.world, commands);
      copy.isSame &&= placesAndHp(copy.world) === placesAndHp(real);
      if (real.tick < copy.endsAt && !real.over) continue;
      count.tries++;
      count.same += Number(copy.isSame);
    }
    copies = copies.filter(({ endsAt }) => real.tick < endsAt);
  }
  return count;
}
