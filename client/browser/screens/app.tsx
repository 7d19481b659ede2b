import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { OnDemand } from "../components/on-demand.tsx";
import { ErrorPage } from "../components/status.tsx";
import { Gamepads } from "../features/gamepad/on-demand.ts";
import { ReturnPage } from "../features/ladder/on-demand.ts";
import { Countdown } from "../features/lobby/countdown.tsx";
import { Banner } from "../features/people/on-demand.ts";
import { t } from "../lib/i18n.ts";
import { parseRoute } from "../lib/routes.ts";
import { takeInvitation } from "../state/invitations.ts";
import { isStaticSite } from "../state/site.ts";
import { useStore } from "../state/store.ts";
import { Front } from "./front.tsx";
import { Visit } from "./visit.tsx";

/** An invitation is taken out of the address, which people show and copy without a thought. */
function readAddress(): string {
  const hash = takeInvitation(location.hash);
  if (hash !== location.hash) history.replaceState(null, "", hash);
  return hash;
}

export function App(): ComponentChildren {
  return (
    <>
      {!isStaticSite() && <Announced />}
      <Screen />
      <Countdown />
      {useStore().firstPads.value && <Gamepads />}
    </>
  );
}

/** A page that has a socket is told, and any other keeps asking. */
function Announced(): ComponentChildren {
  const { live, announcement } = useStore();
  const standing = live.value && live.value.status !== "closed" ? live.value.announcement : announcement.value.answer;
  return standing && <Banner announcement={standing} />;
}

function Screen(): ComponentChildren {
  // A screen may rewrite the address without an event, so a link can lead to the hash that was last seen here.
  const [{ hash, visit }, setPlace] = useState(() => ({ hash: readAddress(), visit: 0 }));
  useLayoutEffect(() => {
    const follow = (): void => {
      const hash = readAddress();
      setPlace((old) => ({ hash, visit: old.visit + 1 }));
      scrollTo(0, 0);
    };
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);

  const route = parseRoute(hash);
  switch (route?.page) {
    case "front":
      return <Front />;
    case "create":
      return (
        <OnDemand
          key={hash}
          load={() => import("../features/create/create.tsx").then((script) => <script.Create drawn={route.drawn} />)}
        />
      );
    case "editor":
      return (
        <OnDemand key={hash} load={() => import("../features/editor/editor.tsx").then((script) => <script.Editor />)} />
      );
    case "ladder":
      return (
        <OnDemand
          key={visit}
          load={() => import("../features/ladder/leaderboard.tsx").then((script) => <script.Leaderboard />)}
        />
      );
    case "me":
      return (
        <OnDemand
          key={visit}
          load={() => import("../features/ladder/personal.tsx").then((script) => <script.Personal />)}
        />
      );
    case "daily":
      return (
        <OnDemand
          key={visit}
          load={() => import("../modes/dungeon/daily-page.tsx").then((script) => <script.DailyPage />)}
        />
      );
    case "carry":
      return (
        <OnDemand
          key={visit}
          load={() => import("../features/ladder/carry.tsx").then((script) => <script.Arrival ticket={route.ticket} />)}
        />
      );
    case "admin":
      return (
        <OnDemand
          key={visit}
          load={() => import("../features/admin/console.tsx").then((script) => <script.Console token={route.token} />)}
        />
      );
    case "return":
      return <ReturnPage key={visit} session={route.code} />;
    case "play":
    case "watch":
      return <Visit key={visit} code={route.code} watching={route.page === "watch"} />;
    case "tv":
      return (
        <OnDemand
          key={hash}
          load={() => import("../features/tv/tv.tsx").then((script) => <script.Tv pinned={route.code} />)}
        />
      );
    case "replay":
      return (
        <OnDemand
          key={hash}
          load={() =>
            import("../features/replay/replay.tsx").then((script) => (
              <script.ReplayScreen matchId={route.matchId} cue={route} />
            ))
          }
        />
      );
    default:
      return (
        <ErrorPage title={t("No such page")} text={t("This link leads nowhere. Perhaps part of it was cut off.")} />
      );
  }
}
