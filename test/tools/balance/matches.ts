import { botCommands, createWorld, HERO_CLASSES, sideView, standingsOf, step, viewOf } from "../../../shared/index.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { diceFromSeed, pick, shuffled } from "../../../shared/rules/random.ts";

const { tickRate } = MODES.arena.defaults;

/** As a person might: an order every 0.6 s, on a view 0.3 s old. */
const PERSON = { everyTicks: 6, lateTicks: 3 };
const MACHINE = { everyTicks: 1, lateTicks: 0 };

/**
 * One full match. A player is `{ bot: level }` or `{ script }`. It may have a `team`, be `instant` and so have no
 * reaction delay, or go `without` a slot. Classes are dealt from a shuffled pack, and seats, which decide the bots'
 * styles, by lot. With `mirrored`, the two halves of the line-up get the same classes.
 */
export function playMatch({ players, objective, map = "random", teams = 0, mirrored = false, ruleset }, seed) {
  const dice = diceFromSeed(-seed);
  const pack = players.flatMap(() => shuffled(dice, HERO_CLASSES));
  const half = pack.slice(0, players.length / 2);
  const dealt = mirrored ? [...half, ...half] : shuffled(dice, pack.slice(0, players.length));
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
  const world = createWorld({ mode: "arena", seed, objective, map, teams, ruleset, heroes });
  const tally = { damage: 0, orderedDamage: 0, deadTicks: 0, heroTicks: 0, crowdedTicks: 0, lifeSeconds: [] };
  const bornAt = new Map();
  const offers = heroes.map(() => []);
  /** The leading team in each second. */
  const leaders = [];
  const views = [viewOf(world)];
  const isAllowed = ({ type, slot = 1, unit }) => type !== "skill" || slot !== heroes[unit - 1].without;
  while (!world.over) {
    const view = views.at(-1);
    const commands = [...botCommands(view), ...heroes.flatMap((hero) => scriptedCommands(hero, views, dice))];
    const events = step(world, commands.filter(isAllowed));
    count(tally, bornAt, world, events);
    for (const { type, unit, relic } of events)
      if (type === "relic") offers[unit - 1].push({ taken: relic, offer: view.units[unit - 1].offer });
    if (world.teams.length > 0 && world.tick % tickRate === 0) leaders.push(leaderOf(standingsOf(view)));
    if (views.push(viewOf(world)) > PERSON.lateTicks + 1) views.shift();
  }
  const standings = standingsOf(views.at(-1));
  const winners = standings.filter(({ rank }) => rank === 1).length;
  // Heroes who tie share a win.
  const results = standings.map(({ id, rank, points, team }) => {
    const { index, class: heroClass } = heroes[id - 1];
    return { index, class: heroClass, team, points, offers: offers[id - 1], win: rank === 1 ? 1 / winners : 0 };
  });
  const seconds = world.tick / tickRate;
  return { results, seconds, halfTimeLeader: leaders[leaders.length >> 1], winner: leaderOf(standings), ...tally };
}

function leaderOf(standings) {
  const first = standings.filter(({ rank }) => rank === 1);
  return first.every(({ team }) => team === first[0].team) ? first[0].team : undefined;
}

/** A script that takes no relic itself has one picked for it by lot. */
function scriptedCommands({ id, script, instant }, views, dice) {
  const { everyTicks, lateTicks } = instant ? MACHINE : PERSON;
  if (!script || (views.at(-1).tick + id) % everyTicks !== 0) return [];
  const whole = views.at(-1 - lateTicks) ?? views[0];
  const view = sideView(whole, whole.units[id - 1].team);
  const me = view.units[id - 1];
  const relic = me.offer.length > 0 ? [{ type: "takeRelic", relic: pick(dice, me.offer) }] : [];
  return [...script(view, me), ...relic].map((order) => ({ ...order, unit: id }));
}

/** A life that the final whistle cuts short is left out. */
function count(tally, bornAt, { tick, units }, events) {
  for (const event of events) {
    if (event.attacker) tally.damage += event.damage ?? 0;
    if (event.type === "strike" || event.type === "skillHit" || event.type === "burn")
      tally.orderedDamage += event.damage;
    if (event.type === "respawn") bornAt.set(event.unit, tick);
    if (event.type === "death") tally.lifeSeconds.push((tick - (bornAt.get(event.unit) ?? 0)) / tickRate);
  }
  for (const hero of units) {
    let beside = 0;
    for (const other of units) {
      if (other !== hero && other.hp > 0 && Math.abs(other.row - hero.row) <= 1 && Math.abs(other.col - hero.col) <= 1)
        beside++;
    }
    if (hero.hp === 0) tally.deadTicks++;
    else if (beside >= 2) tally.crowdedTicks++;
  }
  tally.heroTicks += units.length;
}

/** The share of the matches that were won by heroes who `count`. */
export function shareOfWins(matches, counts) {
  return sum(matches, ({ results }) => sum(results.filter(counts), ({ win }) => win)) / matches.length;
}

/** The same, where a hero has won if its team has. */
export function shareOfSideWins(matches, counts) {
  const sideWin = ({ results }) => {
    const { team, win } = results.find(counts);
    return team ? sum(results, (hero) => (hero.team === team ? hero.win : 0)) : win;
  };
  return sum(matches, sideWin) / matches.length;
}

export function paceOf(matches) {
  const total = (part) => sum(matches, (match) => match[part]);
  const lives = matches.flatMap((match) => match.lifeSeconds).sort((a, b) => a - b);
  return {
    orderedShare: total("orderedDamage") / total("damage"),
    deadShare: total("deadTicks") / total("heroTicks"),
    crowdedShare: total("crowdedTicks") / (total("heroTicks") - total("deadTicks")),
    medianLifeSeconds: lives[lives.length >> 1],
    meanSeconds: Math.round(total("seconds") / matches.length),
  };
}

/** A class's mean points, as a share of the mean of all heroes. */
export function pointsOfClass(matches, name) {
  const heroes = matches.flatMap(({ results }) => results);
  const mean = (some) => sum(some, ({ points }) => points) / some.length;
  return mean(heroes.filter((hero) => hero.class === name)) / mean(heroes);
}

/**
 * How often a hero who took a relic ends ahead of one of the same class who was offered it and took another. Points are
 * measured against the mean of their own match, so that matches of all objectives and lengths can be compared.
 */
export function winsOfRelic(matches, relic) {
  const heroes = matches.flatMap(({ results }) => {
    const mean = sum(results, ({ points }) => points) / results.length;
    return results.map((hero) => ({ ...hero, merit: hero.points / (mean || 1) }));
  });
  const hasTaken = ({ offers }) => offers.some(({ taken }) => taken === relic);
  const decliners = heroes.filter((hero) => !hasTaken(hero) && hero.offers.some(({ offer }) => offer.includes(relic)));
  const takers = heroes.filter(hasTaken);
  const outcomes = takers.flatMap((taker) =>
    decliners
      .filter((other) => other.class === taker.class)
      .map((other) => (Math.sign(taker.merit - other.merit) + 1) / 2),
  );
  return { value: sum(outcomes, (outcome) => outcome) / outcomes.length, count: takers.length };
}

function sum(things, read) {
  return things.reduce((total, thing) => total + read(thing), 0);
}
