import { afterEach, expect, test, vi } from "vitest";
import { comparerOf, copierOf } from "../../../shared/protocol/unrolled.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([true, false])("records are copied and compared alike (making code is allowed: %s)", (isAllowed) => {
  if (!isAllowed) {
    vi.stubGlobal("Function", function refuse() {
      throw new EvalError("Refused by the content security policy.");
    });
  }
  const names = ["hp", "name", "relics"];
  const [copy, compare] = [copierOf(names), comparerOf(names, (was, is) => String(was) === String(is))];
  vi.unstubAllGlobals();
  const before = { hp: 5, name: "Ann", relics: ["fang"] };
  expect(copy(before)).toEqual(before);
  expect(copy(before)).not.toBe(before);
  expect(compare(before, { hp: 5, name: "Bo", relics: ["fang"] })).toEqual([{ index: 1, was: "Ann", is: "Bo" }]);
});
