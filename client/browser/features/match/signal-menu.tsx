import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  EMOTE_NAMES,
  type EmoteName,
  isSignal,
  SIGNAL_NAMES,
  type SignalName,
} from "../../../../shared/content/signals.ts";
import type { Tile } from "../../../../shared/rules/grid.ts";
import { SIGNAL_LOOKS } from "../../art/signal-looks.ts";
import { Icon } from "../../components/icon.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import type { Pilot } from "../../input/pilot.ts";
import type { Point } from "../../stage/brush.ts";

type Name = SignalName | EmoteName;

interface Props {
  pilot: Pilot;
  hasSignals: boolean;
  /** What opened it, or null while it is shut. If that was a pointer that is still down, it can slide on to a choice. */
  opener: MouseEvent | null;
  /** Takes a point of the canvas. */
  tileUnder(point: Point): Tile | null;
  onClose(): void;
}

/**
 * The signals and emotes, around their button. One gesture does it all: press the button, slide to a choice, and let go.
 * A signal that is dragged on, to the map, goes where it is let go. A tap leaves the menu open for a second tap.
 */
export function SignalMenu(props: Props): ComponentChildren {
  return props.opener && <OpenMenu {...props} />;
}

function OpenMenu({ pilot, hasSignals, opener, tileUnder, onClose }: Props): ComponentChildren {
  const keys = useKeyNames();
  const [dragged, setDragged] = useState<(Point & { name: Name }) | null>(null);
  const pointer = useRef(opener instanceof PointerEvent ? opener.pointerId : null);
  const show = (name: Name, tile?: Tile | null): void => {
    pilot.show(name, tile);
    onClose();
  };

  useLayoutEffect(() => {
    const binding = new AbortController();
    const on = <T extends keyof WindowEventMap>(type: T, listener: (event: WindowEventMap[T]) => void): void =>
      window.addEventListener(type, listener, { signal: binding.signal });
    let chosen: Name | undefined;
    const follow = ({ clientX: x, clientY: y }: PointerEvent): Element | null => {
      // A finger's events stay with the element that it first touched.
      const under = document.elementFromPoint(x, y);
      const name = nameOf(under);
      // The way from a signal to the map may lead over the emotes. Back on the button, nothing is chosen.
      if (name && (isSignal(name) || !chosen || !isSignal(chosen))) chosen = name;
      else if (under?.closest(".signals > .tool") || (!name && chosen && !isSignal(chosen))) chosen = undefined;
      setDragged(chosen ? { x, y, name: chosen } : null);
      return under;
    };
    on("pointerdown", (event) => {
      if (!nameOf(event.target) || event.button !== 0) return;
      pointer.current = event.pointerId;
      follow(event);
    });
    on("pointermove", (event) => event.pointerId === pointer.current && event.buttons > 0 && follow(event));
    on("pointerup", (event) => {
      const under = event.pointerId === pointer.current ? follow(event) : (event.target as Element);
      const isOwn = event.pointerId === pointer.current;
      if (isOwn) pointer.current = null;
      if (isOwn && chosen && nameOf(under) === chosen) show(chosen);
      else if (isOwn && chosen && under?.matches(".stage")) {
        const { left, top } = under.getBoundingClientRect();
        show(chosen, tileUnder({ x: event.clientX - left, y: event.clientY - top }));
        // The other thumb may go on steering meanwhile.
      } else if (!under?.closest(isOwn ? ".signals > .tool" : ".signals, .touch-controls")) onClose();
    });
    on("pointercancel", ({ pointerId }) => pointerId === pointer.current && onClose());
    on("keydown", ({ key }) => key === "Escape" && onClose());
    return () => binding.abort();
  }, [pilot]);

  const choices = (names: readonly Name[]): ComponentChildren =>
    names.map((name) => {
      const { title, colour, icon } = SIGNAL_LOOKS[name];
      return (
        <button
          key={name}
          type="button"
          class={dragged?.name === name ? "chosen" : ""}
          data-name={name}
          title={title()}
          aria-label={title()}
          style={{ "--colour": colour }}
          // A click without a pointer comes from the keyboard or a screen reader.
          onClick={({ detail }) => detail === 0 && show(name)}
        >
          <Icon name={icon} />
          <span class={isSignal(name) ? "" : "for-touch"}>{title()}</span>
          <kbd class="for-keyboard">{keys.of(name)}</kbd>
        </button>
      );
    });
  return (
    <>
      {hasSignals && <div class="signal-choices">{choices(SIGNAL_NAMES)}</div>}
      <div class="emote-choices">{choices(EMOTE_NAMES)}</div>
      {dragged && isSignal(dragged.name) && (
        <span
          class="dragged-signal"
          style={{ left: `${dragged.x}px`, top: `${dragged.y}px`, color: SIGNAL_LOOKS[dragged.name].colour }}
        >
          <Icon name={SIGNAL_LOOKS[dragged.name].icon} />
        </span>
      )}
    </>
  );
}

function nameOf(target: EventTarget | null): Name | undefined {
  const button = target instanceof Element ? target.closest<HTMLElement>(".signals [data-name]") : null;
  return button?.dataset.name as Name | undefined;
}
