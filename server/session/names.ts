import { isBot, type Seat } from "./state.ts";

const BOT_NAMES = [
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

/** Names that differ only in case, or in how their accents are composed, would look like one player. */
export function isNameTaken(seats: readonly Seat[], name: string): boolean {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase();
  const folded = fold(name);
  return seats.some((seat) => fold(seat.name) === folded);
}

export function newBotName(seats: readonly Seat[]): string {
  for (let index = seats.filter(isBot).length; ; index++) {
    const round = Math.floor(index / BOT_NAMES.length);
    const name = `Bot ${BOT_NAMES[index % BOT_NAMES.length]}${round > 0 ? ` ${round + 1}` : ""}`;
    if (!isNameTaken(seats, name)) return name;
  }
}
