import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const pathTo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Beside dist/, because the server finds package.json and the page from there. */
export const TEST_BUILD = pathTo(".test-build");

function build() {
  const flags = ["--outDir", TEST_BUILD, "--noCheck", "--declaration", "false"];
  execFileSync(
    process.execPath,
    [pathTo("node_modules/typescript/bin/tsc"), "-p", pathTo("tsconfig.build.json"), ...flags],
    {
      stdio: "inherit",
    },
  );
}

/** Compiles `tilefray` once a run. Started through tsx, each of the tests' many processes would compile it again. */
export function setup(project) {
  build();
  project.onTestsRerun(build);
}
