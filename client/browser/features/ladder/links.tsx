import type { ComponentChildren } from "preact";
import { ReturnLink } from "../../components/return-link.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { useStore } from "../../state/store.ts";

/** True until the server says otherwise. */
export function useHasLadder(): boolean {
  return useStore().serverInfo.value.answer?.ladder ?? true;
}

export function LadderLinks(): ComponentChildren {
  return (
    <>
      {useHasLadder() && <a href={hashOf({ page: "ladder" })}>{t("Leaderboard")}</a>}
      <a href={hashOf({ page: "me" })}>{t("My page")}</a>
      <ReturnLink />
    </>
  );
}
