import { tilesAround } from "../../../../rules/grid.ts";
import { findEvenIfGone } from "../../../../rules/leaving.ts";
import { crowdAt, payFor, type Tick } from "../../../../rules/tick.ts";
import { findById, type Unit } from "../../../../rules/world.ts";
import { finalFactorAt, leadingSide } from "../../standing.ts";
import { earnersOf, isShrineOpen } from "./shrine.ts";

export function grantClaim({ world, now }: Tick, hero: Unit): void {
  const claimTicks = world.rules.settings.shrine?.claimTicks;
  if (claimTicks) hero.claimUntil = now + claimTicks;
}

export function payShrines(tick: Tick): void {
  const { world, now } = tick;
  const settings = world.rules.settings.shrine;
  if (!settings || now % settings.payEveryTicks !== 0) return;
  const pay = settings.pointsPerPay * finalFactorAt(settings, now, world.endsAt);
  for (const shrine of world.shrines) {
    // A payment is for the second just gone, so the last one falls on the tick at which the shrine closes.
    if (!isShrineOpen(shrine, now - 1)) continue;
    const there = tilesAround(shrine).flatMap((tile) => crowdAt(tick, { room: shrine.room, ...tile }));
    const earners = earnersOf(shrine, there, now);
    for (const hero of earners) hero.points += pay / earners.length;
  }
}

/** With the last minute's pay, this is the way back for whoever is behind. */
export function payBounties(tick: Tick): void {
  const { world, events } = tick;
  const bounty = world.rules.settings.shrine?.bounty;
  const deaths = events.filter((event) => event.type === "death");
  if (!bounty || deaths.length === 0) return;
  // A leader who leaves in a fight still pays it. A team keeps the points of those who leave.
  const gone = world.teams.length > 0 ? [] : world.departures.map(({ hero }) => hero);
  const leader = leadingSide({ teams: world.teams, units: [...world.units, ...gone] });
  if (leader === undefined) return;
  for (const { unit, killer } of deaths) {
    const hero = findById(world.units, killer);
    if (hero?.class && findEvenIfGone(world, unit)?.team === leader) payFor(tick, "bounties", hero, bounty);
  }
}
