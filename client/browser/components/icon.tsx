import ICONS from "virtual:icons";
import type { ComponentChildren } from "preact";
import type { AnyIcon, IconName } from "../art/icon-sources.ts";

export function Icon({ name }: { name: AnyIcon }): ComponentChildren {
  return <Outline path={typeof name === "string" ? ICONS[name] : name.path} />;
}

export function Outline({ path }: { path: string }): ComponentChildren {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  class?: string;
  onClick(): void;
}

/** A button that shows only an icon. */
export function IconButton({ icon, label, pressed, class: extra = "", onClick }: IconButtonProps): ComponentChildren {
  return (
    <button
      type="button"
      class={`tool ${extra}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
