import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n.ts";
import { hashOf } from "../lib/routes.ts";
import { useStore } from "../state/store.ts";

/** For a friend who has come through a tunnel, whose address this browser may never have seen. */
export function ReturnLink({ code }: { code?: string }): ComponentChildren {
  const { answer } = useStore().serverInfo.value;
  return answer?.sharing?.viaTunnel && <a href={hashOf({ page: "return", code })}>{t("Played here before?")}</a>;
}
