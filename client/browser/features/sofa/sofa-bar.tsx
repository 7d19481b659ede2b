import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { usePads } from "../../input/gamepad/use-pads.ts";
import { t } from "../../lib/i18n.ts";
import { presentationOf } from "../../modes/presentation.ts";
import { StoreContext, useSession, useStore } from "../../state/store.ts";
import { type SharedScreen, StageCanvas } from "../match/stage-canvas.tsx";
import { sofaLayer } from "./layer.ts";
import { Plate } from "./plate.tsx";
import { PLACE_COLOURS } from "./players.ts";
import { SharedFeed } from "./shared-view.ts";
import { Sofa } from "./sofa.ts";
import "./sofa.css";

/** Seats the gamepads at a TV, and shows their plates. `onShare` hears what the TV is to show while anybody sits. */
export function SofaBar({ onShare }: { onShare(shared: SharedScreen | null): void }): ComponentChildren {
  const store = useStore();
  const screen = useSession();
  const sofa = useMemo(() => new Sofa(store, screen), [store, screen]);
  const merged = useMemo(() => new SharedFeed(screen.feed), [screen]);
  useLayoutEffect(() => () => sofa.close(), [sofa]);
  useLayoutEffect(() => () => merged.stop(), [merged]);
  usePads((pads) => sofa.follow(pads));

  const seats = sofa.seats.value;
  const { view } = merged.feed.scene;
  const sides = seats.flatMap(({ live }) =>
    live?.you && live.status === "open" ? { feed: live.feed, you: live.you } : [],
  );
  useLayoutEffect(() => merged.setSides(sides), [merged, sides.map(({ you }) => you).join()]);
  const heroes = sides.flatMap(({ you }) => findById(view.units, you) ?? []);
  const teams = heroes.map(({ team }) => team);
  const lead = heroes.find(isAlive) ?? heroes[0];
  const layer = useMemo(() => sofaLayer(sofa), [sofa]);
  const shared = useMemo(
    (): SharedScreen => ({
      feed: merged.feed,
      seenBy: teams,
      lead: lead?.id ?? null,
      layer,
      places: () => new Map(sofa.seats.peek().map(({ live, pilot }) => [live?.you, pilot?.place])),
      onChange: (listener) => sofa.events.on("change", listener),
    }),
    [merged, layer, teams.join(), lead?.id],
  );
  const isEmpty = seats.length === 0;
  useLayoutEffect(() => onShare(isEmpty ? null : shared), [shared, isEmpty]);
  const invitation = t("Press a button on a gamepad to play here.");
  if (isEmpty) return screen.session.phase === "playing" && <p class="chip empty-sofa">{invitation}</p>;

  // A dungeon is shown a room at a time, so whoever is in another gets a small picture of it.
  const explored = presentationOf(view.match).explored && screen.session.phase === "playing";
  const apart = heroes.filter(
    ({ room }, index) => explored && room !== lead?.room && heroes.findIndex((one) => one.room === room) === index,
  );
  return (
    <section class="sofa" aria-label={t("Players at this screen")}>
      {PLACE_COLOURS.map((colour, place) => {
        const seat = seats.find(({ saved }) => saved.place === place);
        return seat ? (
          <StoreContext.Provider key={colour} value={seat.store}>
            <Plate sofa={sofa} seat={seat} />
          </StoreContext.Provider>
        ) : (
          <p key={colour} class="free-place">
            {invitation}
          </p>
        );
      })}
      <div class="other-rooms">
        {apart.map(({ id }) => (
          <div key={id}>
            <StageCanvas
              feed={shared.feed}
              shared={shared}
              pilot={null}
              you={null}
              focus={id}
              seenBy={shared.seenBy}
              framing="whole"
              action={null}
              tickMs={1000 / screen.session.tickRate}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
