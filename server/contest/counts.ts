export function counted(count: number, plural: string): string {
  return `${count} ${count === 1 ? plural.slice(0, -1) : plural}`;
}

/** A side's `wins` within one match, by the word that its objective has for them. */
export function countedWins(wins: number, objective?: string | null): string {
  return counted(wins, objective === "banner" ? "captures" : "rounds");
}
