import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../lib/i18n.ts";
import { ErrorPage, Problem } from "./status.tsx";

/** A screen whose script is fetched when it is first shown, so that joining a match does not wait for it. */
export function OnDemand({ load }: { load(): Promise<ComponentChildren> }): ComponentChildren {
  const [screen, setScreen] = useState<ComponentChildren>(null);
  useEffect(() => {
    load().then(setScreen, () => setScreen(<NotFetched />));
  }, []);
  return screen;
}

/** The same for a part of a screen, whose props can change. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return function Part(props) {
    const [loaded, setLoaded] = useState<{ Loaded: FunctionComponent<Props> } | null>(null);
    useEffect(() => {
      load().then(
        (Loaded) => setLoaded({ Loaded }),
        () => setLoaded({ Loaded: () => <Problem text={t("Part of this page did not load. Reload to get it.")} /> }),
      );
    }, []);
    return loaded && <loaded.Loaded {...props} />;
  };
}

function NotFetched(): ComponentChildren {
  return (
    <ErrorPage title={t("Could not load this page")} text={t("The server is not answering, or it has been updated.")}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("Try again")}
      </button>
    </ErrorPage>
  );
}
