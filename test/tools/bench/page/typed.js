// The tests' own helpers. Here Chromium is what is measured, so this process may run a TypeScript loader.

import { tsImport } from "tsx/esm/api";

const load = (path) => tsImport(path, import.meta.url);

export const { DESKTOP, launchChromium } = await load("../../../e2e/chromium.ts");
export const { takeSeat, withStagedMatch } = await load("../../../e2e/staged-match.ts");
