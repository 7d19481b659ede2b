import type { ComponentChildren } from "preact";
import { t } from "../../lib/i18n.ts";
import type { Following, Viewpoint } from "./viewpoint.ts";

interface Props extends Pick<Viewpoint, "directed" | "framing"> {
  onFollow(following: Following): void;
}

/** For one who watches. A map that is shown a room at a time has no whole to offer. */
export function CameraSwitch({ directed, framing, onFollow }: Props): ComponentChildren {
  return (
    <fieldset class="camera-switch" aria-label={t("Camera")}>
      <button type="button" aria-pressed={directed} onClick={() => onFollow("action")}>
        {t({ message: "The action", comment: "A camera that follows the fighting" })}
      </button>
      {framing !== "room" && (
        <button type="button" aria-pressed={framing === "whole"} onClick={() => onFollow("whole")}>
          {t("Whole map")}
        </button>
      )}
    </fieldset>
  );
}
