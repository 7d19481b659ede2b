import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n.ts";

/** The card at the end of a match. It can be put away to see the map, and brought back. */
export function ResultCard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [open, setOpen] = useState(true);
  if (!open) {
    return (
      <div class="overlay">
        <button type="button" class="button reopen" onClick={() => setOpen(true)}>
          {t("Show the result")}
        </button>
      </div>
    );
  }
  return (
    <div class="overlay dims">
      <section class="card results" aria-label={t("Result")}>
        {children}
        <button type="button" class="tool close" aria-label={t("Close the result")} onClick={() => setOpen(false)}>
          ×
        </button>
      </section>
    </div>
  );
}
