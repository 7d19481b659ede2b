import type { RelicName } from "../../../content/relics.ts";

/** The relics that experts do best with, the best first. */
const PRIZED: readonly RelicName[] = [
  "sinkhole",
  "hawkFeather",
  "fallenStar",
  "spikedWall",
  "mercyBell",
  "shadowCloak",
  "emberHeart",
  "hearthStone",
  "longLance",
  "thornMail",
  "tarPot",
  "healingMoss",
  "barbedHook",
  "brambleSeed",
  "longChain",
  "farLens",
  "ploughshare",
  "hourglass",
  "ramsHorn",
  "sunGlass",
];

export function prizedOf(offer: readonly RelicName[]): RelicName | undefined {
  return PRIZED.find((name) => offer.includes(name));
}
