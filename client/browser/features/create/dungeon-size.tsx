import type { ComponentChildren } from "preact";

const GENERATED_SIZES = [5, 12, 25, 60, 150, 400];

export function DungeonSize({
  rooms,
  disabled,
  onChange,
}: {
  rooms: number | null;
  disabled: boolean;
  onChange(rooms: number | null): void;
}): ComponentChildren {
  return (
    <label class="field">
      <span>Dungeon</span>
      <select
        value={rooms ?? ""}
        disabled={disabled}
        onChange={(event) => onChange(Number(event.currentTarget.value) || null)}
      >
        <option value="">Built-in</option>
        {GENERATED_SIZES.map((size) => (
          <option key={size} value={size}>
            {size} random rooms
          </option>
        ))}
      </select>
    </label>
  );
}
