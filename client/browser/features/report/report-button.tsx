import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { onDemand } from "../../components/on-demand.tsx";
import { t } from "../../lib/i18n.ts";
import type { MatchesProps } from "./matches.tsx";

const Matches = onDemand(() => import("./matches.tsx").then((script) => script.Matches));

/** Opens its children in a dialog. So neither a report's script nor its replay is fetched until somebody asks. */
export function ReportButton({ label, children }: { label: string; children: ComponentChildren }): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

export function MatchesButton(props: MatchesProps): ComponentChildren {
  return (
    <ReportButton label={props.shown ? t("Highlights") : t("Earlier matches")}>
      <Matches {...props} />
    </ReportButton>
  );
}
