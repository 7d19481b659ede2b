import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** The machine's own Chromium: the one that CHROMIUM names, or the first on the PATH. */
export function launchChromium(args = []) {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: [...QUIET, ...args] });
}
