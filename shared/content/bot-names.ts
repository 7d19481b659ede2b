/** A bot is called "Bot" and one of these. */
export const BOT_NAMES = [
  "Ash",
  "Briar",
  "Cinder",
  "Dune",
  "Ember",
  "Flint",
  "Gorse",
  "Heath",
  "Ivy",
  "Juniper",
  "Kiln",
  "Loam",
];
