import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  value: string;
  /** Whether the game can do without it. */
  removable: boolean;
  /** Asks for the empty field in its place. */
  onDrop(): void;
}

/** Stands in for a field whose value the session has and the page does not, such as a file. */
export function KeptField({ label, value, removable, onDrop }: Props): ComponentChildren {
  return (
    <div class="field">
      <span>{label}</span>
      <div class="actions">
        <b class="grows">{value}</b>
        <button type="button" class="button small" onClick={onDrop}>
          {removable ? "Replace or remove" : "Choose another"}
          <span class="unseen"> {label}</span>
        </button>
      </div>
    </div>
  );
}
