import type { ComponentChildren } from "preact";
import { rich } from "../../lib/i18n.ts";
import { type HeldSeat, othersSeats } from "../../state/identity.ts";
import { handTabTo } from "../../state/tab.ts";

/** A way back to their seat for each of the others who share this browser. */
export function OtherSeats({ code, onChosen }: { code: string; onChosen(): void }): ComponentChildren {
  const choose = (seat: HeldSeat): void => {
    handTabTo(seat);
    onChosen();
  };
  return othersSeats(code).map((seat) => (
    <button key={seat.key} type="button" class="button" onClick={() => choose(seat)}>
      <span>{rich("Play as {name}", { name: <bdi>{seat.name}</bdi> })}</span>
    </button>
  ));
}
