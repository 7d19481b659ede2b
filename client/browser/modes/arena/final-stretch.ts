// The end of a match, in which an objective pays more.

import { finalFactorAt } from "../../../../shared/modes/arena/standing.ts";
import type { View } from "../../../../shared/rules/view.ts";
import type { NewsItem } from "../looks.ts";

type Settings = Parameters<typeof finalFactorAt>[0] | null | undefined;

function factorIn({ tick, match }: View, settings: Settings): number {
  return settings ? finalFactorAt(settings, tick, match.endsAt) : 1;
}

/** What to add to a status: " ×2" while the pay is doubled, and otherwise nothing. */
export function factorText(view: View, settings: Settings): string {
  const factor = factorIn(view, settings);
  return factor === 1 ? "" : ` ×${factor}`;
}

/** `tell` words the news, given the factor. */
export function newsOfFinalStretch(
  before: View,
  view: View,
  settings: Settings,
  tell: (factor: number) => string,
): NewsItem[] {
  if (factorIn(view, settings) <= factorIn(before, settings)) return [];
  return [{ text: tell(factorIn(view, settings)), tone: "notable", urgent: true, isCallout: true }];
}
