import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

/** Whatever the command prints goes to stderr, because stdout is for the results. */
function run(command, folder) {
  console.error(command);
  execSync(command, { cwd: new URL(folder, import.meta.url), stdio: ["ignore", 2, 2] });
}

export function buildProduct() {
  run("npx tsc -p tsconfig.build.json", "../../..");
}

export function installColyseus() {
  if (existsSync(new URL("node_modules/@colyseus/core", import.meta.url))) return;
  run("npm ci --no-audit --no-fund", ".");
}
