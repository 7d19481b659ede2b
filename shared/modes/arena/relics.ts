import { RELIC_NAMES, type RelicName } from "../../content/relics.ts";
import { shuffled } from "../../rules/random.ts";
import { relicNamed, suits, takeRelic } from "../../rules/relics.ts";
import type { Tick } from "../../rules/tick.ts";
import { findById, type Unit, type World } from "../../rules/world.ts";

const RELICS_IN_OFFER = 3;
const OWN_IN_OFFER = 2;
/** The offers of a match without an end are timed as if it had this length. */
const USUAL_TICKS = 3000;

/** The offers are spread evenly, and the last leaves time to use it. Three come after ⅛, ⅜ and ⅝ of the match. */
function offersDue({ tick, endsAt }: World, offers: number): number {
  return Math.min(offers, Math.floor((tick * (offers + 1)) / (endsAt ?? USUAL_TICKS) + 0.5));
}

/** A latecomer is offered those that it has missed, one after another. */
export function offerRelics(tick: Tick): void {
  const { world, now } = tick;
  const settings = world.rules.settings.relics;
  if (!settings) return;
  for (const event of tick.events)
    if (event.type === "respawn") returnUnsuited(world, findById(world.units, event.unit));
  const due = offersDue(world, settings.offers);
  for (const hero of world.units) {
    const [first] = hero.offer;
    if (first && now >= hero.offerUntil) takeRelic(tick, hero, first);
    if (first || !hero.class || hero.relics.length >= due) continue;
    const offer = dealOffer(world, hero);
    if (offer.length === 0) continue;
    hero.offer = offer;
    hero.offerUntil = now + settings.chooseTicks;
    tick.events.push({ type: "offer", unit: hero.id });
  }
}

/** A hero who returns in another class gives up the relics of its old skills, and is offered others for them. */
function returnUnsuited({ rules }: World, hero: Unit | undefined): void {
  const isKept = (name: RelicName): boolean => suits(rules, hero as Unit, name);
  if (!hero || [...hero.relics, ...hero.offer].every(isKept)) return;
  Object.assign(hero, { relics: hero.relics.filter(isKept), offer: [], offerUntil: 0 });
}

/** Two are for the hero's own skills and one is for all, while there are enough of each. */
function dealOffer(world: World, hero: Unit): RelicName[] {
  const { rules } = world;
  const deck = shuffled(
    world,
    RELIC_NAMES.filter((name) => suits(rules, hero, name) && !hero.relics.includes(name)),
  );
  const own = deck.filter((name) => relicNamed(rules, name)?.forSkill);
  const common = deck.filter((name) => !own.includes(name));
  return [...own.slice(0, OWN_IN_OFFER), ...common, ...own.slice(OWN_IN_OFFER)].slice(0, RELICS_IN_OFFER);
}
