import { EMOTE_NAMES, SIGNAL_NAMES } from "../../../shared/content/signals.ts";
import { SLOTS, type Slot } from "../../../shared/rules/aim.ts";
import { DIRECTIONS, type Direction } from "../../../shared/rules/grid.ts";
import type { Rebound } from "../state/controls.ts";
import { actionOf, SKILL_KEYS, TALK } from "./actions.ts";
import { watchFocus } from "./focus.ts";
import { opensMenu } from "./mouse.ts";
import type { Pilot } from "./pilot.ts";

/** Steers by keyboard until the returned function is called. */
export function bindKeyboard(pilot: Pilot, rebound: Rebound): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  /** The walking keys that are down, by `code`. The newest wins, and the one before takes over when it is let go. */
  const walking = new Map<string, Direction>();
  /** Arrows that were pressed to move the aim. They walk nobody, even if they are still down when the aim ends. */
  const nudging = new Set<string>();
  /** The skills whose keys are down. */
  const aimed = new Set<Slot>();
  const focus = watchFocus(signal);
  const { caster } = pilot;

  const steer = (): void => pilot.hold([...walking.values()].at(-1) ?? null);
  const point = ({ code, key, repeat }: KeyboardEvent, dir: Direction): void => {
    if (walking.has(code)) return;
    if (aimed.size > 0 && caster.aiming && key.startsWith("Arrow")) {
      nudging.add(code);
      caster.nudge(dir);
    } else if (!repeat || !nudging.has(code)) {
      walking.set(code, dir);
      steer();
    }
  };
  // No `keyup` comes for a key that is let go in another window or over a menu, or on macOS while Cmd is down.
  const letGo = (): void => {
    walking.clear();
    aimed.clear();
    pilot.release();
  };
  const press = (event: KeyboardEvent): void => {
    if (event.metaKey || event.ctrlKey || event.altKey) {
      letGo();
      return;
    }
    const action = actionOf(event, rebound);
    const isForControl = event.code === "Space" && focus.isOnChosenControl(event);
    const isForTalk = TALK.some((one) => one === action);
    if (action === undefined || isForTalk || isForControl || focus.isForThePage(event)) return;
    // Space and the arrows would scroll, and Firefox starts a search on the ' and / that some layouts have here.
    if (action !== "cancel") event.preventDefault();
    const dir = DIRECTIONS.find((one) => one === action);
    const slot = SLOTS.find((one) => SKILL_KEYS[one] === action);
    const shown = [...SIGNAL_NAMES, ...EMOTE_NAMES].find((one) => one === action);
    if (dir) point(event, dir);
    else if (event.repeat) return;
    // In a fight the mouse is on the enemy, and it is the hero who needs the help.
    else if (shown) pilot.show(shown, shown === "help" ? null : caster.pointed);
    else if (typeof action === "number") pilot.takeRelic(action);
    else if (action === "strike") pilot.pressStrike("key");
    else if (action === "cancel") caster.cancel();
    else if (action === "look") pilot.look();
    else if (action === "potion") pilot.drink();
    else if (slot) {
      aimed.add(slot);
      caster.aimByKey(slot);
    }
  };
  const lift = (event: KeyboardEvent): void => {
    const action = actionOf(event, rebound);
    const slot = SLOTS.find((one) => SKILL_KEYS[one] === action);
    nudging.delete(event.code);
    if (walking.delete(event.code)) steer();
    else if (action === "strike") pilot.liftStrike("key");
    else if (slot && aimed.delete(slot)) caster.cast(slot);
  };

  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", lift, { signal });
  window.addEventListener("blur", letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  window.addEventListener("contextmenu", (event) => opensMenu(event) && letGo(), { signal });
  return () => binding.abort();
}
