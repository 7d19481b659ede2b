import type { ComponentChildren } from "preact";
import { t } from "../../lib/i18n.ts";
import type { Cue } from "./highlights.ts";
import { ReportView } from "./report-view.tsx";

/** The report of the replay that is on the screen, whose highlights play in place. */
export function ReplayReport({ file, onCue }: { file: Uint8Array; onCue(cue: Cue): void }): ComponentChildren {
  return (
    <ReportView
      getFile={async () => file}
      you={null}
      opener={({ text, cue }) => (
        <button
          type="button"
          class="button small"
          aria-label={t("Watch: {moment}", { moment: text })}
          onClick={() => onCue(cue)}
        >
          {t({ message: "Watch", context: "a moment" })}
        </button>
      )}
    />
  );
}
