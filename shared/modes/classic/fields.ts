// What only a scenario, and its angels, add to a match.

import { ANGEL_NAMES } from "../../content/angels.ts";
import { ABILITY_NAMES } from "../../content/heroes.ts";
import { EFFECT } from "../../rules/fields.ts";
import {
  AMOUNT,
  choice,
  type Declarations,
  int,
  list,
  map,
  NUMBER,
  nullable,
  optional,
  record,
  secret,
  someOf,
  TEXT,
  TILE,
  UNIT_ID,
} from "../../rules/kinds.ts";

const ANGEL = choice(ANGEL_NAMES);

/** The angels of each round. */
export const VISITS = list(list(record({ angel: ANGEL, ...TILE })));

export const CLASSIC_FIELDS = {
  unit: {
    /** Its own victim factors, in place of its abilities', once an angel or a strategy has changed them. */
    boosted: secret(optional(someOf(ABILITY_NAMES, map(NUMBER)))),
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
