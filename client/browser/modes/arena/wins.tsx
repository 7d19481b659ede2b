import type { ComponentChildren } from "preact";
import { counted } from "../../lib/words.ts";
import { objectiveLooksOf, type Played } from "./looks.ts";

/** More than these could not be counted at a glance. */
const MOST_PIPS = 5;

/** What a match calls one of its `wins`, such as "round". */
export function winNounOf(match: Played): string {
  return objectiveLooksOf(match).win ?? "win";
}

/** A side's wins, as a row of pips with an empty one for each that it still needs. */
export function WinPips({ wins, needed, noun }: { wins: number; needed: number; noun: string }): ComponentChildren {
  return (
    <span class="pips" role="img" aria-label={`${wins} of ${counted(needed, noun)}`}>
      {needed > MOST_PIPS
        ? `${wins}/${needed}`
        : Array.from({ length: needed }, (_, index) => <i key={index} class={index < wins ? "won" : undefined} />)}
    </span>
  );
}
