/** Why a match was not rated. The last two concern one player, in a match that may have rated others. */
export const UNRATED_TEXTS = {
  mode: "Only matches in the arena are rated.",
  moment: "A match that goes on from a replay is not rated.",
  "ladder-off": "This server has its ladder turned off.",
  "house-rules": "A match with house rules is not rated.",
  modifiers: "A match with a modifier is not rated.",
  handicaps: "A match with a handicap is not rated.",
  speed: "Only matches at the standard speed are rated.",
  characters: "A match with added characters is not rated.",
  "no-opponent": "A match is rated only when people play against each other. Bots do not count.",
  "too-short": "A match is rated once people have played against each other for a minute.",
  "played-too-little": "You played against other people for less than a minute.",
  "other-match": "You were rated for another match that you played at the same time.",
} as const;

export type UnratedReason = keyof typeof UNRATED_TEXTS;
