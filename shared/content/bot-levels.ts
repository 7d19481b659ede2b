export const BOT_LEVELS = ["easy", "normal", "hard", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
