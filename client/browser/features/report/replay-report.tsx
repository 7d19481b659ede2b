import type { ComponentChildren } from "preact";
import type { Cue } from "./highlights.ts";
import { ReportView } from "./report-view.tsx";

/** The report of the replay that is on the screen, whose highlights play in place. */
export function ReplayReport({ file, onCue }: { file: Uint8Array; onCue(cue: Cue): void }): ComponentChildren {
  return (
    <ReportView
      getFile={async () => file}
      you={null}
      opener={(cue, text, label) => (
        <button type="button" class="button small" aria-label={label} onClick={() => onCue(cue)}>
          {text}
        </button>
      )}
    />
  );
}
