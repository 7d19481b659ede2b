import type { ComponentChildren } from "preact";
import type { Following, Viewpoint } from "./viewpoint.ts";

interface Props extends Pick<Viewpoint, "directed" | "framing"> {
  onFollow(following: Following): void;
}

/** For one who watches. A map that is shown a room at a time has no whole to offer. */
export function CameraSwitch({ directed, framing, onFollow }: Props): ComponentChildren {
  return (
    <fieldset class="camera-switch" aria-label="Camera">
      <button type="button" aria-pressed={directed} onClick={() => onFollow("action")}>
        The action
      </button>
      {framing !== "room" && (
        <button type="button" aria-pressed={framing === "whole"} onClick={() => onFollow("whole")}>
          Whole map
        </button>
      )}
    </fieldset>
  );
}
