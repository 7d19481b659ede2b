import type { Direction } from "../../../../shared/rules/grid.ts";
import type { Pad } from "../../state/gamepads.ts";
import {
  boxOf,
  commit,
  controlsIn,
  faceOf,
  fillIn,
  firstChoiceOf,
  nearest,
  scrollAround,
  topCard,
} from "./controls.ts";

export type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Deps {
  /** The player wants to write in a field. */
  write(field: TextField): void;
  /** B was pressed with nothing to close. */
  back(): void;
}

/** A takes hold of one of these, the directions then change it, and A or B lets go. */
const ADJUSTABLE = "select, [type=range], [role=spinbutton]";
const TEXT_FIELDS = "textarea, input:not([type=radio], [type=checkbox], [type=file], [readonly])";
const SCROLL_PX = { stick: 14, step: 90 };
const RANGE_STEPS = 50;
/** A player who is hammering the strike's button as a card comes up must not press what is on it. */
const HAMMERING = { gapMs: 350, longestMs: 2500 };

/**
 * Works any screen by gamepad: the directions move the focus, A presses and B goes back. A control with a `data-pad`
 * attribute is also pressed by the button that this names.
 */
export class FocusMover {
  private readonly deps: Deps;
  private held: HTMLElement | null = null;
  /** The control that was last given the focus, and the screen's first choice at that time. */
  private last: { box: DOMRect; firstChoice: HTMLElement | undefined } | null = null;
  private card: { element: HTMLElement | undefined; since: number } = { element: undefined, since: 0 };
  private pressedAt = Number.NEGATIVE_INFINITY;

  constructor(deps: Deps) {
    this.deps = deps;
  }

  follow({ pressed, step, aim }: Pad): void {
    const card = topCard();
    if (card !== this.card.element) this.card = { element: card, since: performance.now() };
    const scope = card ?? document.body;
    const had = focusIn(scope);
    const current = had ?? this.start(scope);
    if (this.held !== current) this.hold(null);
    if (aim) scrollAround(current ?? scope, aim.y * SCROLL_PX.stick);

    const [button] = pressed;
    const named =
      button && (card?.matches("dialog") ? card : document).querySelector<HTMLElement>(`[data-pad=${button}]`);
    if (this.held) {
      if (button) this.hold(null);
      else if (step) adjust(this.held, step);
    } else if (named) named.click();
    else if (card instanceof HTMLDialogElement && (button === "B" || button === "Start")) card.close();
    else if (button === "B") this.deps.back();
    else if (button === "Start") scope.querySelector<HTMLElement>(".primary")?.click();
    else if (button === "A") {
      // Unless it is the screen's main button, the player must have seen what has the focus.
      if (!this.isHammering() && current && (had || current.matches(".primary"))) this.press(current);
    } else if (had && step) this.move(scope, had, step);
    else if (had && (button === "LB" || button === "RB")) {
      const controls = controlsIn(scope);
      this.focus(controls.at((controls.indexOf(had) + (button === "RB" ? 1 : -1)) % controls.length), controls);
    }
  }

  private isHammering(): boolean {
    const [now, before] = [performance.now(), this.pressedAt];
    const { element, since } = this.card;
    this.pressedAt = now;
    return !!element?.matches(".overlay > *") && now - before < HAMMERING.gapMs && now - since < HAMMERING.longestMs;
  }

  /** When a control goes from a screen that stays, its neighbour takes over. The main button might be pressed in haste. */
  private start(scope: HTMLElement): HTMLElement | undefined {
    const controls = controlsIn(scope);
    const first = firstChoiceOf(controls);
    const { last } = this;
    const chosen = last && last.firstChoice === first ? nearest(last.box, null, controls, boxOf) : first;
    this.focus(chosen, controls);
    return chosen;
  }

  private move(scope: HTMLElement, from: HTMLElement, dir: Direction): void {
    const controls = controlsIn(scope);
    const others = controls.filter((control) => control !== from);
    const next = nearest(boxOf(from), dir, others, boxOf);
    if (next) this.focus(next, controls);
    else if (dir === "N" || dir === "S") scrollAround(from, dir === "S" ? SCROLL_PX.step : -SCROLL_PX.step);
  }

  private focus(control: HTMLElement | undefined, controls: readonly HTMLElement[]): void {
    if (!control) return;
    control.focus({ preventScroll: true });
    faceOf(control).scrollIntoView({ block: "nearest" });
    this.last = { box: boxOf(control), firstChoice: firstChoiceOf(controls) };
  }

  private press(control: HTMLElement): void {
    if (control.matches(ADJUSTABLE)) this.hold(control);
    else if (control.matches(TEXT_FIELDS)) this.deps.write(control as TextField);
    // A gamepad could not close a new tab. A seat is kept for its player meanwhile, and B leads back to it.
    else if (control instanceof HTMLAnchorElement && control.target) location.assign(control.href);
    else control.click();
  }

  private hold(control: HTMLElement | null): void {
    this.held?.removeAttribute("data-held");
    this.held = control;
    control?.setAttribute("data-held", "");
  }
}

function focusIn(scope: HTMLElement): HTMLElement | undefined {
  const { activeElement: active } = document;
  const counts = active instanceof HTMLElement && active !== scope && !active.matches(":disabled");
  return counts && scope.contains(active) ? active : undefined;
}

function adjust(control: HTMLElement, dir: Direction): void {
  const more = dir === "E" || dir === "N" ? 1 : -1;
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options].filter(({ disabled, selected }) => selected || !disabled);
    const next = options[options.findIndex(({ selected }) => selected) + (dir === "E" || dir === "S" ? 1 : -1)];
    if (!next) return;
    fillIn(control, next.value);
    commit(control);
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const stride = Math.ceil((Number(control.max) - Number(control.min)) / RANGE_STEPS);
    fillIn(control, String(control.valueAsNumber + more * stride));
    commit(control);
  } else control.dispatchEvent(new KeyboardEvent("keydown", { key: more > 0 ? "ArrowUp" : "ArrowDown" }));
}
