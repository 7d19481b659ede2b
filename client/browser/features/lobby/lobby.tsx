import type { ComponentChildren } from "preact";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { MapPicture } from "../../components/map-picture.tsx";
import { onDemand } from "../../components/on-demand.tsx";
import { Page } from "../../components/page.tsx";
import { listOf, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
import { factsOf, presentationOf } from "../../modes/presentation.ts";
import { mapRowsOf } from "../../state/sight.ts";
import { useSession } from "../../state/store.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { Blurb } from "../help/blurb.tsx";
import { ControlsButton } from "../help/controls-button.tsx";
import { Keys } from "../help/keys.tsx";
import { HostControls } from "../host/controls.tsx";
import { FileWarnings } from "../host/on-demand.ts";
import { NextClass } from "../join/class-picker.tsx";
import { MatchesButton } from "../report/report-button.tsx";
import { Invite } from "./invite.tsx";
import { ReadyButton } from "./next-match.tsx";
import { SeatOffer } from "./seat-offer.tsx";
import { Seats } from "./seats.tsx";
import { hostNameOf, MAX_NAMED } from "./votes.ts";

// Most matches have no modifier.
const ModifierNotes = onDemand(() => import("./modifier-notes.tsx").then((loaded) => loaded.ModifierNotes));
const TrySetup = onDemand(() => import("./try-setup.tsx").then((loaded) => loaded.TrySetup));

export function Lobby({ children }: { children: ComponentChildren }): ComponentChildren {
  const live = useSession();
  const { connection, session, you, isHost } = live;
  const { cup } = session;
  const { match, rooms, thickets } = live.feed.scene.view;
  return (
    <Page
      title={
        cup
          ? t("Cup: {match} of {matches}", { match: cup.match, matches: cup.matches })
          : t("{game} lobby", { game: presentationOf(session).title })
      }
    >
      {cup?.match === 1 && (
        <p class="tagline">
          {t("Short matches follow one another, and you vote on each next game. The last counts double. First up:")}
        </p>
      )}
      <Blurb {...session} />
      {isHost && <FileWarnings />}
      <div class={isHost ? "lobby" : "lobby guest"}>
        <section class="card" aria-label={t({ message: "Invite", comment: "The part of the lobby with the links" })}>
          <h2>{t("Bring your friends")}</h2>
          <Invite session={session} />
          {session.matchNumber > 1 && <MatchesButton session={session} />}
          {session.map && rooms[0] && (
            <div class="lobby-map">
              <MapPicture tiles={mapRowsOf({ thickets }, rooms[0])} />
              <ul aria-label={t("This match")}>
                {factsOf(session).map((fact) => (
                  <li key={fact}>
                    <b>{fact}</b>
                  </li>
                ))}
              </ul>
            </div>
          )}
          {session.modifiers.length > 0 && <ModifierNotes names={session.modifiers} />}
        </section>
        <section class="panel party" aria-label={t("Players")}>
          <Seats />
          {isHost && <HostControls />}
          {you === null && <SeatOffer />}
          <p class="votes" role="status">
            {cup
              ? t("The match starts when everybody has pressed Ready.")
              : isHost
                ? readiness(session)
                : t("Waiting for {host} to start…", { host: hostNameOf(session) })}
          </p>
          <div class="actions">
            {(cup || !isHost) && (
              <ReadyButton label={t({ message: "Ready", comment: "A player's button, and the badge by their name" })} />
            )}
            {isHost && (
              <button
                type="button"
                class={cup && you !== null ? "button small" : "button primary large"}
                onClick={() => connection.send({ type: "start", countdown: true })}
              >
                {t({ message: "Start", comment: "A button: start the match" })}
              </button>
            )}
            <button type="button" class="button small" onClick={() => live.leave()}>
              {t({ message: "Leave", comment: "A button: leave the match" })}
            </button>
          </div>
        </section>
        <div class="panel">
          <h2>{t("Chat")}</h2>
          <ChatPanel />
        </div>
      </div>
      {children}
      {session.from ? <TrySetup /> : <NextClass />}
      <Keys game={match} />
      <div class="actions">
        <ControlsButton class="link" />
      </div>
    </Page>
  );
}

/** Tells the host in the lobby who is not ready yet. Null while nobody else is there. */
function readiness({ seats, host }: SessionInfo): string | null {
  const guests = seats.filter(({ id, bot, connected }) => !bot && connected && id !== host);
  const late = guests.filter(({ ready }) => !ready).map(({ name }) => isolated(name));
  if (guests.length === 0) return null;
  if (late.length === 0) return t("Everybody is ready.");
  return late.length > MAX_NAMED
    ? t("Not ready yet: {late} of {guests}.", { late: late.length, guests: guests.length })
    : t("Not ready yet: {names}.", { names: listOf(late) });
}
