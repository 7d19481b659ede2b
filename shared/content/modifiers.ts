// Each modifier is a small house-rules file. No two change the same key, so any of them can be switched on together.

const BUILT_IN = {
  "sudden-death": {
    title: "Sudden death",
    summary: "Everybody has a quarter of the health, and resting does not heal.",
    text: `
settings: { healing: none }
classes:
  knight: { hp: &frail { base: 2900, perLevel: 160 } }
  pyromancer: { hp: *frail }
  rogue: { hp: *frail }
  wizard: { hp: *frail }
`,
  },
  overgrown: {
    title: "Overgrown",
    summary: "All Woods are thickets.",
    text: "settings: { thickets: { allWoods: yes } }",
  },
  "quick-casts": {
    title: "Quick casts",
    summary: "Skills are ready again in about half the time.",
    text: `
skills:
  charge: &first { cooldownTicks: 21 }
  meteor: *first
  hook: *first
  swap: *first
  rampart: &second { cooldownTicks: 50 }
  wildfire: *second
  overgrow: *second
  quicksand: *second
relics:
  spikedWall: &sooner { skill: { cooldownTicks: 35 } }
  bonfire: *sooner
  shadowCloak: *sooner
`,
  },
  "all-wizards": {
    title: "All Wizards",
    summary: "Everybody is a Wizard.",
    text: "settings: { onlyClass: wizard }",
  },
  "shifting-ground": {
    title: "Shifting ground",
    summary: "Every 20 seconds, each terrain turns into another.",
    text: "settings: { shiftGroundTicks: 200 }",
  },
  "bows-only": {
    title: "Bows only",
    summary: "Everybody has a strong bow, and there is no other weapon.",
    text: `
settings: { onlyWeapon: Bow }
weapons: { Bow: { damage: 400, reach: 5 } }
`,
  },
  giants: {
    title: "Giants",
    summary: "Heroes are huge and slow, and start with a heavy blow that reaches two tiles.",
    text: `
settings:
  heroSize: 1.4
  stepTicks: 4
  startingWeapon: { damage: 450, reach: 2, cooldownTicks: 14 }
weapons:
  Spear: { damage: 450, reach: 3 }
  Sword: { damage: 550, reach: 2 }
  Axe: { damage: 900, reach: 2 }
`,
  },
  "class-roulette": {
    title: "Class roulette",
    summary: "Each time you fall, you come back in a class drawn by lot.",
    text: "settings: { respawn: { randomClass: yes } }",
  },
  "long-shots": {
    title: "Long shots",
    summary: "Every skill reaches ten tiles.",
    text: `
skills:
  charge: &far { reach: 10 }
  meteor: *far
  hook: *far
  swap: *far
  rampart: *far
  wildfire: *far
  overgrow: *far
  quicksand: *far
relics:
  ironSpurs: { skill: *far }
  longLance: &further { skill: { reach: 12 } }
  spikedWall: *further
  fallenStar: *further
  longChain: *further
  farLens: *further
  mirage: *further
`,
  },
  "relic-rush": {
    title: "Relic rush",
    summary: "Relics are offered seven times, and not three.",
    text: "settings: { relics: { offers: 7 } }",
  },
  "home-rule": {
    title: "Home rule",
    summary: "A battle on your home ground hurts twice as much as it used to.",
    text: `
classes:
  knight: { homeBonus: 5 }
  pyromancer: { homeBonus: 4.4 }
  rogue: { homeBonus: 2.9 }
  wizard: { homeBonus: 4.8 }
`,
  },
  headhunters: {
    title: "Headhunters",
    summary: "A kill pays 15 points, all of them for the last blow.",
    text: "settings: { killPoints: 15, assistShare: 0 }",
  },
  pinball: {
    title: "Pinball",
    summary: "Every first skill throws its victims four tiles.",
    text: `
skills:
  charge: { effects: [{ damage: 1700 }, &throw { push: 4, holdTicks: 12 }, { dash: yes }] }
  meteor: { effects: [{ damage: 1200 }, *throw, { ground: volcanic, ticks: 40 }] }
  hook: { effects: [{ damage: 1400 }, *throw] }
  swap: { effects: [{ damage: 1200 }, *throw, { dash: yes }] }
relics:
  ramsHorn: &further { skill: { adds: [{ push: 6 }] } }
  thunderEgg: *further
`,
  },
};

export type ModifierName = keyof typeof BUILT_IN;

export const MODIFIERS: Readonly<Record<ModifierName, { title: string; summary: string; text: string }>> = BUILT_IN;
export const MODIFIER_NAMES = Object.keys(MODIFIERS) as readonly ModifierName[];
