import { HERO_CLASSES, type HeroClass } from "../../../shared/content/heroes.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { type Standing, winnersOf } from "../../../shared/modes/standings.ts";
import type { Entrant } from "../../../shared/rules/units.ts";
import { counted, countedWins } from "../counts.ts";
import type { Contestant } from "../field.ts";
import type { Job, Outcome } from "../match.ts";
import type { Fault, TimeLimits } from "../player.ts";
import type { Challenge } from "./list.ts";

/** How a bot did in one challenge. */
export interface Attempt {
  challenge: Challenge;
  passed: boolean;
  /** It ends as soon as the result is certain, so there may be fewer than there are classes. */
  matches: Trial[];
}

export interface Trial {
  class: HeroClass;
  met: boolean;
  /** Completes a sentence that begins with the bot's name. */
  result: string;
  fault: Fault | null;
  recording: Outcome["recording"];
}

/** The bot's own hero, or the first of its team. */
const OWN_HERO = 1;

export async function attempt(
  challenge: Challenge,
  bot: Contestant,
  limits: TimeLimits,
  play: (job: Job) => Promise<Outcome>,
): Promise<Attempt> {
  const { name, game, needed } = challenge;
  const matches: Trial[] = [];
  const count = (met: boolean): number => matches.filter((match) => match.met === met).length;
  for (const [index, heroClass] of HERO_CLASSES.entries()) {
    if (count(true) >= needed || count(false) > HERO_CLASSES.length - needed) break;
    const { own, rivals } = heroesOf(challenge, bot, index);
    const heroes = [...own, ...rivals];
    const outcome = await play({
      id: name,
      world: createWorld({ ...game, mode: "arena", seed: game.seed + index, seats: heroes.length, heroes }),
      programs: bot.level ? [] : own.map(({ id }) => ({ hero: id, command: bot.launch })),
      limits,
      isRecorded: true,
      isClassHeld: true,
    });
    matches.push({ class: heroClass, ...judged(challenge, outcome), recording: outcome.recording });
  }
  return { challenge, passed: count(true) >= needed, matches };
}

/** From one match to the next, every hero moves on to the next class. */
function heroesOf({ game, rivals }: Challenge, bot: Contestant, match: number): Record<"own" | "rivals", Entrant[]> {
  const ownCount = game.teams ? rivals.length : 1;
  const heroes = [...Array(ownCount).fill(bot.level), ...rivals].map((level: Contestant["level"], seat) => {
    const isOwn = seat < ownCount;
    const name = level ? `Bot ${level}` : isOwn ? bot.shortName : "Scarecrow";
    return {
      id: OWN_HERO + seat,
      name: isOwn && ownCount === 1 ? name : `${name} ${seat + 1}`,
      class: HERO_CLASSES[(match + seat) % HERO_CLASSES.length] as HeroClass,
      bot: level !== null,
      botLevel: level ?? undefined,
      team: game.teams ? (isOwn ? 1 : 2) : undefined,
    };
  });
  return { own: heroes.slice(0, ownCount), rivals: heroes.slice(ownCount) };
}

function judged({ target, game }: Challenge, { standings, faults }: Outcome): Pick<Trial, "met" | "result" | "fault"> {
  // A bot that crashes while it is ahead has not done the task.
  const [fault] = faults;
  if (fault) return { met: false, result: `${fault.cause} (turn ${fault.turn})`, fault };
  const own = standings.find(({ id }) => id === OWN_HERO) as Standing;
  if (target) {
    const reached = own[target.of];
    return {
      met: reached >= target.least,
      result: `had ${counted(reached, target.of)}, and needed ${target.least}`,
      fault: null,
    };
  }
  const sideOf = ({ id, team }: Standing): number => team ?? id;
  const rival = standings.find((hero) => sideOf(hero) !== sideOf(own)) as Standing;
  // A team is ranked by the points of all its heroes, so one hero's could be the higher in a match that was lost.
  const scoreOf = (one: Standing): string => {
    const points = standings.reduce((sum, hero) => sum + (sideOf(hero) === sideOf(one) ? hero.points : 0), 0);
    return `${one.wins === undefined ? "" : `${countedWins(one.wins, game.objective)} and `}${counted(points, "points")}`;
  };
  const met = winnersOf("arena", standings).includes(own);
  const other = game.teams ? "the other team" : rival.name;
  return { met, result: `had ${scoreOf(own)}, and ${other} had ${scoreOf(rival)}`, fault: null };
}
