import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Slot } from "../../../../shared/rules/aim.ts";
import { dragged, quickAim } from "../../input/aimers.ts";
import type { Caster } from "../../input/caster.ts";
import { known, t } from "../../lib/i18n.ts";

/** A thumb that strays less than this is tapping. One that comes back within it is cancelling. */
const TAP_PX = 18;
/** A drag this long aims at the skill's whole reach. So does one to the edge of the screen, where that is nearer. */
const REACH_PX = 84;
/** The middle of a thumb gets no nearer to the edge than this. */
const EDGE_PX = 8;

interface Props {
  caster: Caster | undefined;
  slot: Slot;
  title: string;
  children: ComponentChildren;
}

/** A tap casts at the nearest enemy. A drag aims, and casts when it is let go. */
export function SkillButton({ caster, slot, title, children }: Props): ComponentChildren {
  const start = useRef<{ x: number; y: number } | null>(null);
  const [drag, setDrag] = useState<{ x: number; y: number; cancels: boolean } | null>(null);

  const press = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    start.current = { x: event.clientX, y: event.clientY };
    caster?.aim(slot, quickAim);
  };
  const move = ({ clientX, clientY }: PointerEvent): void => {
    if (!start.current) return;
    const [x, y] = [clientX - start.current.x, clientY - start.current.y];
    const length = Math.hypot(x, y);
    const cancels = length < TAP_PX;
    if (cancels && !drag) return;
    const edge = x > 0 ? innerWidth - EDGE_PX : EDGE_PX;
    const toEdge = x === 0 ? REACH_PX : ((edge - start.current.x) * length) / x;
    const share = (length - TAP_PX) / Math.max(1, Math.min(REACH_PX, toEdge) - TAP_PX);
    if (cancels) caster?.cancel(slot);
    else caster?.aim(slot, dragged((x / length) * share, (y / length) * share));
    const shown = Math.min(1, REACH_PX / length);
    setDrag({ x: x * shown, y: y * shown, cancels });
  };
  // This follows a lift, which has cast by then, and also a touch that the system takes away.
  const end = (): void => {
    start.current = null;
    setDrag(null);
    caster?.cancel(slot);
  };
  return (
    <button
      type="button"
      class={`thumb-button slot-${slot} ${drag ? "dragged" : ""} ${drag?.cancels ? "cancels" : ""}`}
      style={{ "--reach": `${REACH_PX}px` }}
      aria-label={t("Cast {skill}", { skill: known(title) })}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={() => caster?.cast(slot)}
      onLostPointerCapture={end}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      {drag && <span class="aim-knob" style={{ translate: `${drag.x}px ${drag.y}px` }} />}
    </button>
  );
}
