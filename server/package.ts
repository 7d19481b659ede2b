import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** This file is one folder below the package in the source, and two in the build. */
const ROOT = new URL(existsSync(new URL("../package.json", import.meta.url)) ? "../" : "../../", import.meta.url);

export const BROWSER_FOLDER = fileURLToPath(new URL("dist/browser/", ROOT));
export const STARTERS_FOLDER = fileURLToPath(new URL("docs/starters/", ROOT));

export function packageVersion(): string {
  return (JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8")) as { version: string }).version;
}
