import type { Relic, RelicName, Relics } from "../../content/relics.ts";
import { mapValues } from "../../rules/kinds.ts";

/** Six for each class, and six for all. `npm run balance -- --only relics` measures what a change here does. */
const POWERS: Readonly<Partial<Record<RelicName, Omit<Relic, "summary">>>> = {
  ramsHorn: { title: "Ram's Horn", forSkill: "charge", skill: { splash: 1, adds: [{ push: 3 }] } },
  ploughshare: { title: "Ploughshare", forSkill: "charge", skill: { adds: [{ ground: "land", ticks: 40 }] } },
  longLance: { title: "Long Lance", forSkill: "charge", skill: { reach: 9, adds: [{ slow: 15 }] } },
  ironSpurs: { title: "Iron Spurs", forSkill: "charge", skill: { shape: "cross", reach: 4 } },
  spikedWall: {
    title: "Spiked Wall",
    forSkill: "rampart",
    skill: { reach: 6, cooldownTicks: 65, adds: [{ hold: 15 }] },
  },
  hearthStone: { title: "Hearthstone", forSkill: "rampart", skill: { adds: [{ heal: 500 }] } },

  emberHeart: {
    title: "Ember Heart",
    forSkill: "meteor",
    skill: { adds: [{ ground: "volcanic", burns: 70, clears: true }] },
  },
  fallenStar: {
    title: "Fallen Star",
    forSkill: "meteor",
    skill: { shape: { away: "square", atHome: "diamond" }, reach: 7 },
  },
  thunderEgg: { title: "Thunder Egg", forSkill: "meteor", skill: { adds: [{ push: 2, holdTicks: 12 }] } },
  phoenixFeather: {
    title: "Phoenix Feather",
    forSkill: "wildfire",
    skill: { shape: "run", adds: [{ dash: true }, { heal: 900 }] },
  },
  tarPot: { title: "Tar Pot", forSkill: "wildfire", skill: { adds: [{ ground: "volcanic", slows: true }] } },
  bonfire: { title: "Bonfire", forSkill: "wildfire", skill: { shape: "cross", cooldownTicks: 85 } },

  barbedHook: { title: "Barbed Hook", forSkill: "hook", skill: { adds: [{ hold: 14 }] } },
  longChain: {
    title: "Long Chain",
    forSkill: "hook",
    skill: { reach: 8, pierces: true, adds: [{ pull: 24, most: 3 }] },
  },
  grapnel: {
    title: "Grapnel",
    forSkill: "hook",
    skill: {
      shape: { away: "cross", atHome: "square" },
      pierces: true,
      drops: ["pull"],
      adds: [{ dash: true }, { hold: 10 }],
    },
  },
  brambleSeed: { title: "Bramble Seed", forSkill: "overgrow", skill: { adds: [{ ground: "thicket", burns: 100 }] } },
  shadowCloak: {
    title: "Shadow Cloak",
    forSkill: "overgrow",
    skill: { shape: "square", cooldownTicks: 75, adds: [{ dash: true }] },
  },
  healingMoss: { title: "Healing Moss", forSkill: "overgrow", skill: { adds: [{ heal: 500 }] } },

  lodestone: {
    title: "Lodestone",
    forSkill: "swap",
    skill: { shape: { away: "square", atHome: "diamond" }, drops: ["swap"], adds: [{ pull: 2 }] },
  },
  mercyBell: { title: "Mercy Bell", forSkill: "swap", skill: { adds: [{ heal: 300 }] } },
  farLens: { title: "Far Lens", forSkill: "swap", skill: { reach: 8, drops: ["swap"], adds: [{ slow: 15 }] } },
  sinkhole: { title: "Sinkhole", forSkill: "quicksand", skill: { shape: "diamond", adds: [{ hold: 14 }] } },
  mirage: { title: "Mirage", forSkill: "quicksand", skill: { reach: 6, adds: [{ dash: true }] } },
  sunGlass: { title: "Sun Glass", forSkill: "quicksand", skill: { adds: [{ ground: "desert", burns: 80 }] } },

  hourglass: { title: "Hourglass", hastenTicks: 5 },
  hawkFeather: { title: "Hawk's Feather", weapon: { reach: 1, factor: 1 } },
  thornMail: { title: "Thorn Mail", thorns: 0.3 },
  wolfPelt: { title: "Wolf Pelt", fury: { below: 0.35, bonus: 0.3 } },
  swiftBoots: { title: "Swift Boots", swiftTicks: 1 },
  reapersCoin: { title: "Reaper's Coin", reaps: 0.15 },
};

/** `standardRules` writes their summaries. */
export const ARENA_RELICS: Relics = mapValues(POWERS, (relic) => ({ ...relic, summary: "" }));
