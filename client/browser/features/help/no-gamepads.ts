import { listGamepads } from "../../input/gamepad/detect.ts";
import { t } from "../../lib/i18n.ts";

/** Null unless the browser withholds gamepads from this page. */
export function whyNoGamepads(): string | null {
  if (listGamepads()) return null;
  return isSecureContext
    ? t("This browser does not let the page use gamepads. Try another browser.")
    : t("This browser allows gamepads only over HTTPS. Open an https:// link to this server, or update the browser.");
}
