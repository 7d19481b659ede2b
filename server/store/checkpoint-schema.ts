import { z } from "zod";
import { BOT_LEVELS } from "../../shared/content/bot-levels.ts";
import { DIFFICULTIES } from "../../shared/content/difficulties.ts";
import { DRAWN_MAPS, MAP_NAMES } from "../../shared/content/maps.ts";
import { MODIFIER_NAMES } from "../../shared/content/modifiers.ts";
import { STORED_COMMAND } from "../../shared/formats/stored/commands.ts";
import { shape } from "../../shared/formats/stored/shape.ts";
import { REAL_END, STANDING } from "../../shared/formats/stored/standings.ts";
import { restoreWorld, STORED_DUNGEON, STORED_SCENARIO } from "../../shared/formats/stored/world.ts";
import { rulesOf } from "../../shared/match/setup.ts";
import { OBJECTIVE_NAMES } from "../../shared/modes/arena/objectives/all.ts";
import { CUP_LENGTHS, FEATS } from "../../shared/protocol/cup.ts";
import type { ChatLine } from "../../shared/protocol/messages.ts";
import { UNRATED_TEXTS, type UnratedReason } from "../../shared/protocol/unrated.ts";
import { HANDICAPS } from "../../shared/rules/handicaps.ts";
import type { HouseRules } from "../../shared/rules/house-rules.ts";
import { hasClass } from "../../shared/rules/ruleset.ts";
import { TEAM_COUNTS } from "../../shared/rules/teams.ts";
import { MODE_NAMES } from "../../shared/rules/world.ts";
import type { Participant } from "../ladder/sides.ts";
import type { Competitor, Cup, DrawnOffer, Threat } from "../session/cup/state.ts";
import type { Moment } from "../session/options/moment.ts";
import type { Guard, Person, Seat, SessionOptions, SessionState, Waiter } from "../session/state.ts";

const count = z.int().min(0);

const world = z.looseObject({}).transform(restoreWorld);

const options = shape<SessionOptions>({
  setup: shape<SessionOptions["setup"]>({
    mode: z.enum(MODE_NAMES),
    objective: z.enum(OBJECTIVE_NAMES).nullish(),
    modifiers: z.array(z.enum(MODIFIER_NAMES)),
    seed: z.int(),
    seats: count,
    teams: z.literal(TEAM_COUNTS),
    map: z
      .enum([...DRAWN_MAPS, ...MAP_NAMES])
      .or(z.array(z.string()))
      .optional(),
    durationTicks: count.nullish(),
    scenario: STORED_SCENARIO.optional(),
    dungeon: STORED_DUNGEON.optional(),
    rooms: count.optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    ruleset: (z.looseObject({}) as z.ZodType<HouseRules>).optional(),
  }),
  moment: shape<Moment>({ world, real: REAL_END.nullable(), hero: count.nullable() }).optional(),
  offeredMap: z.object({ name: z.string(), title: z.string() }).optional(),
  chosenTeams: z.literal(TEAM_COUNTS),
  rotate: z.boolean(),
  cup: z.literal(CUP_LENGTHS).optional(),
  bots: count,
  botLevel: z.enum(BOT_LEVELS),
  coverAbsent: z.boolean(),
  public: z.boolean(),
  matchmade: z.boolean(),
  autoStart: z.boolean(),
  countdown: z.boolean(),
  tickRate: z.number().min(1),
  daily: z.iso.date().nullable(),
});

const seat = shape<Seat>({
  id: count,
  name: z.string(),
  class: z.string(),
  team: count,
  nextTeam: count.nullable(),
  teamChatFrom: count,
  tokenHash: z.string().nullable(),
  keyHash: z.string().nullable(),
  browser: z.string().nullable(),
  takenAt: z.number(),
  covered: z.boolean(),
  muted: z.boolean(),
  ready: z.boolean(),
  wins: count,
  points: z.number(),
});

const named = { person: z.string(), name: z.string() };
const person = shape<Person>({
  ...named,
  wins: count,
  points: z.number(),
  muted: z.boolean(),
  kicked: z.boolean(),
  browsers: z.array(z.string()),
});
const chatLine = shape<ChatLine>({
  ...named,
  person: z.string().optional(),
  id: z.string(),
  seat: count,
  text: z.string(),
  team: count.optional(),
});

export const GUARD = shape<Guard>({ proofHash: z.string(), invitation: z.string() });

const participant = shape<Participant>({
  keyHash: z.string(),
  name: z.string(),
  hero: count,
  team: count,
  joinedAt: z.number(),
  playedFrom: z.number(),
  playedUntil: z.number(),
  ticksOpposed: count,
  wins: count,
  points: z.number(),
  deaths: count,
  isPlaying: z.boolean(),
  led: z.array(z.string()),
});

const competitor = shape<Competitor>({
  identity: z.string(),
  name: z.string(),
  class: z.string(),
  bot: z.boolean(),
  matches: count,
  points: count,
  gained: count,
  firsts: count,
  score: z.number(),
  handicap: z.literal(HANDICAPS),
  feats: z.record(z.enum(FEATS), z.number()),
  trail: z.object({ row: count, col: count, life: count, carry: count }).nullable(),
});

const offer = shape<DrawnOffer>({
  objective: z.enum(OBJECTIVE_NAMES),
  map: z.string(),
  mapTitle: z.string().optional(),
  tiles: z.array(z.string()).optional(),
  modifiers: z.array(z.enum(MODIFIER_NAMES)),
}).refine(({ map, tiles }) => tiles || [...DRAWN_MAPS, ...MAP_NAMES].some((name) => name === map), {
  path: ["map"],
  error: "is no built-in map, and comes without its rows",
});

const cup = shape<Cup>({
  matches: z.literal(CUP_LENGTHS),
  played: count,
  handicaps: z.boolean(),
  competitors: z.array(competitor),
  threats: z.array(shape<Threat>({ caster: count, hero: count, tiles: z.array(z.tuple([count, count])) })),
  offers: z.array(offer),
  votes: z.array(z.object({ seat: count, offer: count })),
});

const unrated = z.enum(Object.keys(UNRATED_TEXTS) as UnratedReason[]);

/** House rules are checked by what they make of the mode's own: `rulesOf` throws if that is no sound ruleset. */
function seatsFitTheRules({ seats, options }: SessionState): boolean {
  const rules = options.moment?.world.rules ?? rulesOf(options.setup);
  return seats.every((one) => hasClass(rules, one.class));
}

/** A `SessionState` of the present version. */
export const STATE = shape<SessionState>({
  id: z.string(),
  payer: z.string(),
  options,
  seats: z.array(seat),
  lastSeatId: count,
  fillTo: count,
  locked: z.boolean(),
  closedMatch: z.string().nullable(),
  people: z.array(person),
  chat: z.array(chatLine),
  linesSaid: count,
  chatFrom: count,
  earlyReaders: z.array(z.object({ reader: z.string(), from: count })),
  spectatorChat: z.boolean(),
  waiting: z.array(shape<Waiter>({ ...named, class: z.string() })),
  guard: GUARD.nullable(),
  wasListed: z.boolean(),
  hostTokenHash: z.string(),
  owner: z.object({ seat: count.nullable(), keyHash: z.string().nullable() }).nullable(),
  standInTokenHash: z.string().nullable(),
  hostSeat: count.nullable(),
  phase: z.enum(["lobby", "playing", "finished"]),
  countingDown: z.boolean(),
  paused: z.boolean(),
  matchNumber: count,
  matchId: z.string(),
  world: world.nullable(),
  replay: z.object({ bytes: count, complete: z.boolean() }),
  result: z.object({ matchId: z.string(), standings: z.array(STANDING), unrated: unrated.exactOptional() }).nullable(),
  participants: z.array(participant),
  countedTicks: count,
  hadCharacters: z.boolean(),
  party: z.object({ people: count, bots: count }),
  cup: cup.nullable(),
  handicaps: z.array(z.object({ identity: z.string(), handicap: z.literal(HANDICAPS) })),
  queued: z.array(STORED_COMMAND),
})
  .refine(seatsFitTheRules, { path: ["seats"], error: "one has a class that the rules lack" })
  .refine(({ phase, world }) => (phase === "lobby") === (world === null), {
    path: ["world"],
    error: "must be null in the lobby, and only there",
  })
  .refine(({ phase, countingDown }) => phase === "lobby" || !countingDown, {
    path: ["countingDown"],
    error: "can be true only in the lobby",
  });
