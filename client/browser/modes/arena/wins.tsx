import type { ComponentChildren } from "preact";
import { t } from "../../lib/i18n.ts";
import type { WinWords } from "../looks.ts";
import { objectiveLooksOf, type Played } from "./looks.ts";

/** More than these could not be counted at a glance. */
const MOST_PIPS = 5;

const PLAIN_WINS: WinWords = {
  get heading() {
    return t("Wins");
  },
  get stars() {
    return t("Stars mark the wins, which rank before points.");
  },
  count: (count) => t("{count, plural, one {# win} other {# wins}}", { count }),
  outOf: (wins, needed) => t("{wins} of {needed, plural, one {# win} other {# wins}}", { wins, needed }),
};

/** What a match calls its `wins`, such as rounds. */
export function winWordsOf(match: Played): WinWords {
  return objectiveLooksOf(match).win ?? PLAIN_WINS;
}

/** A side's wins, as a row of pips with an empty one for each that it still needs. */
export function WinPips({ wins, needed, words }: { wins: number; needed: number; words: WinWords }): ComponentChildren {
  return (
    <span class="pips" role="img" aria-label={words.outOf(wins, needed)}>
      {needed > MOST_PIPS
        ? `${wins}/${needed}`
        : Array.from({ length: needed }, (_, index) => <i key={index} class={index < wins ? "won" : undefined} />)}
    </span>
  );
}
