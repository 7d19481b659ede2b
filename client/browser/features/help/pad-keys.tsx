import type { ComponentChildren } from "preact";
import { WHEEL } from "../../input/gamepad/buttons.ts";
import { type PadSteering, WHEELS } from "../../input/gamepad/steering.ts";
import { rich, t } from "../../lib/i18n.ts";
import { presentationOf } from "../../modes/presentation.ts";
import type { PadButton, PadWords } from "../../state/gamepads.ts";
import { actionTitle } from "./action-titles.ts";
import type { Game } from "./keys.tsx";

interface Props {
  game: Game;
  buttons: PadWords["buttons"];
  /** For a shared screen, which has no buttons around the map, and little room. */
  brief?: boolean;
}

/** A gamepad's controls, in one line. */
export function PadKeys({ game, buttons, brief }: Props): ComponentChildren {
  const kbd = (...names: PadButton[]): ComponentChildren => names.map((name) => <kbd key={name}>{buttons[name]}</kbd>);
  const { explored } = presentationOf(game);
  const parts = [
    !brief && t("Left stick walks"),
    game.rules.skills && rich("{buttons} skills, right stick aims", { buttons: kbd("RT", "LT") }),
    game.rules.settings.startingWeapon && rich("<kbd>{key}</kbd> strike", { kbd: <kbd />, key: buttons.A }),
    explored && rich("{potion} potion · {look} look", { potion: kbd("X"), look: kbd("Y") }),
    rich("{button} signals", { button: kbd("LB") }),
    rich("{button} emotes", { button: kbd("RB") }),
    !brief && rich("{button} buttons on the screen", { button: kbd("View") }),
    rich("{button} menu", { button: kbd("Start") }),
  ].filter(Boolean);
  return (
    <span class="pad-keys">{parts.map((part, index) => [index > 0 && " · ", <span key={index}>{part}</span>])}</span>
  );
}

/** What each direction shows, while a bumper is held. */
export function Wheel({ steering }: { steering: PadSteering }): ComponentChildren {
  const wheel = steering.wheel.value;
  return (
    wheel && (
      <p class="pad-wheel" dir="ltr">
        {WHEELS[wheel].map((name, index) => {
          const [dir, arrow] = WHEEL[index] ?? WHEEL[0];
          return (
            <span key={name} style={{ gridArea: dir }}>
              <kbd>{arrow}</kbd> {actionTitle(name)}
            </span>
          );
        })}
      </p>
    )
  );
}
