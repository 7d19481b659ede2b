import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runTilefray, scratchFolder } from "../../support/cli.ts";

const SCENARIO = "2 3\nLWD\nVVL\n2\nK 0 0\nR 0 2\n2\nRL\n__\n";
const STANDINGS = "K 0 200 271 0 1\nR dead\n";

test("a scenario on standard input prints its standings", async () => {
  expect(await runTilefray(["simulate", "-"], { input: SCENARIO })).toEqual({ code: 0, stdout: STANDINGS, stderr: "" });
});

test("with OUT the standings go to that file alone", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "duel.in"), `\uFEFF${SCENARIO.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await runTilefray(["simulate", "duel.in", "duel.out"], { cwd })).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(readFileSync(join(cwd, "duel.out"), "utf8")).toBe(STANDINGS);
});

test("a wrong scenario gets its file, line and cause, and leaves OUT as it was", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "duel.in"), SCENARIO.replace("VVL", "VV"));
  writeFileSync(join(cwd, "duel.out"), STANDINGS);
  expect(await runTilefray(["simulate", "duel.in", "duel.out"], { cwd })).toEqual({
    code: 1,
    stdout: "",
    stderr: "error: duel.in, line 3: map row 2 of 2 is too short: it needs 3 letters, not 2\n",
  });
  expect(readFileSync(join(cwd, "duel.out"), "utf8")).toBe(STANDINGS);
});

test("a missing file is named in one line", async () => {
  const { code, stderr } = await runTilefray(["simulate", "nothing.in"], { cwd: scratchFolder() });
  expect({ code, stderr }).toEqual({ code: 1, stderr: "error: cannot read nothing.in: no such file or folder\n" });
});

test("a scenario with angels prints its chronicle first", async () => {
  const { stdout } = await runTilefray(["simulate", "-"], { input: "1 1\nL\n1\nK 0 0\n1\n_\n1 DarkAngel,0,0\n" });
  expect(stdout).toBe(
    "~~ Round 1 ~~\nAngel DarkAngel was spawned at 0 0\nDarkAngel hit Knight 0\n\n~~ Results ~~\nK 0 0 860 0 0\n",
  );
});

test("the result never replaces its own scenario", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "duel.in"), SCENARIO);
  const { code, stderr } = await runTilefray(["simulate", "duel.in", "./duel.in"], { cwd });
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("would replace the scenario") });
  expect(readFileSync(join(cwd, "duel.in"), "utf8")).toBe(SCENARIO);
});
