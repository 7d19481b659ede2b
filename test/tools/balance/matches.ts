import { botCommands, createWorld, HERO_CLASSES, sideView, standingsOf, step, viewOf } from "../../../shared/index.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { diceFromSeed, shuffled } from "../../../shared/rules/random.ts";
import { SCRIPTS } from "./panel.ts";

const { tickRate } = MODES.arena.defaults;

/** As a person might: an order every 0.6 s, on a view 0.3 s old. */
const PERSON = { everyTicks: 6, lateTicks: 3 };
const MACHINE = { everyTicks: 1, lateTicks: 0 };

/**
 * One full match. A player is `{ bot: level }` or `{ script: name }`, with `instant` for one who has no reaction delay
 * and `team` where there are teams. Classes are dealt from a shuffled pack, and seats, which decide the bots' styles, by lot.
 */
export function playMatch({ players, map = "random", teams = 0, ruleset }, seed) {
  const dice = diceFromSeed(-seed);
  const classes = players.flatMap(() => shuffled(dice, HERO_CLASSES));
  const dealt = shuffled(dice, classes.slice(0, players.length));
  const heroes = shuffled(
    dice,
    players.map((player, index) => ({ ...player, index, class: dealt[index] })),
  ).map((player, seat) => ({
    ...player,
    id: seat + 1,
    name: `Hero ${seat + 1}`,
    bot: Boolean(player.bot),
    botLevel: player.bot,
  }));
  const world = createWorld({ mode: "arena", seed, map, teams, ruleset, heroes });
  const tally = { damage: 0, orderedDamage: 0, deadTicks: 0, heroTicks: 0, lifeSeconds: [], bornAt: new Map() };
  const views = [viewOf(world)];
  while (!world.over) {
    const bots = botCommands(views.at(-1));
    const events = step(world, [...bots, ...heroes.flatMap((hero) => scriptedCommands(hero, views))]);
    count(tally, world, events);
    if (views.push(viewOf(world)) > PERSON.lateTicks + 1) views.shift();
  }
  const standings = standingsOf(views.at(-1));
  const winners = standings.filter(({ rank }) => rank === 1).length;
  // Heroes who tie share a win.
  const results = standings.map(({ id, rank, points, kills }) => {
    const { index, class: heroClass } = heroes[id - 1];
    return { index, class: heroClass, points, kills, win: rank === 1 ? 1 / winners : 0 };
  });
  const { bornAt: _bornAt, ...totals } = tally;
  return { results, ...totals };
}

function scriptedCommands({ id, script, instant }, views) {
  const { everyTicks, lateTicks } = instant ? MACHINE : PERSON;
  if (!script || (views.at(-1).tick + id) % everyTicks !== 0) return [];
  const whole = views.at(-1 - lateTicks) ?? views[0];
  const view = sideView(whole, whole.units[id - 1].team);
  return SCRIPTS[script](view, view.units[id - 1]).map((order) => ({ ...order, unit: id }));
}

/** A life that the final whistle cuts short is left out. */
function count(tally, world, events) {
  for (const event of events) {
    tally.damage += event.damage ?? 0;
    if (event.type === "strike" || event.type === "skillHit") tally.orderedDamage += event.damage;
    if (event.type === "respawn") tally.bornAt.set(event.unit, world.tick);
    if (event.type === "death") tally.lifeSeconds.push((world.tick - (tally.bornAt.get(event.unit) ?? 0)) / tickRate);
  }
  for (const hero of world.units) if (hero.hp === 0) tally.deadTicks++;
  tally.heroTicks += world.units.length;
}

/** The share of the matches that were won by heroes who `count`. */
export function shareOfWins(matches, counts) {
  return sum(matches, ({ results }) => sum(results.filter(counts), ({ win }) => win)) / matches.length;
}

export function paceOf(matches) {
  const share = (part, whole) => sum(matches, (match) => match[part]) / sum(matches, (match) => match[whole]);
  const lives = matches.flatMap((match) => match.lifeSeconds).sort((a, b) => a - b);
  return {
    orderedShare: share("orderedDamage", "damage"),
    deadShare: share("deadTicks", "heroTicks"),
    medianLifeSeconds: lives[lives.length >> 1],
  };
}

function sum(things, read) {
  return things.reduce((total, thing) => total + read(thing), 0);
}
