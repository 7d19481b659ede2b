import { chromium } from "playwright-core";
import { programNamed } from "./programs.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export function launchChromium(args = []) {
  // The shell opens a page in a third of the time, having no windows or address bars to build.
  const executablePath = programNamed("CHROMIUM", [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ]);
  return chromium.launch({ executablePath, args: [...QUIET, ...args] });
}
