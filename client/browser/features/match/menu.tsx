import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { LanguageSwitch } from "../../components/language-switch.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { loadNotes } from "../../state/session-notes.ts";
import { useSession } from "../../state/store.ts";
import { ControlsButton } from "../help/controls-button.tsx";
import { HowToPlay } from "../help/on-demand.ts";
import { Company } from "../lobby/company.tsx";
import { MatchesButton } from "../report/report-button.tsx";

export function Menu({ onClose, children }: { onClose(): void; children: ComponentChildren }): ComponentChildren {
  const live = useSession();
  const [helping, setHelping] = useState(false);
  const { id: code, tickRate } = live.session;
  if (helping) return <HowToPlay game={live.snapshot.match} tickRate={tickRate} onClose={onClose} />;
  return (
    <Dialog title={t("This match")} onClose={onClose}>
      <Company />
      {children}
      <div class="actions">
        <button type="button" class="button" onClick={() => setHelping(true)}>
          {t("How to play")}
        </button>
        <ControlsButton class="button" />
        <MatchesButton session={live.session} />
        <a class="button" href={hashOf({ page: "tv", code })} target="_blank" rel="noopener">
          {t("Show on a TV")}
        </a>
        <button type="button" class="button" onClick={() => live.leave()}>
          {loadNotes(code).fromEditor ? t("Back to the editor") : t("Leave")}
        </button>
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}
