import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { type Bindable, isShortcut, USUAL_KEYS } from "../../input/actions.ts";
import { useKeyNames } from "../../input/key-names.ts";
import { canBeBound, keyOf, rebind } from "../../input/rebinding.ts";
import { t } from "../../lib/i18n.ts";
import { changeControls } from "../../state/controls.ts";
import { useStore } from "../../state/store.ts";
import { actionTitle } from "./action-titles.ts";
import { whyNoGamepads } from "./no-gamepads.ts";
import "./controls-dialog.css";

export function ControlsDialog({ onClose }: { onClose(): void }): ComponentChildren {
  const { controls } = useStore();
  return (
    <Dialog
      title={t({ message: "Controls", comment: "The keys, the touch controls and the gamepad" })}
      onClose={onClose}
    >
      <Choice
        legend={t("On a touch screen, the skills are for")}
        options={["left", "right"]}
        chosen={controls.value.leftHanded ? "left" : "right"}
        labelOf={(hand) => (hand === "left" ? t("The left hand") : t("The right hand"))}
        onChoose={(hand) => changeControls(controls, { leftHanded: hand === "left" })}
      />
      <KeyBindings />
      <h3>{t("Gamepad")}</h3>
      <p>{whyNoGamepads() ?? t("Plug one in and press a button. The page then names its buttons in place of keys.")}</p>
    </Dialog>
  );
}

function KeyBindings(): ComponentChildren {
  const { controls } = useStore();
  const { rebound } = controls.value;
  const names = useKeyNames();
  const [waiting, setWaiting] = useState<Bindable | null>(null);
  const [news, setNews] = useState("");

  const hear = (event: KeyboardEvent): void => {
    if (!waiting || event.repeat || event.key === "Tab" || isShortcut(event)) return;
    // Escape would close the dialog, and Space or Enter press the button again.
    event.preventDefault();
    if (event.key !== "Escape" && !canBeBound(event)) {
      setNews(t("That key has a fixed use. Press another, or Escape to cancel."));
      return;
    }
    setWaiting(null);
    setNews("");
    if (event.key === "Escape") return;
    const { swapped, ...changes } = rebind(rebound, waiting, keyOf(event), names);
    changeControls(controls, changes);
    if (!swapped) return;
    const swap = { action: actionTitle(swapped), key: names.of(waiting) };
    setNews(t("That key was in use, so “{action}” has moved to {key}.", swap));
  };
  const reset = (): void => {
    changeControls(controls, { rebound: {} });
    setNews(t("The keys are back in their usual places."));
  };
  return (
    <>
      <h3>{t("Keyboard")}</h3>
      <div class="bindings">
        {(Object.keys(USUAL_KEYS) as Bindable[]).map((action) => (
          <button
            key={action}
            type="button"
            aria-pressed={action === waiting}
            onClick={({ currentTarget }) => {
              // Safari does not give the focus to a button that is clicked.
              currentTarget.focus();
              setWaiting(action);
            }}
            onBlur={() => setWaiting(null)}
            onKeyDown={hear}
            // Firefox presses a button as Space comes up, even if its going down was taken.
            onKeyUp={(event) =>
              event.code === "Space" &&
              names.of(action) === t({ message: "Space", comment: "The space bar" }) &&
              event.preventDefault()
            }
          >
            <span class="grows">{actionTitle(action)}</span>{" "}
            {action === waiting ? <b>{t("Press a key")}</b> : <kbd>{names.of(action)}</kbd>}
          </button>
        ))}
      </div>
      <p class="binding-news" role="status">
        {news || t("Choose an action, then press its new key. The arrows always walk.")}
      </p>
      <div class="actions">
        <button type="button" class="button small" onClick={reset}>
          {t("Reset the keys")}
        </button>
      </div>
    </>
  );
}
