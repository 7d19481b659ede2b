// Apart from sightings.ts, which needs the declarations of all fields. The page must not carry those.

/** The team of those who watch a live match. They know only what every side knows, so a second tab reveals nothing. */
export const SPECTATORS = 0;

/** The side of a dungeon's party. Its heroes' team is 0, which as a side would be the spectators. */
export const PARTY = -1;

export function sideOf({ team }: { team: number }): number {
  return team === SPECTATORS ? PARTY : team;
}

/** More than any team's number. */
const IDS_PER_UNIT = 1024;

/** Sightings are in the order of their heroes, and a hero's first is the one that every side knows. */
export function sightingId(unit: number, team: number): number {
  return unit * IDS_PER_UNIT + team;
}
