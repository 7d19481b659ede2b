import type { Direction } from "../../../../shared/rules/grid.ts";
import type { Pad, PadButton } from "../../state/gamepads.ts";
import { thumbDirection } from "../thumb.ts";
import { listGamepads } from "./detect.ts";

/** In the order of the Gamepad API's standard mapping. */
const BUTTONS: readonly PadButton[] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Start"];
const D_PAD = { N: 12, S: 13, W: 14, E: 15 } as const;

/** A worn stick rests up to about a quarter of the way out. */
const DEAD_ZONE = { walk: 0.45, aim: 0.3 };
/** Many sticks do not get all the way to 1. */
const RIM = 0.9;
const REPEAT_MS = { first: 400, next: 140 };
/** A timer, and not animation frames, so that a screen that draws slowly still catches a short press. */
const READ_MS = 12;

/** Turns the browser's reports of one gamepad into presses. */
export class PadReader {
  private last: Pad | null = null;
  private repeatsAt = 0;

  /** A pad in a hidden tab counts as let go. */
  read({ index, id, buttons, axes, mapping }: Gamepad, now: number, isHidden = false): Pad {
    const last = this.last?.id === id ? this.last : null;
    const isDown = (button: number): boolean => !isHidden && !!buttons[button]?.pressed;
    const [x = 0, y = 0, aimX = 0, aimY = 0] = isHidden ? [] : axes;
    const down = new Set(BUTTONS.filter((_, button) => isDown(button)));
    const fresh = [...down].filter((button) => !last?.down.has(button));

    const held = last?.dir ?? null;
    const [across, along] = [+isDown(D_PAD.E) - +isDown(D_PAD.W), +isDown(D_PAD.S) - +isDown(D_PAD.N)];
    const tilt = Math.hypot(x, y) > DEAD_ZONE.walk ? thumbDirection(x, y, held) : null;
    const dir = thumbDirection(across, along, held) ?? tilt;
    this.last = {
      index,
      id,
      pluggedAt: last?.pluggedAt ?? now,
      down,
      // The press that makes a browser show a pad was made blind, so it works no control.
      pressed: new Set(last ? fresh : []),
      pressedAt: fresh.some((button) => button !== "B") ? now : (last?.pressedAt ?? Number.NEGATIVE_INFINITY),
      dir,
      step: this.stepOf(dir, held, now),
      // Without the standard mapping these axes may be triggers, which rest at one end.
      aim: mapping === "" ? null : aimOf(aimX, aimY),
    };
    return this.last;
  }

  private stepOf(dir: Direction | null, held: Direction | null, now: number): Direction | null {
    if (dir === held && now < this.repeatsAt) return null;
    this.repeatsAt = now + (dir === held ? REPEAT_MS.next : REPEAT_MS.first);
    return dir;
  }
}

function aimOf(x: number, y: number): Pad["aim"] {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE.aim) return null;
  const share = Math.min(1, (length - DEAD_ZONE.aim) / (RIM - DEAD_ZONE.aim));
  return { x: (x / length) * share, y: (y / length) * share };
}

export function isBusy({ down, dir, aim }: Pad): boolean {
  return down.size > 0 || dir !== null || aim !== null;
}

/**
 * Tells `listener` of all pads many times a second, until the returned function is called. `woken` are those that were
 * pressed while this script was being fetched.
 */
export function readPads(woken: readonly number[], listener: (pads: readonly Pad[]) => void): () => void {
  const startedAt = performance.now();
  let readers = new Map<number, PadReader>();
  const timer = setInterval(() => {
    const present = listGamepads() ?? [];
    readers = new Map(present.map(({ index }) => [index, readers.get(index) ?? new PadReader()]));
    const now = performance.now();
    const pads = present.flatMap((pad) => readers.get(pad.index)?.read(pad, now, document.hidden) ?? []);
    listener(
      pads.map((pad) => (woken.includes(pad.index) && pad.pressedAt < 0 ? { ...pad, pressedAt: startedAt } : pad)),
    );
  }, READ_MS);
  return () => clearInterval(timer);
}
