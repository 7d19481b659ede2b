import type { ComponentChildren } from "preact";

interface RowProps {
  icon: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

/** One point of How to play. */
export function LessonRow({ icon, title, children }: RowProps): ComponentChildren {
  return (
    <li>
      {icon}
      <p>
        <b>{title}</b> {children}
      </p>
    </li>
  );
}
