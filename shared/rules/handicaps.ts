// A handicap is a percentage. It multiplies a hero's HP, so that a beginner outlasts a fight, and the points that it
// earns, since HP alone wins no objective. The page uses this file too.

export const HANDICAPS = [50, 75, 100, 125, 150, 200, 300] as const;
export type Handicap = (typeof HANDICAPS)[number];
export const NO_HANDICAP = 100;
