import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** This code is one folder below the package in the source, two in the build, and three in the bundled command. */
const ROOT = packageAbove(new URL("../", import.meta.url));

export const BROWSER_FOLDER = fileURLToPath(new URL("dist/browser/", ROOT));
export const STARTERS_FOLDER = fileURLToPath(new URL("docs/starters/", ROOT));

function packageAbove(folder: URL): URL {
  return existsSync(new URL("package.json", folder)) ? folder : packageAbove(new URL("../", folder));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8")) as { version: string }).version;
}
