// What only a scenario, and its angels, add to a match.

import { ANGEL_NAMES } from "../../content/angels.ts";
import { ABILITY_NAMES, HERO_CLASSES } from "../../content/heroes.ts";
import { EFFECT } from "../../rules/fields.ts";
import {
  AMOUNT,
  choice,
  type Declarations,
  int,
  type Kind,
  kindOf,
  list,
  map,
  NUMBER,
  nullable,
  optional,
  record,
  SMALL,
  secret,
  shown,
  someOf,
  TEXT,
  TILE,
  UNIT_ID,
  whole,
} from "../../rules/kinds.ts";

const ANGEL = choice(ANGEL_NAMES);

/** The angels of each round. */
const VISITS = list(list(record({ angel: ANGEL, ...TILE })));

/** A `Scenario`, as it is stored. */
export const SCENARIO = {
  tiles: list(TEXT),
  heroes: list(record({ ...TILE, class: choice(HERO_CLASSES) })),
  rounds: list(TEXT),
  angels: optional(VISITS),
};

/** An object with all of these keys. */
function allOf<Key extends string, T>(keys: readonly Key[], values: Kind<T>): Kind<Record<Key, T>> {
  return kindOf("record", Object.fromEntries(keys.map((key) => [key, values])));
}

const BY_CLASS = optional(allOf(HERO_CLASSES, AMOUNT));
const DIVISOR = whole(1, Number.MAX_SAFE_INTEGER);

/** The `AngelRules`, as they are stored. */
export const ANGEL_TABLES = {
  kinds: allOf(
    ANGEL_NAMES,
    record({
      verb: choice(["helped", "hit"]),
      boost: BY_CLASS,
      hp: BY_CLASS,
      xp: BY_CLASS,
      fate: optional(choice(["revives", "promotes", "kills"])),
    }),
  ),
  strategies: allOf(
    HERO_CLASSES,
    record({
      lower: SMALL,
      upper: SMALL,
      attack: record({ pays: DIVISOR, boost: AMOUNT }),
      defence: record({ gains: DIVISOR, boost: AMOUNT }),
    }),
  ),
  fixedFactors: someOf(ABILITY_NAMES, TEXT),
};

export const CLASSIC_FIELDS = {
  unit: {
    /** Its own victim factors, in place of its abilities', once an angel or a strategy has changed them. */
    boosted: secret(optional(someOf(ABILITY_NAMES, map(NUMBER)))),
    /** The sum of the percentages by which they have. */
    boost: shown(SMALL, 0),
  },
  events: {
    /** Only with angels. `hp` is what the hero gained, and `boost` is a percentage. */
    strategy: { unit: UNIT_ID, hp: AMOUNT, boost: AMOUNT },
    angel: { angel: ANGEL, row: int(4), col: int(4) },
    /** The angel that came last acts on a hero. */
    touch: { angel: ANGEL, unit: UNIT_ID, hp: AMOUNT, xp: AMOUNT, boost: AMOUNT },
  },
} satisfies Declarations;

/** Only a classic world has these. */
export const CLASSIC_STATE = {
  /** A scenario's moves: one text a round, one letter a hero. */
  script: optional(nullable(list(TEXT))),
  visits: optional(VISITS),
  /** Only with angels: the lasting effects that the dead will have again if they are revived, by their ids. */
  keptEffects: optional(map(nullable(EFFECT))),
};
