import type { Direction } from "../../../shared/rules/grid.ts";
import { watchFocus } from "./focus.ts";
import type { Pilot } from "./pilot.ts";

/** By `code`, which names a key's position: on an AZERTY keyboard these are Z, Q, S and D. */
const DIRECTION_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "N",
  ArrowDown: "S",
  ArrowRight: "E",
  ArrowLeft: "W",
  KeyW: "N",
  KeyS: "S",
  KeyD: "E",
  KeyA: "W",
};

const SKILL_KEY = "KeyE";

/** Steers by keyboard until the returned function is called. */
export function bindKeyboard(pilot: Pilot): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  /** The keys that are down, the newest last: it wins, and the one before takes over when it is let go. */
  let down: string[] = [];
  let skillKeyDown = false;
  const focus = watchFocus(signal);
  const { caster } = pilot;

  const steer = (keys: string[]): void => {
    down = keys;
    pilot.hold(DIRECTION_KEYS[keys.at(-1) ?? ""] ?? null);
  };
  const press = (event: KeyboardEvent): void => {
    const { code } = event;
    const dir = DIRECTION_KEYS[code];
    if (focus.isForThePage(event)) return;
    if (code === "Space" && !focus.isOnChosenControl(event)) {
      event.preventDefault();
      if (!event.repeat) pilot.pressStrike("key");
    } else if (dir) {
      event.preventDefault();
      if (down.includes(code)) return;
      if (skillKeyDown && caster.aiming && code.startsWith("Arrow")) caster.nudge(dir);
      else steer([...down, code]);
    } else if (code === SKILL_KEY && !event.repeat) {
      skillKeyDown = true;
      caster.aimByKey();
    } else if (code === "Escape") {
      caster.aim(null);
    } else if (code === "KeyL" && !event.repeat) {
      pilot.look();
    } else if (code === "KeyQ" && !event.repeat) {
      pilot.drink();
    } else if (/^(Digit|Numpad)\d$/.test(code) && !event.repeat) {
      pilot.takeRelic(Number(code.at(-1)) - 1);
    }
  };
  const lift = ({ code }: KeyboardEvent): void => {
    if (code === SKILL_KEY && skillKeyDown) {
      skillKeyDown = false;
      caster.cast();
    } else if (code === "Space") pilot.liftStrike("key");
    else if (down.includes(code)) steer(down.filter((other) => other !== code));
  };
  // A key that is let go in another window sends no event to this one.
  const letGo = (): void => {
    down = [];
    pilot.release();
  };

  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", lift, { signal });
  window.addEventListener("blur", letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  return () => binding.abort();
}
