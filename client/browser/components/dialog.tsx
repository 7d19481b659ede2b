import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/i18n.ts";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The browser's own modal dialog, which keeps the focus inside and closes on Escape. */
export function Dialog({ title, onClose, children }: Props): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button small" onClick={() => dialog.current?.close()}>
          {t("Close")}
        </button>
      </header>
      {children}
    </dialog>
  );
}
