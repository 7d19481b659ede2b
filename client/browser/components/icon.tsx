import IMAGE from "virtual:icon-image";
import ICONS from "virtual:icons";
import type { ComponentChildren } from "preact";
import type { AnyIcon, IconName } from "../art/icon-sources.ts";
import { memo } from "./memo.ts";

export const Icon = memo(({ name }: { name: AnyIcon }) => (
  <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
    <IconShape name={name} />
  </svg>
));

/** For use inside an SVG. It fills a square of 512. */
export function IconShape({ name }: { name: AnyIcon }): ComponentChildren {
  const inScript: Partial<Record<IconName, string>> = ICONS;
  const path = typeof name === "string" ? inScript[name] : name.path;
  return path ? <path d={path} /> : <use href={`${IMAGE}#${name}`} />;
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
