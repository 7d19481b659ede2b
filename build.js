// Builds beside dist/, and takes its place only when all is built. A failed upgrade then leaves a working server.

import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const DRAFT = "dist.new";
const FORMER = "dist.old";

// npm has put both programs on the PATH. The page's folder is relative to its source, client/browser/.
const STEPS = [
  `tsc -p tsconfig.build.json --outDir ${DRAFT}`,
  `vite build --logLevel warn --config vite.command.config.ts --outDir ${DRAFT}/server/cli`,
  `vite build --logLevel warn --outDir ../../${DRAFT}/browser`,
];

const remove = (folder) => rmSync(folder, { recursive: true, force: true });

function replaceDist() {
  if (existsSync("dist")) {
    remove(FORMER);
    renameSync("dist", FORMER);
  }
  try {
    renameSync(DRAFT, "dist");
  } catch (error) {
    if (existsSync(FORMER)) renameSync(FORMER, "dist");
    throw error;
  }
  remove(FORMER);
}

// The first `npx tilefray` in a clone installs a link to it. That would build it all again, without a word.
const { npm_command, npm_lifecycle_event } = process.env;
if (npm_command === "exec" && npm_lifecycle_event === "prepare" && existsSync("dist")) process.exit(0);

remove(DRAFT);
if (STEPS.every((step) => spawnSync(step, { shell: true, stdio: "inherit" }).status === 0)) {
  // npx makes the command executable only when it first links to it, and each build makes a new file.
  chmodSync(`${DRAFT}/server/cli/main.js`, 0o755);
  replaceDist();
} else {
  remove(DRAFT);
  console.error(`The build failed, so ${resolve("dist")} is left as it was.`);
  process.exitCode = 1;
}
