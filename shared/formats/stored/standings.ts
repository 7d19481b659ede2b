import { z } from "zod";
import type { Standing } from "../../modes/standings.ts";
import type { RealEnd } from "../../protocol/moment.ts";
import { shape } from "./shape.ts";

const count = z.int().min(0);

export const STANDING = shape<Standing>({
  rank: count,
  team: count.exactOptional(),
  id: count,
  name: z.string(),
  class: z.string(),
  bot: z.boolean(),
  wins: count.exactOptional(),
  points: z.number(),
  kills: count,
  deaths: count,
  level: count,
  xp: z.int(),
  hp: z.int(),
  row: z.int().exactOptional(),
  col: z.int().exactOptional(),
  escaped: z.boolean().exactOptional(),
  left: z.literal(true).exactOptional(),
  outlived: z.literal(true).exactOptional(),
});

export const REAL_END = shape<RealEnd>({ ticks: count, standings: z.array(STANDING) });
