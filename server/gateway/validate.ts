import { z } from "zod";
import { describeIssue } from "../../shared/errors.ts";
import { nameFault, textFault } from "../../shared/formats/names.ts";
import { orderSchemas } from "../../shared/modes/orders.ts";
import { CUP_LENGTHS, OFFERS_IN_VOTE } from "../../shared/protocol/cup.ts";
import {
  type ClientMessage,
  FILE_KINDS,
  KEY_LENGTH,
  MAX_CHAT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
} from "../../shared/protocol/messages.ts";
import { MAX_LIVE_AMOUNT, MAX_LIVE_CHARACTERS, MAX_LIVE_XP } from "../../shared/rules/characters.ts";
import { HANDICAPS } from "../../shared/rules/handicaps.ts";
import { CLASS_NAME } from "../../shared/rules/orders.ts";
import { CHANGE_FIELDS } from "../session/options/request.ts";
import { skeletonOf } from "../session/seats/names.ts";

/** Text that people will read. It is kept as it was typed, and only trimmed. */
function readable(faultOf: (text: string) => string | null): z.ZodType<string> {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      const fault = faultOf(text);
      if (fault) context.addIssue(fault);
    });
}

function oneWord(text: z.ZodType<string>): z.ZodType<string> {
  return text.refine((word) => !/\s/.test(word), "must be one word");
}

const count = z.int32().min(0);
const token = z.string().max(200);
const secret = z.string().min(KEY_LENGTH.least).max(KEY_LENGTH.most);
const credentials = {
  hostToken: token.optional(),
  key: secret.optional(),
  browser: secret.optional(),
  password: z.string().max(MAX_PASSWORD_LENGTH).optional(),
  invitation: token.optional(),
};
const whom = { seat: count.optional(), person: token.optional() };
const countdown = z.boolean().optional();
const id = z.string().min(1).max(40).optional();
const file = z.enum(FILE_KINDS);
const name = readable((text) => nameFault(text, skeletonOf));
/** Saved rosters hold names, such as those of bots, that could not be given to a new character. */
const word = oneWord(readable((text) => textFault(text, MAX_NAME_LENGTH)));
const amount = z.int().min(0).max(MAX_LIVE_AMOUNT);
const xp = z.int().min(0).max(MAX_LIVE_XP).default(0);
const character = z.object({ name: word, hp: amount, xp, weapon: word, damage: amount.min(1) });
const characters = z
  .array(character)
  .max(MAX_LIVE_CHARACTERS)
  .refine((all) => new Set(all.map((one) => one.name)).size === all.length, "must not repeat a name");

function message<T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S> {
  return z.object({ type: z.literal(type), ...shape });
}

/** Unknown fields are dropped, so a newer client still works and nothing unchecked reaches the rules. */
export const MESSAGE = z.discriminatedUnion("type", [
  message("join", { name, class: CLASS_NAME, ask: z.boolean().optional(), hero: count.optional(), ...credentials }),
  message("watch", { name: name.optional(), ...credentials }),
  message("resume", { token, leave: z.boolean().optional() }),
  ...orderSchemas(),
  message("setTeam", { team: count }),
  message("takeHero", { hero: count }),
  message("chat", {
    text: readable((text) => textFault(text, MAX_CHAT_LENGTH)),
    team: z.union([z.boolean(), count], "must be true, or the number of your team").optional(),
    id,
  }),
  message("ready", { ready: z.boolean(), countdown }),
  message("queue", { name, class: CLASS_NAME }),
  message("unqueue", {}),
  message("report", { ...whom, id }),
  message("vote", { offer: count.max(OFFERS_IN_VOTE - 1) }),
  message("rematch", { countdown }),
  message("leave", {}),
  message("ping", {}),
  message("start", { countdown }),
  message("pause", { paused: z.boolean() }),
  message("lock", { locked: z.boolean() }),
  message("addBot", {}),
  message("removeBot", {}),
  message("kick", whom),
  message("unkick", { person: token }),
  message("mute", { ...whom, muted: z.boolean() }),
  message("setSpectatorChat", { allowed: z.boolean() }),
  message("makeHost", { seat: count }),
  message("endMatch", {}),
  message("tryAgain", { countdown }),
  message("upload", { file, at: count, text: z.string(), id }),
  // Strict, as a new session's options are.
  message("configure", { ...CHANGE_FIELDS, uploaded: z.array(file).optional(), id }).strict(),
  message("movePlayer", { seat: count, team: count }),
  message("shuffleTeams", {}),
  message("startCup", { matches: z.literal(CUP_LENGTHS), handicaps: z.boolean().optional(), countdown }),
  message("changeCup", { matches: z.literal(CUP_LENGTHS).optional(), handicaps: z.boolean().optional() }),
  message("endCup", {}),
  message("setHandicap", { seat: count, handicap: z.literal(HANDICAPS) }),
  message("addCharacter", { character: character.extend({ name: oneWord(name), hp: amount.min(1) }) }),
  message("setCharacters", { characters }),
]) as z.ZodType as z.ZodType<ClientMessage>;

/** A valid message, or the reason that the text is none. */
export function readMessage(text: string): ClientMessage | string {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return "A message must be JSON.";
  }
  const result = MESSAGE.safeParse(json);
  return result.success ? result.data : describeIssue(result.error);
}
