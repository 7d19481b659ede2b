import type { ComponentChildren } from "preact";

interface Props {
  kind: "hp" | "xp";
  label: string;
  value: number;
  max: number;
  numbered?: boolean;
}

export function Meter({ kind, label, value, max, numbered }: Props): ComponentChildren {
  return (
    <span class={`meter ${kind}`} style={{ "--filled": `${Math.min(100, (100 * value) / max)}%` }}>
      <meter class="unseen" aria-label={label} value={value} max={max} />
      {numbered && <span aria-hidden="true">{`${value} / ${max}`}</span>}
    </span>
  );
}
