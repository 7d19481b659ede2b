import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { onDemand } from "../../components/on-demand.tsx";
import { t } from "../../lib/i18n.ts";

const ControlsDialog = onDemand(() => import("./controls-dialog.tsx").then((script) => script.ControlsDialog));

export function ControlsButton({ class: look }: { class: "link" | "button" }): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        {t({ message: "Controls", comment: "The keys, the touch controls and the gamepad" })}
      </button>
      {open && <ControlsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
