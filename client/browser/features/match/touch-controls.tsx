import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DIRECTIONS, type Direction } from "../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import type { Pilot } from "../../input/pilot.ts";
import { thumbDirection } from "../../input/thumb.ts";
import { t } from "../../lib/i18n.ts";
import { cardsOf } from "../../modes/cards.ts";
import { useStore } from "../../state/store.ts";
import { SkillDial, stancesOf, WeaponDial } from "./dials.tsx";
import { SkillButton } from "./skill-button.tsx";

type Touch = PointerEvent & { currentTarget: HTMLElement };

/** A pad for the left thumb and buttons for the right, or the other way round. Each captures its pointer, so a thumb may slide off it. */
export function TouchControls({
  pilot,
  hero,
  view,
  tickRate,
}: {
  pilot: Pilot | null;
  hero: UnitView;
  view: View;
  tickRate: number;
}): ComponentChildren {
  const [held, setHeld] = useState<Direction | null>(null);
  const { leftHanded } = useStore().controls.value;
  const { action } = cardsOf(view.match);
  const hold = (dir: Direction | null): void => {
    setHeld(dir);
    pilot?.hold(dir);
  };
  const steer = ({ currentTarget: pad, pointerId, clientX, clientY }: Touch): void => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    hold(thumbDirection((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1, held));
  };
  const grab = (event: Touch): void => event.currentTarget.setPointerCapture(event.pointerId);

  return (
    <div class={`touch-controls for-touch ${leftHanded ? "left-handed" : ""}`}>
      <div
        class={`pad toward-${held}`}
        role="application"
        aria-label={t("Thumb pad")}
        onPointerDown={(event) => {
          grab(event);
          steer(event);
        }}
        onPointerMove={steer}
        onLostPointerCapture={() => hold(null)}
      >
        {DIRECTIONS.map((dir) => (
          <i key={dir} class={dir} />
        ))}
        <span class="knob" />
      </div>
      {action && <action.Button hero={hero} pilot={pilot} />}
      {stancesOf(view, hero).map((stance) => (
        <SkillButton key={stance.slot} caster={pilot?.caster} slot={stance.slot} title={stance.skill.title}>
          <SkillDial hero={hero} stance={stance} view={view} tickRate={tickRate} />
        </SkillButton>
      ))}
      {hero.weapon && (
        <button
          type="button"
          class="thumb-button strike"
          aria-label={t({ message: "Strike", comment: "A verb: hit with your weapon" })}
          onPointerDown={(event) => {
            grab(event);
            pilot?.pressStrike("thumb");
          }}
          onLostPointerCapture={() => pilot?.liftStrike("thumb")}
          onContextMenu={(event) => event.preventDefault()}
        >
          <WeaponDial hero={hero} view={view} />
        </button>
      )}
    </div>
  );
}
