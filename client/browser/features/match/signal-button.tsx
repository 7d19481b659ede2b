import { useState } from "preact/hooks";
import type { Tile } from "../../../../shared/rules/grid.ts";
import { Icon } from "../../components/icon.tsx";
import { memo } from "../../components/memo.ts";
import type { Pilot } from "../../input/pilot.ts";
import { t } from "../../lib/i18n.ts";
import type { Point } from "../../stage/brush.ts";
import { SignalMenu } from "./on-demand.ts";

interface Props {
  pilot: Pilot;
  /** Where each plays alone there are only emotes. */
  hasSignals: boolean;
  tileUnder(point: Point): Tile | null;
}

/** Opens the menu of signals and emotes as soon as it is pressed, so that the same press can go on to choose one. */
export const SignalButton = memo((props: Props) => {
  // It is undefined until the first press, which fetches the menu.
  const [opener, setOpener] = useState<MouseEvent | null>();
  const toggle = (event: MouseEvent): void => setOpener(opener ? null : event);
  const label = props.hasSignals ? t("Signals and emotes") : t("Emotes");
  return (
    <div class="signals">
      <button
        type="button"
        class="tool"
        aria-label={label}
        title={label}
        aria-expanded={Boolean(opener)}
        onPointerDown={toggle}
        onClick={(event) => event.detail === 0 && toggle(event)}
      >
        <Icon name={props.hasSignals ? "signal" : "emote"} />
      </button>
      {opener !== undefined && <SignalMenu {...props} opener={opener} onClose={() => setOpener(null)} />}
    </div>
  );
});
