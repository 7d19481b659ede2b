import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Trouble } from "./trouble.tsx";

/** A screen whose script is fetched when it is first shown, so that joining a match does not wait for it. */
export function OnDemand({ load }: { load(): Promise<ComponentChildren> }): ComponentChildren {
  const [screen, setScreen] = useState<ComponentChildren>(null);
  useEffect(() => {
    load().then(setScreen, () => setScreen(<NotFetched />));
  }, []);
  return screen;
}

function NotFetched(): ComponentChildren {
  return (
    <Trouble title="Could not load this page" text="The server is not answering, or it has been updated.">
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Trouble>
  );
}
