import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { SIGNAL_LOOKS } from "../../art/signal-looks.ts";
import type { Layer } from "../../stage/layers.ts";
import { SIGNAL_LAYER } from "./signal-layer.ts";

interface Props {
  view: View;
  onLayer(layer: Layer): void;
}

/** Hands the stage the layer of signals and emotes, and tells them to a screen reader. */
export function SignalMarks({ view, onLayer }: Props): ComponentChildren {
  useLayoutEffect(() => onLayer(SIGNAL_LAYER), []);
  return (
    <div class="unseen" aria-live="polite">
      {[...view.signals, ...view.emotes].map((row) => {
        const name = "signal" in row ? row.signal : row.emote;
        return (
          <p key={`${row.id} ${name} ${row.endsAt}`}>
            <bdi>{findById(view.units, row.id)?.name}</bdi>: {SIGNAL_LOOKS[name].title()}
          </p>
        );
      })}
    </div>
  );
}
