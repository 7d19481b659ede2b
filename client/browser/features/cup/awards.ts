import type { Award } from "../../../../shared/protocol/cup.ts";
import { counted } from "../../lib/words.ts";

interface Wording {
  /** For a player who beat all the others at it. */
  best: string;
  /** For anybody else. It claims nothing about the others. */
  plain: string;
  amount(count: number): string;
}

const WORDINGS: Readonly<Record<Award["feat"], Wording>> = {
  carry: { best: "Longest carry", plain: "Courier", amount: (count) => `a ${count} s carry` },
  dodges: { best: "Most dodges", plain: "Nimble", amount: (count) => counted(count, "dodge") },
  kills: { best: "Most kills", plain: "Fighter", amount: (count) => counted(count, "kill") },
  skillHits: { best: "Most skill hits", plain: "Good shot", amount: (count) => counted(count, "hit") },
  life: { best: "Longest life", plain: "Survivor", amount: (count) => `${count} s in one life` },
  damage: { best: "Most damage", plain: "Bruiser", amount: (count) => `${count.toLocaleString("en")} HP` },
  steps: { best: "Most steps", plain: "Wanderer", amount: (count) => counted(count, "step") },
  comebacks: { best: "Most comebacks", plain: "Never gives up", amount: (count) => counted(count, "comeback") },
  matches: { best: "Good sport", plain: "Good sport", amount: (count) => `in ${count} of the matches` },
};

export function awardWords({ feat, amount, isBest }: Award): { title: string; detail: string } {
  const wording = WORDINGS[feat];
  return { title: isBest ? wording.best : wording.plain, detail: wording.amount(amount) };
}
