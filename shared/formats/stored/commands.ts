import { z } from "zod";
import { BOT_LEVELS } from "../../content/bot-levels.ts";
import { orderSchemas } from "../../modes/orders.ts";
import type { Command } from "../../rules/commands.ts";
import { HANDICAPS } from "../../rules/handicaps.ts";
import { CLASS_NAME } from "../../rules/orders.ts";
import type { Entrant } from "../../rules/units.ts";

const unit = z.int();
const character = z.object({ name: z.string(), hp: z.int(), xp: z.int(), weapon: z.string(), damage: z.int() });
const hero = z.object({
  id: z.int(),
  name: z.string(),
  class: CLASS_NAME,
  bot: z.boolean().optional(),
  botLevel: z.enum(BOT_LEVELS).optional(),
  team: z.int().optional(),
  player: z.string().optional(),
  handicap: z.literal(HANDICAPS).optional(),
}) satisfies z.ZodType<Entrant>;

export const STORED_COMMAND = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), hero }),
  z.object({ type: z.literal("leave"), unit }),
  z.object({ type: z.literal("halt"), unit }),
  z.object({ type: z.literal("setBot"), unit, bot: z.boolean() }),
  z.object({ type: z.literal("rename"), unit, name: z.string() }),
  z.object({ type: z.literal("addCharacter"), character }),
  z.object({ type: z.literal("setCharacters"), characters: z.array(character) }),
  ...orderSchemas({ unit }),
]) as z.ZodType as z.ZodType<Command>;
