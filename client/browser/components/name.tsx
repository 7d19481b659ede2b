import type { ComponentChildren } from "preact";
import { handicapText, stemAndNumber } from "../lib/words.ts";

/** Somebody's name, in its own direction of writing. With too little room it is cut at its end, but keeps its number and its handicap. */
export function Name({ name, handicap }: { name: string; handicap?: number }): ComponentChildren {
  const mark = handicapText(handicap);
  const [stem, number] = stemAndNumber(name);
  return (
    <bdi class="name">
      <span>{stem}</span>
      {number}
      {mark && <bdi class="handicap">{mark}</bdi>}
    </bdi>
  );
}
