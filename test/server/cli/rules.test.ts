import { expect, test } from "vitest";
import { createWorld } from "../../../shared/index.ts";
import { runTilefray } from "../../support/cli.ts";

const rulesOf = (mode, ruleset) => createWorld({ mode, seed: 1, ruleset }).rules;

test.each([
  ["arena", []],
  ["dungeon", ["--mode", "dungeon"]],
])("the printed rules of %s, used as house rules, change nothing", async (mode, flags) => {
  const { code, stdout } = await runTilefray(["rules", ...flags]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("stepTicks")]);
  expect(rulesOf(mode, stdout)).toEqual(rulesOf(mode));
});

test("a file is laid over the mode's own rules, or refused with its line", async () => {
  const [good, bad] = await Promise.all(
    ["killPoints", "kilPoints"].map((key) => runTilefray(["rules", "-"], { input: `settings:\n  ${key}: 7\n` })),
  );
  expect(good.stdout).toMatch(/stepTicks.*killPoints: 7/s);
  expect(bad).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/input, line 2: .*"killPoints"\n$/) });
});
