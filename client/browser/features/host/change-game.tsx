import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n.ts";
import { ChangeGameDialog } from "./on-demand.ts";

/** A button that opens the Create form on this session's game. */
export function ChangeGame({ small }: { small?: boolean }): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={small ? "button small" : "button"} onClick={() => setOpen(true)}>
        {t("Change the game")}
      </button>
      {open && <ChangeGameDialog onClose={() => setOpen(false)} />}
    </>
  );
}
