import type { ComponentChildren } from "preact";
import { stemAndNumber } from "../lib/words.ts";

/** Somebody's name, in its own direction of writing. With too little room it is cut at its end, but keeps its number. */
export function Name({ name }: { name: string }): ComponentChildren {
  const [stem, number] = stemAndNumber(name);
  return (
    <bdi class="name">
      <span>{stem}</span>
      {number}
    </bdi>
  );
}
